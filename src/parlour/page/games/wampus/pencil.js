// The player's own marks on the cave's map. They are kept with the game.

import { button, capital, h, remembered, set } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";

const KINDS = ["safe", "mouth", "pit", "bats", "wampus"];

/** @param {Host} host */
export function pencil(host) {
  /** @param {number} chamber */
  const on = (chamber) => {
    const kept = [host.notes.get(`pencil ${chamber}`)].flat();
    return KINDS.filter((kind) => kept.includes(kind));
  };
  let adopted = false;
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
    if (held) host.say(`Choose a chamber to mark "${held}", or to rub that out.`);
    else host.unsay();
  }

  /**
   * Version 0.1 kept the marks in the browser. They join the game when it is next opened there.
   * @param {string} id
   */
  function adoptOldMarks(id) {
    const old = remembered.get(`pencil ${id}`);
    if (!old) return;
    for (const [chamber, kinds] of Object.entries(old)) host.notes.set(`pencil ${chamber}`, kinds);
    remembered.set(`pencil ${id}`, null);
  }

  const element = h(
    "div",
    { class: "pencil" },
    h("h2", {}, "Pencil a guess"),
    h("div", {}, ...tools),
  );

  return {
    element,
    putDown: () => host.input(() => void hold(null)),
    held: () => held !== null,
    on,

    /** @param {FrameOf<WampusSketch> & {id?: string}} frame */
    update({ id, outcome }) {
      if (id && !adopted && !host.readOnly) adoptOldMarks(id);
      adopted = true;
      element.hidden = host.readOnly || Boolean(outcome);
      if (outcome) hold(null);
    },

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
