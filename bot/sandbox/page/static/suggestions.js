// What could come next in a half-typed command. Each suggestion has the `line` that it leads to.

import { Unreadable, choicesOf, folded, localised, opening, parse, runnable, valueOf } from "./command-line.js";
import { act, view } from "./session.js";
import { say } from "./words.js";

export async function suggest(line, picked) {
  if (!folded(line).startsWith("/")) return [];
  const { command, end, fields } = parse(line);
  if (!command || end === line.length) return commands(line, command);
  const last = fields.at(-1);
  const unused = command.options.filter((option) => !fields.some((f) => f.option === option && !f.bare));
  const open = last?.option && !(last.text.trim() && /\s$/.test(last.text));
  const values = open ? await valuesFor(command, fields, line, picked) : [];
  return [...values, ...names(unused, line, last)];
}

function commands(line, exact) {
  const words = folded(line).slice(1).split(/\s+/);
  const fits = ({ name, label }) => words.every((word) => folded(`${label} ${name}`).includes(word));
  const nearness = ({ name, label }) => (name === exact?.name ? 2 : Number(folded(label).startsWith(folded(line))));
  return runnable()
    .filter(fits)
    .sort((one, other) => nearness(other) - nearness(one))
    .map((command) => ({ label: command.label, description: command.description, line: opening(command), isCommand: true }));
}

/** The unused options whose name starts as the last word does, if that word is not a value. */
function names(unused, line, last) {
  const [word] = line.match(/\S*$/u);
  if (last && !last.bare && !/\S\s/.test(last.text)) return [];
  return unused
    .filter((option) => [option.name, localised(option)].some((name) => folded(name).startsWith(folded(word))))
    .map((option) => ({
      label: `${localised(option)}:`,
      description: localised(option, "description") + (option.required ? ` (${say("required")})` : ""),
      line: `${line.slice(0, line.length - word.length)}${localised(option)}:`,
    }));
}

async function valuesFor(command, fields, line, picked) {
  const { option, text, start } = fields.at(-1);
  const fits = ({ label, value }) => folded(label).includes(folded(text.trim())) || value === text.trim();
  const choices = option.autocomplete ? await askBot(command, fields, picked) : choicesOf(option)?.filter(fits);
  return (choices ?? []).map(({ label, value }) => ({ label, value, line: `${line.slice(0, start)}${label} ` }));
}

async function askBot(command, fields, picked) {
  const { option: focused, text } = fields.at(-1);
  const options = { [focused.name]: text.trim() };
  for (const field of fields.slice(0, -1)) {
    try {
      options[field.option?.name] = valueOf(field, picked);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
    }
  }
  const details = { channel: view.here.channel, name: command.name, options, focused: focused.name };
  return (await act("command", details, { quietly: true }))?.choices;
}
