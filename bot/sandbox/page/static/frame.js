// What surrounds the chat: the sidebar of channels and test users, and the bar on top.

import { avatar, badge } from "./avatar.js";
import { byId, fill, h, toast } from "./dom.js";
import { isFramed, toggleFrame } from "./phone.js";
import { act, become, channelName, findChannel, findUser, view } from "./session.js";
import { now, refreshTimes, timeText } from "./times.js";
import { say } from "./words.js";

const setDrawer = (open) => document.body.classList.toggle("drawer-open", open);

byId("scrim").addEventListener("click", () => setDrawer(false));
byId("sidebar").addEventListener("click", ({ target }) => target.closest("a, button") && setDrawer(false));

const drawn = new Map();

/** Leave alone what would look the same, or a click in the middle of a busy game could miss. */
function update(id, ...children) {
  const draft = h("div", {}, children);
  if (drawn.get(id) === draft.innerHTML) return;
  drawn.set(id, draft.innerHTML);
  fill(byId(id), [...draft.childNodes]);
}

export function showFrame() {
  const { bot, server } = view.setting;
  const me = findUser(view.here.user);
  const channel = findChannel(view.here.channel);
  const title = channel ? channelName(channel) : say("start");
  const ofKind = (...kinds) => view.channels.filter(({ kind }) => kinds.includes(kind)).map(channelLink);
  document.title = `${title} · ${bot.name}`;
  update(
    "sidebar",
    h("a.brand", { href: "#" }, avatar(bot), h("b", {}, bot.name), h("span.tag", {}, say("demo"))),
    h(
      "div.places",
      {},
      h("a.place.home", { href: "#", "aria-current": !channel && "page" }, h("span", {}, say("start"))),
      h("h2", { title: server }, say("channels")),
      ofKind("text", "thread"),
      h("h2", {}, say("dms")),
      ofKind("dm"),
    ),
    view.clock.skips && h("button.skip", { onclick: skip, disabled: skipping }, `⏩ ${say("skip")}`, shownTime()),
    h("h2", {}, say("youAre", me), me.moderator && ` · ${say("moderator")}`),
    h("div.people", {}, view.users.map(person)),
  );
  const pings = view.users.reduce((sum, user) => sum + user.pings, 0);
  const onclick = () => setDrawer(true);
  update(
    "bar",
    h("button.drawer", { "aria-label": say("menu"), onclick }, "☰", badge(pings)),
    h("h1", {}, title),
    channel && h("button.phone-view", { "aria-pressed": String(isFramed()), onclick: toggleFrame }, say("phoneView")),
    languages(),
    h("button.me", { "aria-label": say("youAre", me), onclick }, avatar(me)),
  );
}

const shownTime = () => view.clock.ahead > 0 && h("small", {}, timeText(now(), "f"));

let skipping = false;

async function skip() {
  skipping = true;
  showFrame();
  const outcome = await act("skip");
  skipping = false;
  showFrame();
  refreshTimes();
  if (outcome && !outcome.skipped) toast(say("noWait"));
}

function channelLink({ id, kind, name, unread, pings, archived }) {
  const selector = `a.place.${kind}${unread ? ".unread" : ""}${archived ? ".archived" : ""}`;
  const attributes = { href: `#${id}`, title: name, "aria-current": id === view.here.channel && "page" };
  return h(selector, attributes, h("span", {}, name), badge(pings));
}

function person(user) {
  function onclick() {
    become(user);
    // Nobody can read another's direct messages.
    if (findChannel(view.here.channel)?.kind === "dm") location.hash = view.channels[0].id;
  }
  const attributes = { "aria-pressed": String(user.id === view.here.user), "aria-label": user.name, onclick };
  return h("button.person", attributes, avatar(user), h("span.name", {}, user.name), badge(user.pings));
}

function languages() {
  const option = ({ locale, name }) => h("option", { value: locale, selected: locale === view.setting.locale }, name);
  const onchange = ({ target }) => act("speak", { locale: target.value });
  return h("select", { "aria-label": say("language"), onchange }, view.setting.languages.map(option));
}
