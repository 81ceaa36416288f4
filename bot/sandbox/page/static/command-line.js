// Reading a typed slash command: `/name subcommand option:value option:value`.
// Names may be typed in the user's language or by their defaults.

import { nameable, view } from "./session.js";
import { say } from "./words.js";

const [GROUP, INTEGER, BOOLEAN, NUMBER] = [2, 4, 5, 10];
const NAMING = { 6: "users", 7: "channels", 8: "roles", 9: "mentionables" };

/** A line that cannot be sent. Its message is for the user. */
export class Unreadable extends Error {}

export const localised = (node, field = "name") =>
  node[`${field}_localizations`]?.[view.setting.locale] ?? node[field];

/** Ignores case, and the full-width forms that a Japanese or Chinese keyboard types. */
export const folded = (text) => String(text).normalize("NFKC").toLowerCase();

/** Every command that can be run here, with subcommands spelt out. */
export function runnable(nodes = view.commands, parents = []) {
  return nodes.flatMap((node) => {
    const path = [...parents, node];
    const options = node.options ?? [];
    if (options.some(({ type }) => type <= GROUP)) return runnable(options, path);
    const [name, label] = [path.map((step) => step.name), path.map((step) => localised(step))];
    const description = localised(node, "description");
    return { id: String(path[0].id), name: name.join(" "), label: `/${label.join(" ")}`, description, options };
  });
}

/** The line that choosing a command begins: with its first option, if that is the obvious one. */
export function opening({ label, options }) {
  return `${label} ${options[0]?.required || options.length === 1 ? `${localised(options[0])}:` : ""}`;
}

export const commandLabel = (name) => runnable().find((command) => command.name === name)?.label ?? `/${name}`;

/** The command, if a whole one is typed, and its fields: `{ option, text, start }` in order. */
export function parse(line) {
  for (const command of runnable()) {
    const [head] = line.match(new RegExp(`^(\\s*\\S+){${command.name.split(" ").length}}`, "u")) ?? [""];
    const typed = folded(head).replace(/\s+/g, " ");
    if (typed === folded(command.label) || typed === `/${command.name}`) {
      return { command, end: head.length, fields: fields(command, line, head.length) };
    }
  }
  return { fields: [] };
}

function fields({ options }, line, from) {
  const named = (word) => options.find((option) => [option.name, localised(option)].map(folded).includes(folded(word)));
  const marks = [...line.matchAll(/(?<=\s)([^\s:：]+)[:：]/gu)].filter((mark) => named(mark[1]));
  const found = marks.map((mark, n) => {
    const start = mark.index + mark[0].length;
    return { option: named(mark[1]), text: line.slice(start, marks[n + 1]?.index), start };
  });
  // Words before any option's name go to the first option that has none.
  const text = line.slice(from + 1, marks[0]?.index);
  const option = options.find((option) => found.every((field) => field.option !== option));
  return text.trim() ? [{ option, text, start: from + 1, bare: true }, ...found] : found;
}

/** All that an option can be, or undefined if anything may be typed. */
export function choicesOf(option) {
  if (option.type in NAMING) return nameable(NAMING[option.type], option.channel_types);
  if (option.type === BOOLEAN) return [{ label: "True", value: true }, { label: "False", value: false }];
  if (!option.choices?.length) return undefined;
  return option.choices.map((choice) => ({ label: localised(choice), value: choice.value }));
}

/** A field's value. `picked` holds the values of the suggestions that were chosen, by label. */
export function valueOf({ option, text }, picked) {
  const typed = text.trim();
  if (!option) throw new Unreadable(say("noOption", { text: typed }));
  const choices = choicesOf(option);
  const fits = ({ label, value }) => [label, label.replace(/^[@#]/, ""), value].map(folded).includes(folded(typed));
  const value = choices ? choices.find(fits)?.value : asType(option, picked.get(typed) ?? typed);
  if (value === undefined) throw new Unreadable(say("badValue", { text: typed, option: localised(option) }));
  return value;
}

function asType({ type }, text) {
  if (type !== INTEGER && type !== NUMBER) return text;
  const number = Number(folded(text));
  return (type === INTEGER ? Number.isSafeInteger : Number.isFinite)(number) ? number : undefined;
}

/** A whole line, as the `command` action takes it. */
export function read(line, picked) {
  const { command, fields } = parse(line);
  if (!command) throw new Unreadable(say("noCommand"));
  const filled = fields.filter(({ text }) => text.trim());
  const values = filled.map((field) => [field.option?.name, valueOf(field, picked)]);
  const options = Object.fromEntries(values);
  const missing = command.options.find(({ name, required }) => required && !(name in options));
  if (missing) throw new Unreadable(say("needsOption", { option: localised(missing) }));
  return { name: command.name, options };
}
