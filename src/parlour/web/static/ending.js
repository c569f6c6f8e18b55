// The card at the end of a game: the result, and where to go from here.

import { histogram } from "./charts.js";
import { address, button, capital, fill, h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {State} state
 * @param {ReturnType<typeof import("./coach.js").coach>} adviser
 * @param {(par: number) => void} onPar
 */
export function ending(state, adviser, onPar) {
  const { names, game } = state;
  const title = String(state.outcome).replace(/player (\d)/, (_, seat) => names[seat - 1]);
  const summary = h("p", { class: "muted" }, capital(state.summary ?? ""));
  const race = state.players > 1;
  const again = address(game, {
    ...state.options,
    ...(race && { name1: names[0], name2: names[1] }),
  });
  const review = address(game, { game: state.id, review: "" });
  const links = h(
    "div",
    { class: "controls" },
    h("a", { class: "button", href: review }, icon("graph"), "Review"),
    !state.stop &&
      h("a", { class: "button primary", href: again }, race ? "Rematch" : "Play again"),
  );
  const card = h("section", { class: "card ending stack", tabindex: -1, "aria-label": "Result" });
  card.append(h("div", {}, h("h2", {}, capital(title)), summary), links);

  if (state.tallied && !state.stop) card.append(histogram());
  if (state.hasPar && state.outcome === "resigned") {
    card.append(shortestWay(adviser));
  } else if (state.hasPar && state.par === null) {
    adviser.ask("par").then((answer) => {
      summary.append(answer?.par ? `; par ${answer.par}` : "; par not proved");
      if (answer?.par) onPar(answer.par);
    });
  }
  return card;
}

/** @param {ReturnType<typeof import("./coach.js").coach>} adviser */
function shortestWay(adviser) {
  const place = h("div", { class: "way", "aria-live": "polite" });
  const reveal = async () => {
    const answer = await adviser.ask("analysis");
    if (answer) fill(place, answer.text);
  };
  return fill(place, button({}, reveal, icon("hint"), "Show the shortest way from here"));
}
