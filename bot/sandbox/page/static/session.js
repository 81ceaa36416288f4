// The link to the server: what this tab sees, where it looks, and what its user does.

import { toast } from "./dom.js";
import { say } from "./words.js";

const PAGE_OF_MESSAGES = 20;
const RECONNECT_MS = 1000;

/** The parts of the screen, as `views.py` names them, and `connected`. */
export const view = {};
const updates = new EventTarget();
let socket;
let limit = PAGE_OF_MESSAGES;

/** Calls `onChange` with the names of the parts that changed, now and from now on. */
export function connect(onChange) {
  socket = new WebSocket(`ws://${location.host}/events`);
  socket.onopen = look;
  socket.onmessage = ({ data }) => {
    const parts = JSON.parse(data);
    Object.assign(view, parts, { connected: true });
    onChange(new Set(Object.keys(parts)));
    updates.dispatchEvent(new Event("update"));
  };
  socket.onclose = () => {
    view.connected = false;
    onChange(new Set());
    updates.dispatchEvent(new Event("update"));
    setTimeout(() => connect(onChange), RECONNECT_MS);
  };
}

/** The address is `#channel` or `#channel/message`, so Back and reloading work. */
export function address() {
  const [channel = "", message = ""] = location.hash.slice(1).split("/");
  return { channel, message };
}

function look() {
  const user = sessionStorage.getItem("user") ?? "";
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ user, limit, ...address() }));
}

addEventListener("hashchange", () => {
  limit = PAGE_OF_MESSAGES;
  look();
});

export function become(user) {
  sessionStorage.setItem("user", user.id);
  look();
}

export function showEarlier() {
  limit = view.history.ids.length + PAGE_OF_MESSAGES;
  look();
}

/** Post one of `actions.py`, and wait until its effect shows. If it comes to nothing, says why and gives null. */
export async function act(action, details, { quietly = false } = {}) {
  const body = JSON.stringify({ do: action, user: view.here.user, ...details });
  const outcome = await fetch("/actions", { method: "POST", body })
    .then((response) => response.json())
    .catch(() => ({ refused: say("offline") }));
  while (view.connected && view.version < outcome.version) {
    await new Promise((resolve) => updates.addEventListener("update", resolve, { once: true }));
  }
  const problem = outcome.refused ?? (outcome.unanswered && say("failed"));
  if (problem && !quietly) toast(problem);
  return problem ? null : outcome;
}

export const findUser = (id) => [view.setting.bot, ...view.users].find((user) => user.id === id);
export const findRole = (id) => view.setting.roles.find((role) => role.id === id);
export const findChannel = (id) => view.channels.find((channel) => channel.id === id);

const SIGILS = { text: "#", thread: "", dm: "@" };
export const channelName = (channel) => SIGILS[channel.kind] + channel.name;

/** The users, roles or channels that a menu or a command's option can name, as choices. */
export function nameable(kind, channelTypes) {
  const choice = (sigil) => (thing) => ({ label: sigil + thing.name, value: thing.id });
  const fits = ({ kind, type }) => (channelTypes?.length ? channelTypes.includes(type) : kind !== "dm");
  const users = view.users.map(choice("@"));
  const roles = view.setting.roles.map(choice("@"));
  const channels = view.channels.filter(fits).map(choice("#"));
  return { users, roles, channels, mentionables: [...users, ...roles] }[kind];
}
