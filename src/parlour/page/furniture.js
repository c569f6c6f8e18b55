// The parts that playing and reviewing have in common.

import { capital, fill, h, set } from "./dom.js";
import { status } from "./status.js";

/**
 * @param {string} title
 * @param {State} state
 * @param {Board} board
 * @param {Record<"figures" | "actions" | "rest", Node>} parts
 */
export function table(title, state, board, parts) {
  const kind = h("p", { class: "kind" }, capital(state.kind), state.retryOf && " · practice");
  return h(
    "div",
    { class: "table" },
    h("div", { class: "heading" }, h("div", {}, h("h1", {}, title), kind), parts.figures),
    h("section", { class: `stage stage-${state.game}`, "aria-label": "Board" }, board.element),
    h("div", { class: "panel" }, status, parts.actions, parts.rest),
  );
}

/** @param {State} state */
export function outcomeOf({ outcome, names }) {
  return String(outcome).replace(/player (\d)/, (_, seat) => names[seat - 1]);
}

/** A bar for the coach's long jobs. */
export function progressBar() {
  const label = h("span");
  const bar = h("progress");
  const element = h("label", { class: "working", hidden: true }, label, bar);
  return {
    element,
    /** @param {{job?: string, done?: number, total?: number}} progress */
    show({ job, done, total }) {
      const counting = total && total > 1 && done !== total;
      fill(label, `${job && done !== total ? job : "Thinking"}…`);
      set(bar, { max: total, value: counting ? done : null });
      element.hidden = false;
    },
    hide() {
      element.hidden = true;
    },
  };
}

/**
 * Hands on the keys that no field or dialog is waiting for.
 * @param {(event: KeyboardEvent) => boolean} handle Says whether it used the key.
 */
export function onKey(handle) {
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof HTMLInputElement;
    if (typing || event.altKey || document.querySelector("dialog[open]")) return;
    if (handle(event)) event.preventDefault();
  });
}
