import { moveFocus } from "../../shell/arrow-keys.js";
import { button, fill, h, pause, set, svg } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { numberKeys } from "./numbers.js";
import { pencil } from "./pencil.js";

/** @typedef {WampusSketch} Scene */

const BOLT_STEP = 420;

/**
 * @param {Host} host
 * @returns {Board<Scene>}
 */
export function board(host) {
  const notes = pencil(host);
  const aim = h(
    "p",
    { class: "aim" },
    "Find the cave's mouth, the only way out. Clues tell of the three chambers next to yours; beware the pit, the bats and the wampus.",
  );
  const tunnels = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  const candle = h("div", { class: "candlelight" });
  const chambers = Array.from({ length: 20 }, (_, index) => {
    return button({ class: "chamber" }, () => choose(index + 1));
  });
  const map = h(
    "div",
    { class: "cave" },
    candle,
    set(tunnels, { "aria-hidden": "true" }),
    ...chambers,
  );
  const legend = h("p", { class: "legend" });
  const run = button({ value: "run" }, () => host.input(() => "run"), "Run");
  const light = button({ value: "light" }, () => host.input(() => "light"), "Light");
  /** @type {FrameOf<Scene>} */
  let now;
  /** @type {Marks} */
  let marks = {};
  const typeNumber = numberKeys(choose, standsAlone);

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
    const { x, y } = now.scene.places[chamber - 1];
    set(candle, { "--x": x, "--y": y });
  }

  /** @param {number} chamber */
  function contents(chamber) {
    const { revealed, seen } = now.scene;
    if (!revealed) return seen[chamber - 1]?.met;
    const { mouth, pit, wampus, bats } = revealed;
    const things = Object.entries({ mouth, pit, wampus, bats });
    return things.find(([, where]) => [where].flat().includes(chamber))?.[0];
  }

  function drawChambers() {
    for (const [index, element] of chambers.entries()) {
      const number = index + 1;
      const [name, seen, thing] = [String(number), now.scene.seen[index], contents(number)];
      const here = number === now.scene.chamber;
      const [clues, guesses] = [seen?.clues ?? [], notes.on(number)];
      const label = [
        `Chamber ${number}`,
        here ? "you are here" : seen ? "visited" : "unvisited",
        now.moves.includes(name) && "a tunnel leads here",
        thing,
        ...clues,
        ...guesses.map((guess) => `pencilled ${guess}`),
        marks.details?.[name],
      ];
      set(element, {
        "aria-label": label.filter(Boolean).join(", "),
        "--x": now.scene.places[index].x,
        "--y": now.scene.places[index].y,
        "data-seen": Boolean(seen),
        "data-here": here,
        "data-open": now.moves.includes(name),
        "data-thing": thing,
        "data-best": name === (marks.best ?? marks.piece),
        "data-played": name === marks.played,
      });
      const figure = marks.values?.[name];
      element.title = marks.details?.[name] ?? "";
      fill(
        element,
        h(
          "span",
          { class: "hollow" },
          thing ? icon(thing) : here && icon("you"),
          name,
          figure && h("b", { class: "odds", "data-hopeful": figure.good }, figure.text),
        ),
        h("span", { class: "clues" }, ...clues.map(icon)),
        h("span", { class: "guesses" }, ...guesses.map(icon)),
      );
    }
  }

  function drawTunnels() {
    const { seen, chamber: here } = now.scene;
    const paths = now.scene.tunnels.map(({ ends, path }) => {
      const open = ends.includes(here) && ends.some((end) => now.moves.includes(String(end)));
      const kind = open ? "open" : ends.every((end) => seen[end - 1]) ? "known" : "";
      return svg("path", { d: path, class: `tunnel ${kind}` });
    });
    fill(tunnels, ...paths);
  }

  return {
    element: h("div", { class: "cavern" }, map, legend),
    controls: [run, light],
    arrowsMoveFocus: true,
    aside: h("div", { class: "stack" }, notes.element, aim),
    help: "Click a chamber next to yours, or type its number. When you meet the wampus, R runs and L lights a firecracker.",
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
      const { chamber, facing, key } = frame.scene;
      now = frame;
      drawTunnels();
      drawChambers();
      moveCandle(chamber);
      set(map, { "data-revealed": Boolean(frame.outcome) });
      for (const way of [run, light]) set(way, { "aria-disabled": String(!facing) });
      notes.element.hidden = host.readOnly || Boolean(frame.outcome);
      fill(
        legend,
        ...key.map(({ clue, source }) => h("span", {}, icon(clue), `${clue}: ${source} near`)),
      );
    },

    mark(given) {
      marks = given;
      drawChambers();
      for (const way of [run, light]) set(way, { "data-best": way.value === marks.best });
    },

    describe: ({ moves, scene }) =>
      scene.facing ? "" : `Tunnels lead to ${moves[0]}, ${moves[1]} and ${moves[2]}.`,

    key(key) {
      const move = { r: "run", l: "light" }[key];
      if (key === "Escape") notes.putDown();
      if (typeNumber(key)) return true;
      if (move) host.input(() => move);
      const here = chambers[now.scene.chamber - 1];
      return Boolean(move) || moveFocus(key, chambers, here);
    },
  };
}
