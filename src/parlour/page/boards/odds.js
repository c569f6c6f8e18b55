// The odds on the cave's map: one figure in each chamber, and a switch for which.

import { button, capital, h, set } from "../dom.js";
import { icon } from "../icons.js";

const HAZARDS = ["pit", "bats", "wampus"];

/** @param {number} chance Never rounded to a certainty that it is not. */
export function percent(chance) {
  const whole = Math.round(chance * 100);
  if (chance > 0 && whole === 0) return "<1%";
  return chance < 1 - 1e-12 && whole === 100 ? ">99%" : `${whole}%`;
}

/** @param {() => void} onSwitch */
export function oddsSwitch(onSwitch) {
  let shown = "hazard";
  const buttons = ["hazard", ...HAZARDS, "mouth"].map((kind) => {
    const attributes = { value: kind, "aria-label": `Show odds of: ${kind}` };
    return button(attributes, () => show(kind), icon(kind), capital(kind));
  });

  /** @param {string} kind */
  function show(kind) {
    shown = kind;
    press();
    onSwitch();
  }

  function press() {
    for (const one of buttons) set(one, { "aria-pressed": String(one.value === shown) });
  }

  press();
  return {
    element: h("div", { class: "pencil" }, h("h2", {}, "Odds of"), h("div", {}, ...buttons)),

    /**
     * No two hazards share a chamber, so their chances add.
     * @param {Record<string, number[]>} odds
     * @param {number} index
     */
    chance: (odds, index) =>
      (shown === "hazard" ? HAZARDS : [shown]).reduce((sum, kind) => sum + odds[kind][index], 0),
    hopeful: () => shown === "mouth",
  };
}
