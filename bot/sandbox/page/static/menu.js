// A select menu. The browser's own cannot show an option's description.

import { fill, h } from "./dom.js";
import { nameable } from "./session.js";
import { say } from "./words.js";

const NAMING = { 5: "users", 6: "roles", 7: "mentionables", 8: "channels" };

export const optionRow = ({ emoji, label, description }, attributes) =>
  h(
    "button.option",
    { type: "button", role: "option", ...attributes },
    emoji && h("span.emoji", {}, emoji.name),
    h("span", {}, h("b", {}, label), description && h("small", {}, description)),
  );

/** `onChoose` gets the values. The element's `chosen()` gives them too, for a form. */
export function menu(part, onChoose) {
  const options = part.options ?? nameable(NAMING[part.type], part.channel_types);
  const { min_values: least = 1, max_values: most = 1 } = part;
  const preset = (part.default_values ?? []).map(({ id }) => String(id));
  let chosen = options.filter((option) => option.default || preset.includes(option.value));

  const face = h("button.face", {
    type: "button",
    disabled: part.disabled,
    "aria-haspopup": "listbox",
    "aria-expanded": "false",
    "data-custom-id": part.custom_id,
    onclick: open,
  });
  const element = h("div.menu", {}, face);
  element.chosen = () => chosen.map((option) => option.value);

  function showChosen() {
    const labels = chosen.map(({ emoji, label }) => (emoji ? `${emoji.name} ${label}` : label));
    face.classList.toggle("empty", !chosen.length);
    fill(face, h("span", {}, labels.join(", ") || part.placeholder || say("choose")));
  }

  function open() {
    const ticked = new Set(chosen);
    const rows = options.map((option) =>
      optionRow(option, { "data-value": option.value, onclick: () => toggle(option) }),
    );
    const done = h("button.button.style-1", { type: "button", onclick: finish }, say("done"));
    const need = least === most ? say("chooseCount", { count: most }) : say("chooseRange", { least, most });
    const sheet = h(
      "dialog.sheet",
      { onclick: ({ target }) => target === sheet && close(), onclose: close, onkeydown: moveFocus },
      h("p.prompt", {}, part.placeholder || say("choose")),
      h("div.list", { role: "listbox", "aria-multiselectable": String(most > 1) }, rows),
      most > 1 && h("footer", {}, h("small", {}, need), done),
    );

    function showTicks() {
      rows.forEach((row, n) => row.setAttribute("aria-selected", ticked.has(options[n])));
      done.disabled = ticked.size < least || ticked.size > most;
    }

    function toggle(option) {
      const untick = ticked.has(option) && (most > 1 || least === 0);
      if (most === 1) ticked.clear();
      if (untick) ticked.delete(option);
      else ticked.add(option);
      if (most === 1) finish();
      else showTicks();
    }

    function moveFocus({ key }) {
      const step = { ArrowDown: 1, ArrowUp: -1 }[key];
      if (step) rows[rows.indexOf(document.activeElement) + step]?.focus();
    }

    function close() {
      sheet.close();
      sheet.remove();
      face.setAttribute("aria-expanded", "false");
    }

    function finish() {
      close();
      chosen = [...ticked];
      showChosen();
      onChoose?.(element.chosen(), face);
    }

    showTicks();
    face.setAttribute("aria-expanded", "true");
    document.body.append(sheet);
    placeBeside(face, sheet);
    sheet.showModal();
  }

  showChosen();
  return element;
}

/** On the roomier side of the menu. On a phone the stylesheet makes it a bottom sheet instead. */
function placeBeside(face, sheet) {
  const { left, top, bottom, width } = face.getBoundingClientRect();
  const below = innerHeight - bottom > top;
  const place = {
    left: `${left}px`,
    width: `${width}px`,
    top: below ? `${bottom + 4}px` : "auto",
    bottom: below ? "auto" : `${innerHeight - top + 4}px`,
    room: `${(below ? innerHeight - bottom : top) - 16}px`,
  };
  for (const [name, value] of Object.entries(place)) sheet.style.setProperty(`--${name}`, value);
}
