import { h } from "./dom.js";
import { view } from "./session.js";
import { say } from "./words.js";

const COLOURS = 8;

export function avatar(user) {
  const place = view.users.findIndex(({ id }) => id === user.id);
  if (place < 0) return h("img.avatar", { src: "logo.svg", alt: "" });
  return h(`span.avatar.colour-${place % COLOURS}`, { "aria-hidden": "true" }, [...user.name][0]);
}

export const badge = (count) => count > 0 && h("span.badge", { title: say("unread", { count }) }, String(count));
