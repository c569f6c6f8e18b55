// The cave's board: the map, Run and Light, and the pencil.

import { moveFocus } from "../../shell/arrow-keys.js";
import { button, h, loadStyle, pause, set, setText } from "../../shell/dom.js";
import { bringIntoView } from "../../shell/gestures.js";
import { setUsable } from "../../shell/screen.js";
import { caveMap } from "./cave-map.js";
import { numberKeys } from "./number-keys.js";
import { pencil } from "./pencil.js";

await loadStyle(new URL("chamber.css", import.meta.url).href);

const BOLT_STEP_MS = 420;
const AIM =
  "Find the cave's mouth, the only way out. Clues tell of the three chambers next to yours; beware the pit, the bats and the wampus.";

/**
 * @param {Host} host
 * @returns {Board<WampusSketch>}
 */
export function board(host) {
  /** @type {FrameOf<WampusSketch>} */
  let now;
  /** @type {Marks} */
  let marks = {};
  const notes = pencil(host, (held) => {
    set(map.element, { "data-pencil": held });
    if (held) bringIntoView(map.element);
  });
  const map = caveMap(choose, notes.on);
  const typed = numberKeys(host, choose, mayGoOn, notes.held);
  const choices = [
    choice("run", "Run", "Run down a random tunnel"),
    choice("light", "Light", "Light a firecracker"),
  ];
  const flights = h("p", { class: "muted" });

  /**
   * @param {string} move
   * @param {string} label
   * @param {string} name
   */
  function choice(move, label, name) {
    const attributes = {
      class: "button cave-choice",
      value: move,
      "aria-label": name,
      title: name,
    };
    return button(attributes, () => host.input(() => move), label);
  }

  /** @param {number} chamber */
  function choose(chamber) {
    host.input(() => {
      const pencilled = now.scene.places[chamber - 1] && notes.use(chamber);
      return pencilled ? void map.draw(now, marks) : String(chamber);
    });
  }

  /** @param {string} digit */
  function mayGoOn(digit) {
    if (notes.held()) return digit < "3";
    const offered = host.answers?.length ? host.answers : now.moves;
    return offered.some((move) => move !== digit && move[0] === digit);
  }

  return {
    element: map.element,
    controls: choices,
    arrowsMoveFocus: true,
    aside: h("div", { class: "stack" }, notes.element, flights, h("p", { class: "aim" }, AIM)),
    help: "Click a chamber next to yours, or type its number. When you meet the wampus, R runs and L lights a firecracker.",

    async animate({ scene: { path } }) {
      if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
      for (const roost of path.slice(0, -1)) {
        if (host.signal.aborted) return;
        map.draw(now, {}, roost);
        await pause(BOLT_STEP_MS);
      }
    },

    draw(frame) {
      now = frame;
      // A digit typed before a bolt was shown was aimed at another chamber's tunnels.
      if (frame.by_chance || frame.outcome) typed.drop();
      notes.update(frame);
      map.draw(frame, marks);
      for (const way of choices) setUsable(way, frame.moves.includes(way.value));
      const told = aboutFlights(frame.scene);
      setText(flights, told);
      flights.hidden = !told;
    },

    mark(given) {
      marks = given;
      map.draw(now, marks);
      for (const way of choices) set(way, { "data-best": way.value === marks.best });
    },

    describe: ({ moves, scene }) =>
      scene.facing ? "" : `Tunnels lead to ${moves[0]}, ${moves[1]} and ${moves[2]}.`,

    key(key) {
      if (key === "Escape") notes.putDown();
      if (typed.press(key)) return true;
      const move = { r: "run", l: "light" }[key];
      if (move) host.input(() => move);
      const chambers = map.buttons();
      return Boolean(move) || moveFocus(key, chambers, chambers[now.scene.chamber - 1]);
    },
  };
}

/**
 * The key to what a firecracker leaves on the map.
 * @param {WampusSketch} scene
 */
function aboutFlights({ revealed, seen }) {
  const [first, ...later] = revealed?.dens ?? [];
  const sentences = [
    later.length > 0 &&
      `The wampus began in ${first}, and fled along the red tunnels to ${later.join(", then ")}.`,
    seen.some((one) => one?.old_smell) && "A struck-out smell was sensed before he last fled.",
  ];
  return sentences.filter(Boolean).join(" ");
}
