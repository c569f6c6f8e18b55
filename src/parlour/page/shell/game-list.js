// Games of the history, as links.

import { address } from "./addresses.js";
import { capital, counted, h } from "./dom.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {Listed[]} listed
 * @param {Catalog} catalog
 */
export function gameList(listed, catalog) {
  return h("ul", { class: "card rows" }, ...listed.map((game) => h("li", {}, row(game, catalog))));
}

/**
 * @param {Listed} game
 * @param {Catalog} catalog
 */
function row(game, { games }) {
  const title = games.find(({ name }) => name === game.game)?.title ?? "A game";
  if (game.damaged) {
    const why = h("small", {}, `The game ${game.id} cannot be opened.`);
    return h("a", {}, h("span", {}, h("b", {}, `${title}: damaged`), why));
  }
  const verb = game.awaits_finish ? "Finish" : game.ended ? "Review" : "Continue";
  const href = address(game.game, { game: game.id, ...(verb === "Review" && { review: "" }) });
  const notes = [
    game.awaits_finish && "Won; its result waits for Finish",
    capital(game.kind),
    WHEN.format(new Date(game.started)),
    game.mistakes !== null && game.mistakes > 0 && counted(game.mistakes, "mistake"),
    game.retry_of ? "practice" : game.assisted && "assisted",
  ];
  const name = h("b", {}, title, game.outcome && `: ${game.outcome}`);
  const words = h("span", {}, name, h("small", {}, notes.filter(Boolean).join(" · ")));
  return h("a", { href }, words, h("span", { class: "verb" }, verb));
}
