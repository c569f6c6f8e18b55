// The player's own marks on the cave's map. They are kept with the game.

import { button, capital, h, remembered, set } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";

const KINDS = ["safe", "mouth", "pit", "bats", "wampus"];

/**
 * @param {Host} host
 * @param {(held: boolean) => void} onHold
 */
export function pencil(host, onHold) {
  /**
   * Each mark has a note of its own, so that two windows cannot undo each other's. A chamber's
   * list is what was adopted from the browser.
   * @param {number} chamber
   */
  const on = (chamber) => {
    const listed = [host.notes.get(`pencil ${chamber}`)].flat();
    return KINDS.filter(
      (kind) => host.notes.get(`pencil ${chamber} ${kind}`) ?? listed.includes(kind),
    );
  };
  /** @type {object | undefined} */
  let drawn;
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
    onHold(held !== null);
    if (!held) return host.unsay();
    host.say(`Choose a chamber to mark "${held}", or to rub that out.`);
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
    update(frame) {
      if (frame.id && !drawn && !host.readOnly) adoptOldMarks(frame.id);
      element.hidden = host.readOnly || Boolean(frame.outcome);
      if (frame !== drawn) hold(null);
      drawn = frame;
    },

    /**
     * Marks the chamber if the pencil is held, and puts it down, so the next click walks again.
     * @param {number} chamber
     */
    use(chamber) {
      const kind = held;
      if (!kind) return false;
      const had = on(chamber).includes(kind);
      host.notes.set(`pencil ${chamber} ${kind}`, !had);
      hold(null);
      host.say(`Chamber ${chamber}: "${kind}" ${had ? "rubbed out" : "pencilled in"}.`);
      return true;
    },
  };
}
