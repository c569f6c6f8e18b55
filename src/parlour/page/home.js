import { address, fill, h } from "./dom.js";
import { gameList } from "./lists.js";
import { PICTURES } from "./pictures.js";
import { call } from "./server.js";
import { status } from "./status.js";

/** @type {Record<string, {about: string, kind: string, options: Query}>} */
const DAILY = {
  letters: { about: "One grid, one par to match", kind: "3x3 normal", options: {} },
  wampus: { about: "A fair cave, to be reasoned out", kind: "fair cave", options: {} },
  oneleft: {
    about: "An endgame of 14 pegs",
    kind: "English board, 14-peg endgame",
    options: { pegs: "14" },
  },
};
const VARIATIONS = [
  ["Race the computer", "/letters?rival=normal"],
  ["Race a friend", "/letters?players=2"],
  ["Four by four", "/letters?size=4x4"],
  ["Classic cave", "/wampus?cave=classic"],
  ["Triangle", "/oneleft?board=triangle"],
  ["Peg endgames", "/oneleft?pegs=10"],
];

/**
 * @param {HTMLElement} main
 * @param {Game[]} games
 */
export async function home(main, games) {
  /** @type {{games: Listed[]}} */
  const { games: unfinished } = await call("games?resumable=true&count=3");
  /** @type {{games: Listed[]}} */
  const { games: played } = await call("today");
  const cards = games.map(({ name, title, blurb }) =>
    h(
      "a",
      { class: "card game-card", href: `/${name}` },
      h("div", { class: `stage stage-${name}` }, PICTURES[name]()),
      h("div", {}, h("h2", {}, title), h("p", {}, blurb)),
    ),
  );
  const today = games.map(({ name, title }) => {
    const { about, kind, options } = DAILY[name];
    const begun = played.find((past) => past.game === name && past.kind === kind);
    const note = begun?.outcome ? `Played: ${begun.outcome}` : about;
    const words = h("span", {}, h("b", {}, `Today's ${title}`), h("small", {}, note));
    const href = address(name, begun ? { game: begun.id } : { ...options, daily: "1" });
    const verb = begun ? (begun.outcome ? "See" : "Continue") : "Play";
    return h("li", {}, h("a", { href }, words, h("span", { class: "verb" }, verb)));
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
      h(
        "section",
        {},
        h("h2", {}, "More ways to play"),
        h(
          "div",
          { class: "variations" },
          ...VARIATIONS.map(([label, href]) => h("a", { class: "button", href }, label)),
        ),
      ),
      status,
    ),
  );
}
