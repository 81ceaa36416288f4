// Discord's timestamps, in the reader's language and time zone.

import { view } from "./session.js";

const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};
const UNITS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 };
const formats = new Map();

/** Making a format is slow, and a chat needs the same few again and again. */
function format(style) {
  const { lang } = document.documentElement;
  const Format = style === "R" ? Intl.RelativeTimeFormat : Intl.DateTimeFormat;
  if (!formats.has(lang + style)) formats.set(lang + style, new Format(lang, STYLES[style]));
  return formats.get(lang + style);
}

/** The server's time in seconds, which may have skipped ahead of the browser's. */
export const now = () => Date.now() / 1000 + view.clock.ahead;

export function timeText(seconds, style) {
  if (style !== "R") return format(style).format(seconds * 1000);
  const ahead = seconds - now();
  const [unit, length] = Object.entries(UNITS).find(([, length]) => Math.abs(ahead) >= length) ?? ["second", 1];
  return format("R").format(Math.round(ahead / length), unit);
}

export function refreshTimes() {
  for (const time of document.querySelectorAll("time[data-style=R]")) {
    time.textContent = timeText(Number(time.dataset.seconds), "R");
  }
}

setInterval(refreshTimes, 5000);
