// The player's own marks on the cave's map. They are kept with the game.

import { button, capital, h, set } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";

const KINDS = ["safe", "mouth", "pit", "bats", "wampus"];

/** @param {Host} host */
export function pencil(host) {
  /** @type {(chamber: number) => string[]} */
  const on = (chamber) => host.notes.get(`pencil ${chamber}`) ?? [];
  /** @type {string | null} */
  let held = null;
  const tools = KINDS.map((kind) => {
    const attributes = { value: kind, "aria-pressed": "false", "aria-label": `Pencil: ${kind}` };
    return button(
      attributes,
      () => host.input(() => void hold(held === kind ? null : kind)),
      icon(kind),
      capital(kind),
    );
  });

  /** @param {string | null} kind */
  function hold(kind) {
    if (kind === held) return;
    held = kind;
    for (const tool of tools) set(tool, { "aria-pressed": String(tool.value === held) });
    host.say(held ? `Choose a chamber to mark "${held}", or to rub that out.` : "Pencil put down.");
  }

  return {
    element: h("div", { class: "pencil" }, h("h2", {}, "Pencil a guess"), h("div", {}, ...tools)),
    putDown: () => host.input(() => void hold(null)),
    held: () => held !== null,
    on,

    /**
     * Marks the chamber if the pencil is held, and puts it down, so the next click walks again.
     * @param {number} chamber
     */
    use(chamber) {
      const kind = held;
      if (!kind) return false;
      const had = on(chamber).includes(kind);
      const others = on(chamber).filter((mark) => mark !== kind);
      host.notes.set(`pencil ${chamber}`, had ? others : [...others, kind]);
      hold(null);
      host.say(`Chamber ${chamber}: "${kind}" ${had ? "rubbed out" : "pencilled in"}.`);
      return true;
    },
  };
}
