// A message's components, embeds and attachments.

import { h } from "./dom.js";
import { link, markdown } from "./markdown.js";
import { menu } from "./menu.js";
import { say } from "./words.js";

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
  12: (part, message) => h("div.gallery", {}, part.items.map((item) => media(item, message))),
  13: (part, message) => download(attached(part.file.url, message)),
  14: (part) => h(part.divider === false ? "div.gap" : "hr.gap", { "data-spacing": part.spacing }),
  17: (part, message) => card(part.accent_color, components(part.components, message)),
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

function card(colour, children) {
  const element = h("div.card", {}, children);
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

export function attachment(file) {
  if (!file.width) return download(file);
  const { url: src, alt, width, height } = file;
  return h("button.picture", { onclick: () => enlarge(file) }, h("img", { src, alt, width, height }));
}

function download({ name, size, url }) {
  const kilobytes = h("small", {}, `${(size / 1024).toFixed(1)} KB`);
  return h("a.file", { href: url, download: name }, h("span", {}, name), kilobytes);
}

function enlarge({ url, alt }) {
  const dialog = h(
    "dialog.lightbox",
    { onclick: () => dialog.close(), onclose: () => dialog.remove() },
    h("button.button.style-2", {}, say("close")),
    h("img", { src: url, alt }),
    h("p", {}, alt),
  );
  document.body.append(dialog);
  dialog.showModal();
}

export function embed({ color, author, title, description, fields = [], image, footer }, message) {
  return card(color, [
    author && h("small", {}, author.name),
    title && h("strong", {}, markdown(title)),
    description && markdown(description),
    fields.map(({ name, value }) => h("div", {}, h("strong", {}, markdown(name)), markdown(value))),
    image && media({ media: image }, message),
    footer && h("small", {}, footer.text),
  ]);
}
