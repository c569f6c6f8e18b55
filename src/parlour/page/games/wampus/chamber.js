// One chamber of the map. It is redrawn only when its look changes, which keeps a move cheap.

import { button, fill, h, set } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";

/**
 * @typedef {object} Look
 * @property {CavePlace} place
 * @property {CaveSeen | null} seen
 * @property {boolean} here
 * @property {boolean} open A tunnel leads to it from where the player stands.
 * @property {string} [thing] What it is known to hold.
 * @property {string[]} past In the revealed cave: that it was the start, or a den of the wampus.
 * @property {string[]} guesses
 * @property {string[]} marked The kinds of mark that the coach has put on it.
 * @property {Value} [value]
 * @property {string} [details]
 * @property {boolean} [bolting] The player is rushing through it.
 */

/** The kinds of mark, as a screen reader says them. */
const MARKS = {
  piece: "pointed out",
  best: "best move",
  played: "move played",
  group: "outlined",
  helpers: "gave a clue",
  trouble: "dangerous",
};

/**
 * @param {number} number
 * @param {Marks} marks
 */
export function marksOn(number, marks) {
  const kinds = /** @type {(keyof typeof MARKS)[]} */ (Object.keys(MARKS));
  return kinds.filter((kind) => [marks[kind]].flat().includes(String(number)));
}

/**
 * @param {number} number
 * @param {() => void} onClick
 */
export function chamber(number, onClick) {
  const element = button({ class: "chamber" }, onClick);
  let drawn = "";

  /** @param {Look} look */
  function draw(look) {
    const wanted = JSON.stringify(look);
    if (wanted === drawn) return;
    drawn = wanted;
    const { place, seen, here, thing, past, guesses, marked, value } = look;
    const clues = (seen?.clues ?? []).map((clue) => icon(clue));
    if (seen?.old_smell) clues.push(set(icon("smell"), { "data-old": true }));
    set(element, {
      "aria-label": label(number, look),
      title: look.details,
      "--x": place.x,
      "--y": place.y,
      "data-seen": Boolean(seen),
      "data-clued": clues.length > 0,
      "data-here": here,
      "data-open": look.open,
      "data-thing": thing,
      ...Object.fromEntries(Object.keys(MARKS).map((k) => [`data-${k}`, marked.includes(k)])),
    });
    fill(
      element,
      h(
        "span",
        { class: look.bolting ? "hollow flurry" : "hollow" },
        thing ? icon(thing) : here && !clues.length && icon("you"),
        String(number),
        value && !thing && h("b", { class: "odds", "data-good": value.good }, value.text),
      ),
      clues.length > 0 && h("span", { class: "clues" }, ...clues),
      past.length > 0
        ? h("span", { class: "past" }, past.join(", "))
        : guesses.length > 0 && h("span", { class: "guesses" }, ...guesses.map((g) => icon(g))),
    );
  }

  return { element, draw };
}

/**
 * @param {number} number
 * @param {Look} look
 */
function label(number, { seen, here, open, thing, past, guesses, details, marked }) {
  const parts = [
    `Chamber ${number}`,
    here ? "you are here" : seen ? "visited" : "unvisited",
    open && "a tunnel leads here",
    thing,
    ...(seen?.clues ?? []),
    seen?.old_smell && "old smell",
    ...past,
    ...guesses.map((guess) => `pencilled ${guess}`),
    details,
    ...Object.entries(MARKS).map(([kind, words]) => marked.includes(kind) && words),
  ];
  return parts.filter(Boolean).join(", ");
}
