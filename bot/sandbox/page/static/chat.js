// The messages of the open channel. Only those that changed are built again.

import { avatar } from "./avatar.js";
import { commandLabel } from "./command-line.js";
import { components, embed } from "./components.js";
import { byId, fill, h } from "./dom.js";
import { interact } from "./form.js";
import { markdown } from "./markdown.js";
import { attachment, download, together } from "./pictures.js";
import { act, address, channelName, findChannel, findUser, showEarlier, view } from "./session.js";
import { timeText } from "./times.js";
import { say } from "./words.js";

const [EPHEMERAL, LOADING, SILENT, COMPONENTS_V2] = [1 << 6, 1 << 7, 1 << 12, 1 << 15];
const NEAR_END_PX = 80;

const [area, list] = [byId("message-area"), byId("messages")];
const shown = new Map();
let following = true;
let lastScrollTop = 0;
let channelNames = "";

export function showChat(changed) {
  const names = view.channels.map(({ name }) => name).join();
  const renamed = names !== channelNames;
  const moved = changed.has("here") || changed.has("setting") || changed.has("commands");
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

export function scrollToEnd() {
  following = true;
  area.scrollTop = area.scrollHeight;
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
area.addEventListener("scroll", () => {
  const nearEnd = area.scrollHeight - area.scrollTop - area.clientHeight < NEAR_END_PX;
  following = nearEnd || (following && area.scrollTop >= lastScrollTop);
  lastScrollTop = area.scrollTop;
});
const resizes = new ResizeObserver(() => following && scrollToEnd());
resizes.observe(area);
resizes.observe(list);

function article(message) {
  const author = findUser(message.author);
  const isPrivate = Boolean(message.flags & EPHEMERAL);
  const kinds = `${isPrivate ? ".private" : ""}${message.mentionsMe ? ".mentioned" : ""}`;
  const layout = message.flags & COMPONENTS_V2 ? ".v2" : "";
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
      Boolean(message.flags & SILENT) && h("small.silent", { title: say("silent") }, "🔕"),
      message.edited && h("small", {}, say("edited")),
    ),
    h(`div.body${layout}`, {}, body(message), threadLink(message), isPrivate && privateNote(message)),
  );
}

function body(message) {
  if (message.flags & LOADING) return h("p.thinking", {}, say("thinking", { name: view.setting.bot.name }));
  const owner = { files: message.files, press: (...what) => press(message, ...what) };
  if (message.flags & COMPONENTS_V2) return components(message.components, owner);
  const embedded = message.embeds.flatMap(({ image, thumbnail }) => [image?.url, thumbnail?.url]);
  const loose = message.files.filter(({ name }) => !embedded.includes(`attachment://${name}`));
  return [
    message.content !== "" && markdown(message.content),
    together(loose.filter(({ width }) => width).map(attachment)),
    loose.filter(({ width }) => !width).map(download),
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
