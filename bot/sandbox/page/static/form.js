// Sending an interaction, and the modal form that the bot may answer it with.

import { h } from "./dom.js";
import { markdown } from "./markdown.js";
import { menu } from "./menu.js";
import { act } from "./session.js";
import { say } from "./words.js";

const [ROW, TEXT_INPUT, TEXT] = [1, 4, 10];
const PARAGRAPH_STYLE = 2;

export async function interact(action, details) {
  const outcome = await act(action, details);
  if (outcome?.form) openForm(outcome.form);
  return outcome;
}

function openForm({ title, components }) {
  const readers = new Map();

  function field({ label, description }, part) {
    const input = part.type === TEXT_INPUT ? textInput(part) : menu(part);
    readers.set(part.custom_id, input.chosen ?? (() => input.value));
    return h("label.field", {}, h("b", {}, label), description && h("small", {}, description), input);
  }

  function piece(part) {
    if (part.type === TEXT) return markdown(part.content);
    return part.type === ROW ? field(part.components[0], part.components[0]) : field(part, part.component);
  }

  async function submit(event) {
    event.preventDefault();
    const values = Object.fromEntries([...readers].map(([id, read]) => [id, read()]));
    send.disabled = true;
    if (await interact("submit", { values })) dialog.close();
    send.disabled = false;
  }

  const cancel = h("button.button.style-2", { type: "button", onclick: () => dialog.close() }, say("cancel"));
  const send = h("button.button.style-1", {}, say("submit"));
  const dialog = h(
    "dialog.form",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("form", { onsubmit: submit }, h("h2", {}, title), components.map(piece), h("footer", {}, cancel, send)),
  );
  document.body.append(dialog);
  dialog.showModal();
}

function textInput(part) {
  const input = h(part.style === PARAGRAPH_STYLE ? "textarea" : "input", {
    placeholder: part.placeholder,
    required: part.required ?? true,
    minlength: part.min_length,
    maxlength: part.max_length ?? 4000,
  });
  input.value = part.value ?? "";
  return input;
}
