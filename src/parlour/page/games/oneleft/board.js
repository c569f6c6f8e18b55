import { moveFocus } from "../../shell/arrow-keys.js";
import { button, counted, fill, h, set, svg } from "../../shell/dom.js";
import { enableDrag } from "./drag.js";

/** @typedef {PegSquare} Square */
/** @typedef {OneLeftSketch} Scene */

/**
 * @param {Host} host
 * @returns {Board<Scene>}
 */
export function board(host) {
  const squares = h("div", { class: "squares", role: "group", "aria-label": "Pegs and holes" });
  const arrows = svg("svg", { class: "arrows", "aria-hidden": "true" });
  const values = h("div", { class: "values", "aria-hidden": "true" });
  const element = h("div", { class: "pegboard" }, squares);
  /** @type {Map<string, HTMLElement>} */
  const holes = new Map();
  /** @type {Map<string, Square>} */
  const places = new Map();
  /** @type {FrameOf<Scene>} */
  let now;
  /** @type {string | null} */
  let picked = null;
  let dragged = false;

  /** @param {Scene} scene */
  function build(scene) {
    const left = Math.min(...scene.holes.map(({ x }) => x));
    const side = Math.max(...scene.holes.map(({ y }) => y)) + 1;
    for (const { name, x, y } of scene.holes) {
      const attributes = { class: "hole", "data-hole": name, "--x": x - left, "--y": y };
      const parts = [h("span", { class: "peg" }), h("small", { "aria-hidden": "true" }, name)];
      holes.set(
        name,
        button(attributes, () => host.input(() => click(name)), ...parts),
      );
      places.set(name, { name, x: x - left, y });
    }
    const white = new Set(scene.forbidden.map(({ x, y }) => `${x},${y}`));
    const corners = scene.forbidden.map(({ name, x, y }) => {
      // A square is rounded where it ends its white patch.
      const rounding = [
        [-1, -1],
        [1, -1],
        [1, 1],
        [-1, 1],
      ].map(([right, down]) =>
        white.has(`${x + right},${y}`) || white.has(`${x},${y + down}`) ? "0" : "18%",
      );
      const corner = h("div", { class: "corner", "data-hole": name, "--x": x, "--y": y });
      set(corner, { "--rounding": rounding.join(" ") });
      corner.addEventListener("click", () => host.input(() => click(name)));
      return corner;
    });
    set(element, { "--side": side, "data-board": scene.board });
    set(arrows, { viewBox: `-0.5 -0.5 ${side} ${side}` });
    fill(squares, ...corners, ...holes.values(), arrows, values);
    for (const [index, hole] of [...holes.values()].entries()) hole.tabIndex = index ? -1 : 0;
  }

  /** @param {string | null} hole */
  function pick(hole) {
    picked = hole;
    for (const [name, square] of holes) {
      const landing = now.moves.includes(`${hole}-${name}`);
      set(square, { "aria-pressed": name === hole && "true", "data-landing": landing });
    }
  }

  /** @param {string} name */
  function click(name) {
    const peg = now.scene.holes.find((hole) => hole.name === name)?.peg;
    if (now.outcome) {
      host.say("This game has ended.");
    } else if (peg) {
      pick(picked === name ? null : name);
      const landings = now.moves.filter((move) => move.startsWith(name)).map((m) => m.slice(3));
      const ways = landings.length ? `It can land in ${landings.join(" or ")}.` : "It has no jump.";
      host.say(picked ? `${name} picked. ${ways}` : `${name} put down.`);
    } else if (picked) {
      return `${picked}-${name}`;
    } else {
      host.say(
        holes.has(name) ? "Pick a peg first, then a hole." : "The white corners are forbidden.",
      );
    }
    return null;
  }

  /**
   * @param {string} move
   * @param {number} share How far along the jump.
   */
  function along(move, share) {
    const [from, to] = move.split("-").map((name) => places.get(name) ?? { x: 0, y: 0 });
    return [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
  }

  /**
   * @param {string} move
   * @param {string} kind
   */
  function arrow(move, kind) {
    const [[x, y], [tipX, tipY]] = [along(move, 0.12), along(move, 0.86)];
    const [dx, dy] = [(tipX - x) / 8, (tipY - y) / 8];
    const head = `M${tipX - dx - dy} ${tipY - dy + dx}L${tipX} ${tipY}l${dy - dx} ${-dx - dy}`;
    const shaft = svg("path", { d: `M${x} ${y}L${tipX} ${tipY}` });
    return svg("g", { class: kind }, shaft, svg("path", { d: head }));
  }

  squares.addEventListener("focusin", ({ target }) => {
    // The board is one stop for the Tab key; the arrows move within it.
    for (const hole of holes.values()) hole.tabIndex = hole === target ? 0 : -1;
  });
  enableDrag(
    squares,
    (from) => host.input(() => void pick(from)),
    (from, to) => {
      dragged = true;
      host.input(() => `${from}-${to}`);
    },
  );

  return {
    element,
    aside: h(
      "p",
      { class: "aim" },
      "Jump a peg over its neighbour into the hole beyond, and the neighbour is gone. Try to leave just one. Finish ends the game at any time.",
    ),
    arrowsMoveFocus: true,
    help: "Click a peg and then a hole, or drag it there. With the keyboard, the arrows move about the board, Enter picks and lands, and Escape puts a peg down.",

    async animate({ scene }) {
      const changed = scene.holes.filter((hole, index) => hole.peg !== now.scene.holes[index].peg);
      const [from, to] = changed[0]?.peg ? [changed[2], changed[0]] : [changed[0], changed[2]];
      const still = dragged || matchMedia("(prefers-reduced-motion: reduce)").matches;
      dragged = false;
      if (!from || still) return;
      const [x, y] = [(from.x - to.x) * 100, (from.y - to.y) * 100];
      const hop = [
        { translate: `${x}% ${y}%`, zIndex: 2 },
        { translate: `${x / 2}% ${y / 2}%`, scale: 1.25, zIndex: 2 },
        { translate: "0 0", zIndex: 2 },
      ];
      holes.get(to.name)?.firstElementChild?.animate(hop, { duration: 190, easing: "ease-out" });
    },

    draw(frame) {
      now = frame;
      if (!holes.size) build(frame.scene);
      for (const { name, peg } of frame.scene.holes) {
        const hole = holes.get(name);
        const label = `${name}, ${peg ? "peg" : "empty"}`;
        if (hole) set(hole, { "aria-label": label, "data-peg": peg });
      }
      set(element, { "data-stuck": !frame.moves.length && !frame.outcome });
      pick(null);
    },
    mark({ piece, best, played, values: figures }) {
      for (const [name, hole] of holes) {
        set(hole, { "data-best": name === (best?.slice(0, 2) ?? piece) });
      }
      set(element, { "data-labelled": Boolean(piece || played || figures) });
      fill(arrows, played && arrow(played, "played"), best && arrow(best, "best"));
      const badges = Object.entries(figures ?? {}).map(([move, left]) => {
        const [x, y] = along(move, 0.74);
        const [toX, toY] = along(move, 1);
        const turn = `${Math.atan2(toY - y, toX - x)}rad`;
        const look = { "--x": x, "--y": y, "--turn": turn, "data-top": left.good };
        return h("span", look, left.text);
      });
      fill(values, ...badges);
    },

    describe({ score, moves }, move) {
      if (!moves.length) return "";
      const lead = move ? `${move}:` : "Click a peg, then the hole it should jump to.";
      return `${lead} ${counted(score, "peg")} left.`;
    },

    key(key) {
      if (key === "Escape") host.input(() => void pick(null));
      const pieces = [...holes.values()];
      const stop = pieces.find((hole) => hole.tabIndex === 0);
      return moveFocus(key, pieces, stop);
    },
  };
}
