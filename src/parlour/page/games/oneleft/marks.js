// What the coach points at on the peg board. Each kind has its own shape as well as its colour.

import { fill, h, set, svg } from "../../shell/dom.js";

/**
 * @typedef {object} Layers
 * @property {Map<string, PegSquare>} places
 * @property {Map<string, HTMLElement>} buttons
 * @property {Element} below Under the pegs.
 * @property {Element} above
 * @property {HTMLElement} badges
 */

/**
 * @param {Marks} marks
 * @param {Layers} layers
 */
export function drawMarks(marks, { places, buttons, below, above, badges }) {
  const { piece, best, played, group, helpers, trouble, values = {}, colours = {} } = marks;
  /** @param {string[]} names */
  const at = (names = []) => names.flatMap((name) => places.get(name) ?? []);
  /** The two ends of a jump, or a single hole. */
  const ends = (key = "") => at(key.split("-"));

  for (const [name, square] of buttons) {
    const said = described(marks, name);
    set(square, { "data-best": name === (ends(best)[0]?.name ?? piece), "aria-description": said });
    set(square, {
      title: marks.details?.[name],
      "data-colour": name in colours && colours[name] + 1,
    });
  }
  fill(below, ...outline(at(group)));
  fill(
    above,
    ...at(helpers).map(({ x, y }) => circle("helper", x, y, 0.45)),
    ...at(trouble).map(({ x, y }) => circle("trouble", x, y, 0.44)),
    arrow(ends(played), "played"),
    arrow(ends(best), "best"),
  );
  fill(
    badges,
    ...at(trouble).map(({ x, y }) => badge("trouble", x - 0.29, y + 0.29, "×")),
    ...Object.entries(values).map(([key, value]) => valueBadge(ends(key), value)),
  );
}

/** @param {PegSquare} place */
export function targetMark({ x, y }) {
  const ticks = svg("path", { d: "M2 2l5 5m26 26l5 5m0-36l-5 5m-26 26l-5 5" });
  const sight = svg("svg", { viewBox: "0 0 40 40" }, circle("", 20, 20, 18), ticks);
  return h("div", { class: "peg-target", "aria-hidden": "true", "--x": x, "--y": y }, sight);
}

/**
 * The marks on a hole, for those who cannot see them.
 * @param {Marks} marks
 * @param {string} hole
 */
function described({ group, helpers, trouble, values, colours, details }, hole) {
  const words = [
    group?.includes(hole) && "outlined",
    helpers?.includes(hole) && "helper",
    trouble?.includes(hole) && "marked as trouble",
    colours && hole in colours && `colour ${colours[hole] + 1}`,
    values?.[hole] && `counts ${values[hole].text}`,
    details?.[hole],
  ];
  return words.filter(Boolean).join(", ") || null;
}

/**
 * One shape round them all: thick lines join neighbours, and a thinner copy leaves only the edge.
 * @param {PegSquare[]} members
 */
function outline(members) {
  const has = (/** @type {number} */ x, /** @type {number} */ y) =>
    members.some((member) => member.x === x && member.y === y);
  const lines = members.flatMap((a) =>
    members
      .filter((b) => {
        const apart = Math.hypot(a.x - b.x, a.y - b.y);
        // The diagonal fills the middle of a block of four.
        return apart < 1.2 || (apart < 1.5 && has(a.x, b.y) && has(b.x, a.y));
      })
      .map((b) => `M${a.x} ${a.y}L${b.x} ${b.y}`),
  );
  const parts = lines.length ? ["group-edge", "group"] : [];
  return parts.map((part) => svg("path", { class: part, d: lines.join("") }));
}

/**
 * @param {PegSquare[]} jump
 * @param {number} share How far along it.
 */
function along([from, to], share) {
  return [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
}

/**
 * @param {PegSquare[]} jump
 * @param {string} kind
 */
function arrow(jump, kind) {
  if (jump.length !== 2) return null;
  const [[x, y], [tipX, tipY]] = [along(jump, 0.12), along(jump, 0.86)];
  const [dx, dy] = [(tipX - x) / 8, (tipY - y) / 8];
  const head = `M${tipX - dx - dy} ${tipY - dy + dx}L${tipX} ${tipY}l${dy - dx} ${-dx - dy}`;
  const shaft = svg("path", { d: `M${x} ${y}L${tipX} ${tipY}` });
  return svg("g", { class: kind }, shaft, svg("path", { d: head }));
}

/**
 * @param {PegSquare[]} ends A hole, or a jump.
 * @param {{text: string, good: boolean}} value
 */
function valueBadge(ends, { text, good }) {
  const [from, to] = ends;
  if (!from) return null;
  if (!to) return set(badge("", from.x + 0.27, from.y + 0.27, text), { "data-good": good });
  const [x, y] = along(ends, 0.74);
  const turn = `${Math.atan2(to.y - y, to.x - x)}rad`;
  return set(badge("on-jump", x, y, text), { "data-good": good, "--turn": turn });
}

/**
 * @param {string} kind
 * @param {number} x
 * @param {number} y
 * @param {string} text
 */
function badge(kind, x, y, text) {
  return h("span", { class: kind, "--x": x, "--y": y }, text);
}

/**
 * @param {string} kind
 * @param {number} cx
 * @param {number} cy
 * @param {number} r
 */
function circle(kind, cx, cy, r) {
  return svg("circle", { class: kind, cx, cy, r });
}
