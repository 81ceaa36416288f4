// The messages of the open channel. Only those that changed are built again.

import { avatar } from "./avatar.js";
import { commandLabel } from "./command-line.js";
import { attachment, components, embed } from "./components.js";
import { byId, fill, h } from "./dom.js";
import { interact } from "./form.js";
import { markdown } from "./markdown.js";
import { act, address, channelName, findChannel, findUser, showEarlier, view } from "./session.js";
import { timeText } from "./times.js";
import { say } from "./words.js";

const [EPHEMERAL, LOADING, COMPONENTS_V2] = [1 << 6, 1 << 7, 1 << 15];
const NEAR_END_PX = 80;

const [scroller, list] = [byId("scroller"), byId("messages")];
const shown = new Map();
let following = true;
let lastScrollTop = 0;
let channelNames = "";

export function showChat(changed) {
  const names = view.channels.map(({ name }) => name).join();
  const renamed = names !== channelNames;
  const moved = changed.has("here") || changed.has("setting");
  channelNames = names;

  for (const [id, element] of shown) {
    if (view.history.ids.includes(id)) continue;
    element.remove();
    shown.delete(id);
    delete view[`message:${id}`];
  }
  view.history.ids.forEach((id, place) => {
    if (!(moved || renamed || changed.has(`message:${id}`))) return;
    const [old, element] = [shown.get(id), article(view[`message:${id}`])];
    const hadFocus = old?.contains(document.activeElement);
    old?.remove();
    list.insertBefore(element, list.children[place] ?? null);
    shown.set(id, element);
    if (hadFocus) element.focus({ preventScroll: true });
  });
  if (view.here.channel && (moved || renamed || changed.has("history"))) showTop();
  if (moved || changed.has("picture")) showLatestPicture();
  if (changed.has("here")) following = true;
  if (following) scrollToEnd();
  jump();
}

function showTop() {
  const name = channelName(findChannel(view.here.channel));
  const earlier = h("button.button.style-2", { onclick: showEarlier }, say("earlier"));
  const beginning = [h("h2", {}, name), h("p", {}, say("beginning", { name }))];
  fill(byId("top"), view.history.more ? earlier : beginning);
}

function showLatestPicture() {
  const { picture } = view;
  fill(byId("latest"), picture && [h("h2", {}, say("latestPicture")), attachment(picture)]).hidden = !picture;
}

export function scrollToEnd() {
  following = true;
  scroller.scrollTop = scroller.scrollHeight;
}

/** Go to the message that the address names, once it has arrived. */
function jump() {
  const { channel, message } = address();
  const element = shown.get(message);
  if (!element) return;
  following = false;
  element.scrollIntoView();
  element.classList.add("sought");
  history.replaceState(null, "", `#${channel}`);
}

addEventListener("hashchange", jump);

// The chat follows new messages until the reader scrolls up, and again once they are back down.
scroller.addEventListener("scroll", () => {
  const nearEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_END_PX;
  following = nearEnd || (following && scroller.scrollTop >= lastScrollTop);
  lastScrollTop = scroller.scrollTop;
});
const resizes = new ResizeObserver(() => following && scrollToEnd());
resizes.observe(scroller);
resizes.observe(list);

function article(message) {
  const author = findUser(message.author);
  const isPrivate = Boolean(message.flags & EPHEMERAL);
  const kinds = `${isPrivate ? ".private" : ""}${message.mentionsMe ? ".mentioned" : ""}`;
  return h(
    `article.message${kinds}`,
    { "data-id": message.id, tabindex: -1 },
    message.command && invocation(message),
    avatar(author),
    h(
      "header",
      {},
      h("b", {}, author.name),
      author === view.setting.bot && h("span.tag", {}, say("app")),
      h("time", { title: timeText(message.sentAt, "F") }, timeText(message.sentAt, "t")),
      message.edited && h("small", {}, say("edited")),
    ),
    h("div.body", {}, body(message), threadLink(message), isPrivate && privateNote(message)),
  );
}

function body(message) {
  if (message.flags & LOADING) return h("p.thinking", {}, say("thinking", { name: view.setting.bot.name }));
  const owner = { files: message.files, press: (...what) => press(message, ...what) };
  const embedded = message.embeds.map(({ image }) => image?.url);
  const loose = message.files.filter(({ name }) => !embedded.includes(`attachment://${name}`));
  return [
    message.content !== "" && markdown(message.content),
    !(message.flags & COMPONENTS_V2) && loose.map(attachment),
    message.embeds.map((each) => embed(each, owner)),
    components(message.components, owner),
  ];
}

async function press(message, part, control, values) {
  if (control.hasAttribute("aria-busy")) return;
  control.setAttribute("aria-busy", "true");
  const outcome = await interact("press", { message: message.id, customId: part.custom_id, values });
  control.removeAttribute("aria-busy");
  if (outcome?.reply && outcome.reply !== message.id) scrollToEnd();
}

function invocation({ invoker, command }) {
  const used = say("used", { name: findUser(invoker).name });
  return h("p.invocation", {}, used, " ", h("span.mention", {}, commandLabel(command)));
}

function threadLink(message) {
  const thread = findChannel(message.thread);
  const opens = h("span", {}, `${say("openThread")} ›`);
  return thread && h("a.thread", { href: `#${thread.id}` }, h("b", {}, thread.name), opens);
}

function privateNote(message) {
  const onclick = () => act("dismiss", { message: message.id });
  return h("p.note", {}, say("onlyYou"), " · ", h("button", { onclick }, say("dismiss")));
}
