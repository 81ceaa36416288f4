// Attachments. The stylesheet fits a lone picture into its box, and crops several into tiles.

import { h } from "./dom.js";
import { say } from "./words.js";

export function attachment(file) {
  if (!file.width) return download(file);
  const { url: src, alt, width, height } = file;
  // With its size known, a picture does not push the chat about as it loads.
  const picture = h("button.picture", { onclick: () => enlarge(file) }, h("img", { src, alt, width, height }));
  picture.style.setProperty("--natural", `${width}px`);
  picture.style.setProperty("--ratio", width / height);
  return picture;
}

/** The pictures of one gallery, or a classic message's loose ones. */
export function together(pictures) {
  if (pictures.length < 2) return pictures;
  return h("div.tiles", { "data-count": pictures.length, "data-first-row": pictures.length % 3 }, pictures);
}

export function download({ name, size, url }) {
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
