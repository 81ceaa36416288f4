// The page's start: connect, and redraw whatever the server says has changed.

import { showChat } from "./chat.js";
import { showComposer } from "./composer.js";
import { byId, fill } from "./dom.js";
import { showFrame } from "./frame.js";
import { showPushes } from "./pushes.js";
import { connect, view } from "./session.js";
import { showWelcome } from "./welcome.js";
import { say } from "./words.js";

connect((changed) => {
  const trouble = !view.connected ? "offline" : !view.online && "waiting";
  fill(byId("status"), trouble && say(trouble)).hidden = !trouble;
  if (!view.connected) return;

  const inChannel = view.here.channel !== "";
  if (changed.has("setting")) {
    document.documentElement.lang = view.setting.locale;
    showWelcome();
  }
  byId("welcome").hidden = inChannel;
  byId("chat").hidden = !inChannel;
  showFrame();
  showChat(changed);
  if (changed.has("pushes")) showPushes();
  if (inChannel && (changed.has("here") || changed.has("setting"))) showComposer();
});
