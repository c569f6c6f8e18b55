import { h } from "../shell/dom.js";

/** @param {Visit} visit */
export async function show({ display }) {
  display("Progress", h("div", { class: "page" }, h("h1", {}, "Your progress")));
}
