// The opening screen: a card for each offer.

import { byId, fill, h } from "./dom.js";
import { act, view } from "./session.js";
import { say } from "./words.js";

export function showWelcome() {
  const tip = (key) => h("div", {}, h("h3", {}, say(`${key}Title`)), h("p", {}, say(key)));
  fill(
    byId("welcome"),
    h("h2", {}, say("headline")),
    h("p.intro", {}, say("intro")),
    h("div.offers", {}, view.setting.offers.map(card)),
    h("div.tips", {}, ["seats", "commands", "kept"].map(tip)),
  );
}

function card({ title, blurb, command }, offer) {
  const call = h("span.call", {}, say("playShort"));

  async function begin({ currentTarget }) {
    const cards = [...currentTarget.parentElement.children];
    for (const each of cards) each.disabled = true;
    fill(call, say("starting"));
    const outcome = await act("begin", { offer });
    if (outcome) location.hash = outcome.channel;
    fill(call, say("playShort"));
    for (const each of cards) each.disabled = false;
  }

  const src = `/offers/${offer}/${view.setting.locale}.png`;
  return h(
    "button.offer",
    { "aria-label": say("play", { title }), title: command, onclick: begin },
    h("span.cover", {}, h("img", { src, alt: "", onerror: ({ target }) => target.remove() })),
    h("span.about", {}, h("b", {}, title), h("span", {}, blurb), call),
  );
}
