import { button, fill, h, pause, set, svg } from "../dom.js";
import { icon } from "../icons.js";
import { moveFocus } from "./arrows.js";
import { place, tunnelPath } from "./cave-map.js";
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

/** @param {number} chance Never rounded to a certainty that it is not. */
function percent(chance) {
  const whole = Math.round(chance * 100);
  if (chance > 0 && whole === 0) return "<1%";
  return chance < 1 && whole === 100 ? ">99%" : `${whole}%`;
}

/**
 * @param {Host} host
 * @returns {Board<Scene>}
 */
export function wampus(host) {
  const notes = pencil(host);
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
  let digits = "";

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
    host.input(() => (notes.use(chamber) ? void drawChambers() : String(chamber)));
  }

  /** @param {string} key A digit, or Enter to settle between 1 and 12. */
  function type(key) {
    const typed = key === "Enter" ? digits : digits + key;
    const unsettled = key !== "Enter" && now.moves.some((m) => m !== typed && m.startsWith(typed));
    digits = unsettled ? typed : "";
    if (unsettled) host.say(`Chamber ${typed}… type the next digit, or Enter.`);
    return unsettled ? null : typed;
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
      const chances = odds.map(({ kind, chance }) => h("span", {}, icon(kind), chance));
      fill(
        element,
        h("span", { class: "hollow" }, thing ? icon(thing) : here && icon("you"), name),
        h("span", { class: "clues" }, ...clues.map(icon)),
        h("span", { class: "guesses" }, ...guesses.map(icon)),
        h("span", { class: "odds" }, ...chances),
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
    aside: h("div", { class: "stack" }, notes.element, log),
    overlay: "Odds",
    controls:
      "Click a chamber next to yours, or type its number. When you meet the wampus, R runs and L lights a firecracker.",
    figure: percent,
    explain: () => "The map shows the exact odds of each thing, from what you have seen alone.",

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
      [now, marks, digits] = [frame, {}, ""];
      drawTunnels();
      drawChambers();
      moveCandle(chamber);
      set(map, { "data-revealed": Boolean(frame.outcome) });
      choice.hidden = !facing || Boolean(frame.outcome);
      if (facing) choice.scrollIntoView({ block: "nearest" });
      notes.element.hidden = Boolean(frame.outcome);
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
      const { key } = event;
      const move = { r: "run", l: "light" }[key.toLowerCase()];
      if (key === "Escape") notes.putDown();
      const typing =
        /^\d$/.test(key) || (key === "Enter" && (digits || event.target === document.body));
      if (move || typing) host.input(() => move ?? type(key));
      return Boolean(move || typing) || moveFocus(event, chambers, chambers[now.scene.chamber - 1]);
    },
  };
}
