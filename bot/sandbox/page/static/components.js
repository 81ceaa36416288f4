// A message's components and embeds.

import { h } from "./dom.js";
import { link, markdown } from "./markdown.js";
import { menu } from "./menu.js";
import { attachment, download, together } from "./pictures.js";

const LINK_STYLE = 5;

// By Discord's component type. `message` has its `files`, and `press(part, control, values)`.
const BUILDERS = {
  1: (part, message) => h("div.row", {}, components(part.components, message)),
  2: button,
  3: select,
  5: select,
  6: select,
  7: select,
  8: select,
  9: (part, message) =>
    h("div.section", {}, h("div", {}, components(part.components, message)), components([part.accessory], message)),
  10: (part) => markdown(part.content),
  11: (part, message) => h("div.thumbnail", {}, media(part, message)),
  12: (part, message) => together(part.items.map((item) => media(item, message))),
  13: (part, message) => download(attached(part.file.url, message)),
  14: (part) => h(part.divider === false ? "div.gap" : "hr.gap", { "data-spacing": part.spacing }),
  17: (part, message) => card("div.card", part.accent_color, components(part.components, message)),
};

export const components = (parts, message) => parts.map((part) => BUILDERS[part.type](part, message));

function button(part, message) {
  const selector = `.button.style-${part.style}`;
  const face = [part.emoji && h("span.emoji", {}, part.emoji.name), part.label && h("span", {}, part.label)];
  if (part.style === LINK_STYLE && !part.disabled) return link(`a${selector}`, part.url, face);
  const onclick = ({ currentTarget }) => message.press(part, currentTarget);
  return h(`button${selector}`, { "data-custom-id": part.custom_id, disabled: part.disabled, onclick }, face);
}

function select(part, message) {
  return menu(part, (values, face) => message.press(part, face, values));
}

function card(selector, colour, children) {
  const element = h(selector, {}, children);
  if (Number.isInteger(colour)) {
    element.classList.add("accented");
    element.style.setProperty("--accent", `#${colour.toString(16).padStart(6, "0")}`);
  }
  return element;
}

const attached = (url, message) => message.files.find((file) => url === `attachment://${file.name}`);

// The page loads nothing from outside, so a picture on the web is only linked.
function media({ media: { url }, description }, message) {
  const file = attached(url, message);
  return file ? attachment(file) : link("a", url, description || url);
}

export function embed({ color, author, title, description, fields = [], image, thumbnail, footer }, message) {
  const texts = [
    author && h("small", {}, author.name),
    title && h("strong", {}, markdown(title)),
    description && markdown(description),
    fields.map(({ name, value }) => h("div", {}, h("strong", {}, markdown(name)), markdown(value))),
  ];
  const corner = thumbnail && h("div.thumbnail", {}, media({ media: thumbnail }, message));
  return card("div.card.embed", color, [
    corner ? h("div.section", {}, h("div", {}, texts), corner) : texts,
    image && media({ media: image }, message),
    footer && h("small", {}, footer.text),
  ]);
}
