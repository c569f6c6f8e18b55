import { ARROWS } from "../../shell/arrow-keys.js";
import { button, fill, h, set } from "../../shell/dom.js";

/** @typedef {LettersSketch} Scene */

/**
 * @param {Host} host
 * @returns {Board<Scene>}
 */
export function board(host) {
  const element = h("div", { class: "trays" });
  const aim = h("div", { class: "goal", "aria-hidden": "true" });
  const words =
    "Slide the letters into reading order, with the asterisk last. Click a tile, type its letter or use the arrows.";
  /** @type {{group: HTMLElement, note: HTMLElement, tiles: Map<string, HTMLElement>}[]} */
  let trays = [];
  /** @type {FrameOf<Scene>} */
  let now;

  /**
   * @param {Scene} scene
   * @param {number} seat
   */
  function tray({ goal, width, grids }, seat) {
    const tiles = new Map(
      [...goal].map((letter) => {
        const face = h("span", {}, letter === "*" ? "" : letter);
        const tile = button({ class: "tile" }, () => host.input(() => click(seat, letter)), face);
        return [letter, letter === "*" ? h("div", { class: "tile gap", role: "img" }, face) : tile];
      }),
    );
    const note = h("small");
    const race = grids.length > 1;
    const name = race && h("p", { class: "racer" }, h("b", {}, host.names[seat]), note);
    const grid = h("div", { class: "tray" }, h("div", {}, ...tiles.values()));
    const label = race ? `Player ${seat + 1}` : "Grid";
    set(element, { "--columns": width, "--rows": goal.length / width, "--trays": grids.length });
    return {
      group: h("div", { role: "group", "aria-label": label, tabindex: -1 }, name, grid),
      note,
      tiles,
    };
  }

  /**
   * @param {number} seat
   * @param {string} letter
   */
  function click(seat, letter) {
    if (seat === now.turn - 1 || now.outcome) return letter;
    host.say(`That is the other grid; it is ${host.names[now.turn - 1]}'s entry.`);
    return null;
  }

  /** @param {[number, number]} direction The way a tile should slide into the gap. */
  function slide([right, down]) {
    const { grids, width } = now.scene;
    const cells = grids[now.turn - 1];
    const gap = cells.indexOf("*");
    const column = (gap % width) - right;
    const tile = column >= 0 && column < width && cells[gap - right - down * width];
    if (!tile) host.say("No tile can slide that way.");
    return tile || null;
  }

  /** @param {number} seat */
  function standing(seat) {
    if (now.scene.resigned[seat]) return "Resigned";
    if (now.scene.grids[seat] === now.scene.goal) return "Solved";
    if (now.outcome) return "Unsolved";
    if (host.readOnly) return seat === now.turn - 1 ? "To move" : "Opponent";
    return seat === now.turn - 1 ? "Your entry" : seat < now.turn - 1 ? "Entered" : "Waiting";
  }

  return {
    element,
    aside: h("div", { class: "aim" }, aim, h("p", {}, words)),
    help: "Click a tile, type its letter, or press the arrow for the way it should slide.",

    draw(frame) {
      now = frame;
      const { grids, goal, width } = frame.scene;
      if (trays.length !== grids.length) {
        trays = grids.map((_, seat) => tray(frame.scene, seat));
        fill(element, ...trays.map(({ group }) => group));
        fill(set(aim, { "--columns": width }), ...[...goal].map((letter) => h("span", {}, letter)));
      }
      for (const [seat, { group, note, tiles }] of trays.entries()) {
        const active = seat === frame.turn - 1 && !frame.outcome;
        set(group, { "data-active": active, "data-solved": grids[seat] === goal });
        fill(note, standing(seat));
        // A focus ring left on player 1's tile would give the entry away.
        const racing = grids.length > 1 && element.contains(document.activeElement);
        if (active && racing) group.focus({ preventScroll: true });
        for (const [letter, tile] of tiles) {
          const cell = grids[seat].indexOf(letter);
          const [x, y] = [cell % width, Math.floor(cell / width)];
          const free = active && frame.moves.includes(letter);
          const name = `${letter === "*" ? "Asterisk" : letter}, row ${y + 1}, column ${x + 1}`;
          set(tile, { "--x": x, "--y": y, "data-home": goal[cell] === letter, "data-free": free });
          set(tile, { "aria-label": free ? `${name}, can move` : name });
        }
      }
    },

    mark({ best, played, values = {} }) {
      for (const [seat, { tiles }] of trays.entries()) {
        for (const [letter, tile] of tiles) {
          const mine = seat === now.turn - 1;
          set(tile, {
            "data-best": mine && letter === best,
            "data-played": mine && letter === played,
            "data-value": mine && values[letter]?.text,
          });
        }
      }
    },

    describe({ players, turn, moves }, move) {
      const choices = `${moves.slice(0, -1).join(", ")} or ${moves.at(-1)}`;
      if (players > 1) return `${host.names[turn - 1]}'s entry: ${choices}.`;
      return `${move ? `${move} moved.` : "Slide the letters into order."} You can move ${choices}.`;
    },

    key(key) {
      if (ARROWS[key]) host.input(() => slide(ARROWS[key]));
      else if (/^[a-z]$/i.test(key)) host.input(() => key.toUpperCase());
      else return false;
      return true;
    },
  };
}
