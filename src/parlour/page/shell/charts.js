import { h } from "./dom.js";

/**
 * The picture of gamestat.txt, with its figures as text.
 * @param {Visit} _visit
 */
export function histogram(_visit) {
  return h("div", { class: "histogram stack" });
}
