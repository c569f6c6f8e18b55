// The page's one status region, and the banner for trouble that lasts.

import { fill, h } from "./dom.js";

export const status = h("p", { role: "status", class: "status" });
export const banner = h("p", { role: "alert", class: "banner" });

/**
 * @param {string} text
 * @param {"news" | "refusal" | "hint"} tone
 */
export function say(text, tone = "news") {
  status.dataset.tone = tone;
  // A fresh element, so that a screen reader also repeats a repeated message.
  fill(status, h("span", {}, text));
}

/** @param {string | null} text */
export function warn(text) {
  if (banner.textContent !== (text ?? "")) fill(banner, text);
}
