// Back, and challenges in the page's address.
//
// The page has two entries in the browser's history. It stands on the second while Back has a
// screen to close, and on the first at home, where Back leaves. Browsers skip an entry that was
// added without a touch, so after a Back it goes forward again instead of adding another.

import { app, giveText } from "./program.js";

const HOME = "home";
const INSIDE = "inside";

let wanted = HOME;
let canGoForward = false;
/** The page itself has asked for the move that is under way. */
let isMoving = false;
let isListening = false;

/** @param {boolean} catches */
export function catchBack(catches) {
  wanted = catches ? INSIDE : HOME;
  queueMicrotask(settle);
}

function settle() {
  if (!isListening || isMoving || history.state === wanted) return;
  if (wanted === INSIDE && !canGoForward) return history.pushState(INSIDE, "");
  isMoving = true;
  history.go(wanted === INSIDE ? 1 : -1);
}

/** A link is played once: a reload must not start it again. */
function takeLink() {
  const fragment = location.hash.slice(1);
  history.replaceState(HOME, "", location.pathname + location.search);
  canGoForward = false;
  if (fragment) app.app_link(giveText(decoded(fragment)));
}

/** @param {string} text */
const decoded = (text) => new URLSearchParams(`text=${text}`).get("text") ?? "";

function onMove() {
  const wasOurs = isMoving;
  isMoving = false;
  if (history.state === null) {
    takeLink();
  } else {
    canGoForward = history.state === HOME;
    if (!wasOurs && history.state === HOME) app.app_back();
  }
  settle();
}

/** @param {AbortSignal} signal */
export function listen(signal) {
  isListening = true;
  app.app_address(giveText(location.origin + location.pathname));
  addEventListener("popstate", onMove, { signal });
  if (history.state === null) takeLink();
  settle();
}
