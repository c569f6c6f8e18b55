// Games of the history, as links.

import { address, capital, counted, h } from "./dom.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {Listed[]} listed
 * @param {Game[]} games
 * @param {"Continue" | "Review"} verb
 */
export function gameList(listed, games, verb) {
  const items = listed.map((past) => {
    const href = address(past.game, { game: past.id, ...(verb === "Review" && { review: "" }) });
    const title = games.find(({ name }) => name === past.game)?.title;
    const notes = [
      capital(past.kind),
      WHEN.format(new Date(past.started)),
      past.mistakes !== null && counted(past.mistakes, "mistake"),
      past.retry_of ? "practice" : past.assisted && "assisted",
    ];
    const name = h("b", {}, title, past.outcome && `: ${past.outcome}`);
    const words = h("span", {}, name, h("small", {}, notes.filter(Boolean).join(" · ")));
    return h("li", {}, h("a", { href }, words, h("span", { class: "verb" }, verb)));
  });
  return h("ul", { class: "card rows" }, ...items);
}
