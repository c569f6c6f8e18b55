import { button, fill, h, pause, set, svg } from "../dom.js";
import { icon } from "../icons.js";
import { moveFocus } from "./arrows.js";
import { place, tunnelPath } from "./cave-map.js";
import { numberKeys } from "./numbers.js";
import { oddsSwitch, percent } from "./odds.js";
import { pencil } from "./pencil.js";

/**
 * @typedef {object} Scene
 * @property {string} cave
 * @property {number} chamber
 * @property {number} firecrackers
 * @property {boolean} facing
 * @property {({clues: string[], met: string | null} | null)[]} seen
 * @property {number[]} path
 * @property {string[]} story
 * @property {number[][]} tunnels
 * @property {Record<string, number | number[]> | null} revealed
 */

const SOURCES = { draft: "mouth", smell: "wampus", rustle: "bats", echo: "pit" };
const THINGS = Object.values(SOURCES);
const BOLT_STEP = 420;

/**
 * @param {Host} host
 * @returns {Board<Scene>}
 */
export function wampus(host) {
  const notes = pencil(host);
  const oddsOf = oddsSwitch(drawChambers);
  const aim = h(
    "p",
    { class: "aim" },
    "Find the cave's mouth, the only way out. Clues tell of the three chambers next to yours; beware the pit, the bats and the wampus.",
  );
  const tunnels = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  const candle = h("div", { class: "candlelight" });
  const chambers = Array.from({ length: 20 }, (_, index) => {
    const [x, y] = place(index + 1);
    return button({ class: "chamber", "--x": x, "--y": y }, () => choose(index + 1));
  });
  const map = h(
    "div",
    { class: "cave" },
    candle,
    set(tunnels, { "aria-hidden": "true" }),
    ...chambers,
  );
  const legend = h("p", { class: "legend" });
  const run = option("run", "Run", "down a random tunnel");
  const light = option("light", "Light a firecracker", "he flees next door");
  const choice = h("div", { class: "controls dilemma" }, run, light);
  const log = h("ol", { class: "story", tabindex: 0, "aria-label": "The story so far" });
  /** @type {Frame<Scene>} */
  let now;
  /** @type {Marks} */
  let marks = {};
  const typeNumber = numberKeys(choose, standsAlone);

  /**
   * @param {string} move
   * @param {string} label
   * @param {string} about
   */
  function option(move, label, about) {
    return button({ value: move }, () => host.input(() => move), label, h("small", {}, about));
  }

  /** @param {number} chamber */
  function choose(chamber) {
    host.input(() =>
      chambers[chamber - 1] && notes.use(chamber) ? void drawChambers() : String(chamber),
    );
  }

  /** @param {string} digit */
  function standsAlone(digit) {
    const longer = notes.held() || now.moves.some((move) => move !== digit && move[0] === digit);
    if (longer) host.say(`Chamber ${digit}… type the next digit, or Enter.`);
    return !longer;
  }

  /** @param {number} chamber */
  function moveCandle(chamber) {
    const [x, y] = place(chamber);
    set(candle, { "--x": x, "--y": y });
  }

  /** @param {number} chamber */
  function contents(chamber) {
    const { revealed, seen } = now.scene;
    if (!revealed) return seen[chamber - 1]?.met;
    return THINGS.find((thing) => [revealed[thing]].flat().includes(chamber));
  }

  function drawChambers() {
    for (const [index, element] of chambers.entries()) {
      const number = index + 1;
      const [name, seen, thing] = [String(number), now.scene.seen[index], contents(number)];
      const here = number === now.scene.chamber;
      const [clues, guesses] = [seen?.clues ?? [], notes.on(number)];
      const odds = THINGS.flatMap((kind) => {
        const chance = marks.facts?.odds?.[kind][index];
        return chance && kind !== thing ? [{ kind, chance: percent(chance) }] : [];
      });
      const label = [
        `Chamber ${number}`,
        here ? "you are here" : seen ? "visited" : "unvisited",
        now.moves.includes(name) && "a tunnel leads here",
        thing,
        ...clues,
        ...guesses.map((guess) => `pencilled ${guess}`),
        ...odds.map(({ kind, chance }) => `${kind} ${chance}`),
      ];
      set(element, {
        "aria-label": label.filter(Boolean).join(", "),
        "data-seen": Boolean(seen),
        "data-here": here,
        "data-open": now.moves.includes(name),
        "data-thing": thing,
        "data-best": name === (marks.best ?? marks.piece),
        "data-played": name === marks.played,
      });
      const chance = marks.facts?.odds && !thing ? oddsOf.chance(marks.facts.odds, index) : null;
      const figure = chance !== null && (chance > 0 || !seen) && percent(chance);
      const hopeful = oddsOf.hopeful() === Boolean(chance);
      element.title = odds.map(({ kind, chance }) => `${kind} ${chance}`).join(", ");
      fill(
        element,
        h(
          "span",
          { class: "hollow" },
          thing ? icon(thing) : here && icon("you"),
          name,
          figure && h("b", { class: "odds", "data-hopeful": hopeful }, figure),
        ),
        h("span", { class: "clues" }, ...clues.map(icon)),
        h("span", { class: "guesses" }, ...guesses.map(icon)),
      );
    }
  }

  function drawTunnels() {
    const { seen, chamber: here } = now.scene;
    const paths = now.scene.tunnels.flatMap((ends, index) =>
      ends.map((end) => {
        const open = now.moves.includes(
          String(index + 1 === here ? end : end === here && index + 1),
        );
        const kind = open ? "open" : seen[index] && seen[end - 1] ? "known" : "";
        const d = tunnelPath(index + 1, end);
        return end > index && svg("path", { d, class: `tunnel ${kind}` });
      }),
    );
    fill(tunnels, ...paths);
  }

  return {
    element: h("div", { class: "cavern" }, map, legend),
    choice,
    aside: h("div", { class: "stack" }, oddsOf.element, notes.element, aim, log),
    overlay: "Odds",
    controls:
      "Click a chamber next to yours, or type its number. When you meet the wampus, R runs and L lights a firecracker.",
    figure: percent,
    explain: () =>
      "Each chamber shows its exact chance of holding a hazard, from what you have seen alone. Switch below for the pit, bats, wampus or mouth.",

    async animate({ scene: { path } }) {
      if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
      for (const chamber of path.slice(0, -1)) {
        const element = chambers[chamber - 1];
        for (const other of chambers)
          set(other, { "data-here": other === element, "data-open": false });
        set(element, { "data-thing": "bats" });
        fill(element, h("span", { class: "hollow flurry" }, icon("bats"), String(chamber)));
        moveCandle(chamber);
        await pause(BOLT_STEP);
      }
    },

    draw(frame) {
      const { cave, chamber, facing, story } = frame.scene;
      const choosing = choice.contains(document.activeElement);
      now = frame;
      drawTunnels();
      drawChambers();
      moveCandle(chamber);
      set(map, { "data-revealed": Boolean(frame.outcome) });
      choice.hidden = !facing || Boolean(frame.outcome);
      if (facing) choice.scrollIntoView({ block: "nearest" });
      notes.element.hidden = host.reviewing || Boolean(frame.outcome);
      aim.hidden = frame.score > 0;
      log.hidden = !aim.hidden && !frame.outcome;
      if (choosing && !facing) chambers[chamber - 1].focus();
      const sensed = Object.entries(SOURCES).slice(0, cave === "fair" ? 4 : 2);
      fill(
        legend,
        ...sensed.map(([clue, thing]) => h("span", {}, icon(clue), `${clue}: ${thing} near`)),
      );
      fill(log, ...story.map((line) => h("li", { class: !/[a-z]/.test(line) && "clue" }, line)));
      log.scrollTop = log.scrollHeight;
    },

    mark(given) {
      marks = given;
      oddsOf.element.hidden = !marks.facts;
      drawChambers();
      for (const way of [run, light]) set(way, { "data-best": way.value === marks.best });
    },

    stats: ({ score, scene }) => [
      ["Tunnels", score],
      ["Firecrackers", scene.firecrackers],
    ],

    describe: ({ moves, scene }) =>
      scene.facing ? "" : `Tunnels lead to ${moves[0]}, ${moves[1]} and ${moves[2]}.`,

    key(event) {
      const move = { r: "run", l: "light" }[event.key.toLowerCase()];
      if (event.key === "Escape") notes.putDown();
      if (typeNumber(event.key)) return true;
      if (move) host.input(() => move);
      const here = chambers[now.scene.chamber - 1];
      return Boolean(move) || (event.target !== log && moveFocus(event, chambers, here));
    },
  };
}
