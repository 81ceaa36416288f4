// Discord's Markdown, which is not CommonMark: it has underlines, small text and mentions, keeps
// every line break, and lets emphasis touch any character.

import { runnable } from "./command-line.js";
import { startCommand } from "./composer.js";
import { h } from "./dom.js";
import { findChannel, findRole, findUser } from "./session.js";
import { timeText } from "./times.js";
import { say } from "./words.js";

const IN_DISCORD = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+(?:\/\d+)?)$/;
const LIST_ITEM = /^( *)(?:[-*]|(\d+)\.) +(.*)$/;

const wrapIn = (tag) => (match) => h(tag, {}, inline(match[1]));
const mention = (sigil, thing) => h("span.mention", {}, sigil + (thing?.name ?? say("unknown")));

const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, ([, character]) => character],
  [/(`+)([^]*?[^`])\1(?!`)/y, ([, , code]) => h("code", {}, code)],
  [/\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/y, wrapIn("strong")],
  [/__((?:\\[^]|[^\\])+?)__(?!_)/y, wrapIn("u")],
  [/\*(?=\S)((?:\*\*|\\[^]|[^*\\])+?)(?<=\S)\*(?!\*)/y, wrapIn("em")],
  [/\b_((?:__|\\[^]|[^\\_])+?)_\b/y, wrapIn("em")],
  [/~~((?:\\[^]|[^\\])+?)~~/y, wrapIn("s")],
  [/\|\|((?:\\[^]|[^\\])+?)\|\|/y, spoiler],
  [/<@!?(\d+)>/y, ([, id]) => mention("@", findUser(id))],
  [/<@&(\d+)>/y, ([, id]) => mention("@", findRole(id))],
  [/<#(\d+)>/y, ([, id]) => channelMention(id)],
  [/<\/([^:<>]+):(\d+)>/y, commandMention],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, timestamp],
  [/\[((?:\\[^]|[^\\\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, ([, text, url]) => link("a", url, inline(text))],
  [/<(https?:\/\/[^\s>]+)>/y, ([, url]) => bareLink(url)],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, ([url]) => bareLink(url)],
  [/[^][^\\`*_~|<[h]*/y, ([text]) => text],
];

const inline = (text) => scan(text, INLINE);
const blocks = (text) => scan(text, BLOCKS, "\n");

/** At each point the first rule that matches builds a node. One `separator` after it is skipped. */
function scan(text, rules, separator) {
  const nodes = [];
  for (let at = 0; at < text.length; ) {
    for (const [pattern, build] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      nodes.push(build(match));
      at += match[0].length;
      if (text[at] === separator) at += 1;
      break;
    }
  }
  return nodes;
}

/** A link to a channel or a message stays on this page. Any other opens a new tab. */
export function link(selector, url, ...children) {
  const place = IN_DISCORD.exec(url)?.[1];
  const away = { href: /^https?:\/\//.test(url) && url, title: url, target: "_blank", rel: "noreferrer" };
  return h(selector, place ? { href: `#${place}` } : away, ...children);
}

function bareLink(url) {
  const place = IN_DISCORD.exec(url)?.[1];
  return place ? channelMention(place) : link("a", url, url);
}

function channelMention(place) {
  const channel = findChannel(place.split("/")[0]);
  return channel ? h("a.mention", { href: `#${place}` }, `#${channel.name}`) : mention("#");
}

/** A tap starts the command, if it can be run here and the id is its own. */
function commandMention([, name, id]) {
  const command = runnable().find((each) => each.name === name && each.id === id);
  if (!command) return `/${name}`;
  return h("button.mention", { type: "button", onclick: () => startCommand(command) }, command.label);
}

function spoiler([, text]) {
  const onclick = ({ currentTarget }) => currentTarget.classList.add("revealed");
  return h("button.spoiler", { type: "button", onclick }, h("span", {}, inline(text)));
}

function timestamp([, seconds, style = "f"]) {
  const attributes = { "data-seconds": seconds, "data-style": style, title: timeText(seconds, "F") };
  return h("time.stamp", attributes, timeText(seconds, style));
}

// Each pattern takes whole lines.
const BLOCKS = [
  [/```(?:[\w+-]*\n)?([^]+?)\n?```/y, ([, code]) => h("pre", {}, code)],
  [/(#{1,3}) +(.+)/y, ([, marks, text]) => h(`h${marks.length + 1}`, {}, inline(text))],
  [/-# +(.+)/y, wrapIn("small")],
  [/>>> ([^]+)/y, ([, text]) => h("blockquote", {}, blocks(text))],
  [/> .*(?:\n> .*)*/y, ([text]) => h("blockquote", {}, blocks(text.replace(/^> /gm, "")))],
  [/ *(?:[-*]|\d+\.) +.*(?:\n *(?:[-*]|\d+\.) +.*)*/y, ([text]) => list(text.split("\n"))],
  [/(?:(?!\n(?:```|#{1,3} |-# |>>> |> | *(?:[-*]|\d+\.) ))[^])*/y, paragraph],
];

// The last line break of an element takes no room, so an empty last line needs one more.
function paragraph([text]) {
  return h("p", {}, inline(text), /(^|\n)$/.test(text) && "\n");
}

function list(lines) {
  const [, indent, start] = LIST_ITEM.exec(lines[0]);
  const items = [];
  for (const line of lines) {
    const [, ownIndent, , text] = LIST_ITEM.exec(line);
    if (ownIndent.length > indent.length) items.at(-1).nested.push(line);
    else items.push({ text, nested: [] });
  }
  const item = ({ text, nested }) => h("li", {}, inline(text), nested.length > 0 && list(nested));
  return h(start ? "ol" : "ul", { start }, items.map(item));
}

export const markdown = (text) => h("div.markdown", {}, blocks(text));

/** As a notification has it: with names for mentions, and no styling. */
export function plainText(text) {
  const lines = markdown(text).querySelectorAll("p, h2, h3, h4, small, pre, li:not(li li)");
  return [...lines].map((line) => line.textContent).join("\n");
}
