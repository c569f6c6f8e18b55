// The page's one status region, and the banner for trouble that lasts.

import { button, fill, h } from "./dom.js";

/** It has a fixed size, so a long message scrolls, and a keyboard has to be able to reach it. */
export const status = h("p", { role: "status", class: "status", tabindex: 0 });

const warning = h("p", { role: "alert", tabindex: -1 });
const dismiss = button({ class: "button quiet" }, () => show(null), "Dismiss");
/** It lies over the masthead, where it neither moves the controls nor covers the board. */
export const banner = h("div", { class: "banner" }, warning);

const warned = new Set();
/** @type {string | null} */
let away = null;

/**
 * @param {string} text
 * @param {Tone} tone
 */
export function say(text, tone = "news") {
  status.dataset.tone = tone;
  // A fresh element, so that a screen reader also repeats a repeated message.
  fill(status, text && h("span", {}, text));
}

/**
 * Shows a warning once, until the player dismisses it.
 * @param {string} text
 */
export function warn(text) {
  if (!warned.has(text)) show(text);
  warned.add(text);
}

/** @param {string | null} reason Why the service cannot be reached, or null once it can. */
export function setAway(reason) {
  if (reason === away) return;
  away = reason;
  show(reason);
  say(reason ? "Waiting for the server. Your moves so far are safe." : "The server is back.");
}

/** @param {string | null} text */
function show(text) {
  fill(warning, text).tabIndex = text ? 0 : -1;
  if (text) banner.append(dismiss);
  else dismiss.remove();
}
