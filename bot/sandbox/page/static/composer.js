// The line at the bottom, for messages and slash commands, with its list of suggestions.

import { scrollToEnd } from "./chat.js";
import { Unreadable, folded, localised, opening, parse, read } from "./command-line.js";
import { byId, fill, h, toast } from "./dom.js";
import { interact } from "./form.js";
import { optionRow } from "./menu.js";
import { view } from "./session.js";
import { suggest } from "./suggestions.js";
import { say } from "./words.js";

const [form, input, list, hint] = ["composer", "line", "suggestions", "hint"].map(byId);
const picked = new Map();
let suggestions = [];
let active = -1;
let asked = 0;

export function showComposer() {
  input.placeholder = say("write");
  input.ariaLabel = input.placeholder;
  byId("slash").ariaLabel = say("listCommands");
  byId("send").ariaLabel = say("send");
  show([]);
}

function setLine(line) {
  input.value = line;
  return refresh();
}

async function refresh() {
  const { command, fields } = parse(input.value);
  const about = fields.at(-1)?.option;
  hint.hidden = !command;
  if (about) fill(hint, h("b", {}, localised(about)), localised(about, "description"));
  else if (command) fill(hint, h("b", {}, command.label), command.description);
  active = -1;
  const mine = ++asked;
  const found = await suggest(input.value, picked);
  if (mine === asked) show(found);
}

function show(found) {
  asked += 1;
  suggestions = found;
  fill(list, found.map((each, n) => optionRow(each, { id: `suggestion-${n}`, tabindex: -1, onclick: () => pick(each) })));
  list.hidden = !found.length;
  input.ariaExpanded = String(!list.hidden);
  activate(found[0]?.isCommand && !parse(input.value).command ? 0 : -1);
}

function activate(n) {
  active = n;
  [...list.children].forEach((row, place) => row.setAttribute("aria-selected", place === n));
  list.children[n]?.scrollIntoView({ block: "nearest" });
  input.setAttribute("aria-activedescendant", list.children[n]?.id ?? "");
}

function pick({ label, value, line }) {
  if (value !== undefined) picked.set(label.trim(), value);
  input.focus();
  setLine(line);
}

export function startCommand(command) {
  pick({ line: opening(command) });
}

async function send() {
  const line = input.value;
  if (!line.trim()) return;
  const isCommand = folded(line).startsWith("/");
  let details;
  try {
    details = isCommand ? read(line, picked) : { text: line };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return toast(error.message);
  }
  setLine("");
  scrollToEnd();
  const outcome = await interact(isCommand ? "command" : "say", { channel: view.here.channel, ...details });
  if (input.value) return;
  if (outcome) picked.clear();
  else setLine(line);
}

input.addEventListener("input", refresh);
input.addEventListener("keydown", (event) => {
  if (event.isComposing || !suggestions.length) return;
  const { key, shiftKey } = event;
  if (key === "ArrowDown") activate((active + 1) % suggestions.length);
  else if (key === "ArrowUp") activate((active < 1 ? suggestions.length : active) - 1);
  else if (key === "Escape") show([]);
  else if (key === "Tab" && !shiftKey) pick(suggestions[Math.max(active, 0)]);
  else if (key === "Enter" && active >= 0) pick(suggestions[active]);
  else return;
  event.preventDefault();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  send();
});
byId("slash").addEventListener("click", () => pick({ line: "/" }));
byId("message-area").addEventListener("pointerdown", () => show([]));
