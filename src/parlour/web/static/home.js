import { address, fill, h } from "./dom.js";
import { gameList } from "./lists.js";
import { PICTURES } from "./pictures.js";
import { call } from "./server.js";
import { status } from "./status.js";

/** @type {Record<string, [string, Query]>} */
const DAILY = {
  letters: ["One grid, one par to match", {}],
  wampus: ["A fair cave, to be reasoned out", {}],
  oneleft: ["An endgame of 14 pegs", { pegs: "14" }],
};

/**
 * @param {HTMLElement} main
 * @param {Game[]} games
 */
export async function home(main, games) {
  /** @type {{games: Listed[]}} */
  const { games: unfinished } = await call("games?resumable=true&count=3");
  const cards = games.map(({ name, title, blurb }) =>
    h(
      "a",
      { class: "card game-card", href: `/${name}` },
      h("div", { class: `stage stage-${name}` }, PICTURES[name]()),
      h("div", {}, h("h2", {}, title), h("p", {}, blurb)),
    ),
  );
  const today = games.map(({ name, title }) => {
    const [about, options] = DAILY[name];
    const words = h("span", {}, h("b", {}, `Today's ${title}`), h("small", {}, about));
    const href = address(name, { ...options, daily: "1" });
    return h("li", {}, h("a", { href }, words, h("span", { class: "verb" }, "Play")));
  });
  const waiting = unfinished.length
    ? gameList(unfinished, games, "Continue")
    : h(
        "p",
        { class: "card empty" },
        "Every move is saved. Leave a game, and it waits for you here.",
      );
  fill(
    main,
    h(
      "div",
      { class: "page" },
      h(
        "div",
        { class: "welcome" },
        h("h1", {}, "Pull up a chair."),
        h(
          "p",
          {},
          "Three old games, and a coach who can show you just where each one slipped away.",
        ),
      ),
      h("div", { class: "game-cards" }, ...cards),
      h(
        "div",
        { class: "columns" },
        h("section", {}, h("h2", {}, "Today's puzzles"), h("ul", { class: "card rows" }, ...today)),
        h("section", {}, h("h2", {}, "Unfinished games"), waiting),
      ),
      status,
    ),
  );
}
