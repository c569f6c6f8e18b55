// The card at the end of a game: the result, and where to go from here.

import { histogram } from "./charts.js";
import { address, button, capital, fill, h } from "./dom.js";
import { outcomeOf } from "./furniture.js";
import { icon } from "./icons.js";

/** @type {Record<string, string>} */
const CHEERS = {
  "1 left": "One peg. You win!",
  solved: "Solved!",
  escaped: "You escaped!",
  tie: "A tie",
};

/**
 * @param {State} state
 * @param {ReturnType<typeof import("./coach.js").coach>} adviser
 */
export function ending(state, adviser) {
  const { names, game } = state;
  const atPar = state.outcome === "solved" && state.score === state.par;
  const title = atPar ? "Solved at par!" : (CHEERS[String(state.outcome)] ?? outcomeOf(state));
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
  if (state.retryOf)
    card.append(
      h("p", { class: "muted" }, "This was practice, and is left out of your statistics."),
    );
  if (state.hasPar && state.outcome === "resigned") {
    card.append(shortestWay(adviser));
  } else if (state.hasPar && state.par === null) {
    adviser.ask("par").then((answer) => {
      summary.append(answer?.par ? `; par ${answer.par}` : "; par not proved");
    });
  }
  return card;
}

/** @param {ReturnType<typeof import("./coach.js").coach>} adviser */
function shortestWay(adviser) {
  const place = h("div", { class: "way", tabindex: -1 });
  const reveal = async () => {
    const answer = await adviser.ask("analysis");
    if (answer) fill(place, answer.text).focus();
  };
  return fill(place, button({}, reveal, icon("hint"), "Show the shortest way from here"));
}
