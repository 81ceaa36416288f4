// A banner for each push to any test user, with what their lock screen would show.

import { avatar } from "./avatar.js";
import { byId, h } from "./dom.js";
import { plainText } from "./markdown.js";
import { become, findUser, view } from "./session.js";
import { say } from "./words.js";

const SHOWN_MS = 8000;

const seen = new Set();

export function showPushes() {
  for (const push of view.pushes.filter(({ message }) => !seen.has(message))) {
    seen.add(push.message);
    byId("pushes").prepend(banner(push));
  }
}

function banner({ message, channel, users, title, text }) {
  const to = users.map(findUser);
  const names = new Intl.ListFormat(document.documentElement.lang).format(to.map(({ name }) => name));

  function open() {
    if (!users.includes(view.here.user)) become(to[0]);
    location.hash = channel;
    element.remove();
  }

  const element = h(
    "div.push",
    { "data-id": message },
    h(
      "button.opens",
      { onclick: open },
      avatar(view.setting.bot),
      h("span", {}, h("small", {}, say("pushTo", { names })), h("b", {}, title), h("span.text", {}, plainText(text))),
    ),
    h("button.closes", { "aria-label": say("close"), onclick: () => element.remove() }, "×"),
  );
  // One that is being read stays.
  const expire = () => (element.matches(":hover, :focus-within") ? setTimeout(expire, 1000) : element.remove());
  setTimeout(expire, SHOWN_MS);
  return element;
}
