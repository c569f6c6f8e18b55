// The review's graph: what was still possible after each move. Higher on the graph is better.

import { set, svg } from "./dom.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [340, 150, 38, 12, 14, 26];

/**
 * @param {Step[]} steps
 * @param {string} measure
 * @param {(value: number) => string} figure
 * @param {(index: number) => void} onPick
 */
export function graph(steps, measure, figure, onPick) {
  const values = [steps[0]?.verdict.before ?? 0, ...steps.map((step) => step.verdict.after)];
  const best = Math.min(...values);
  const worst = Math.max(...values);
  const stride = (WIDTH - LEFT - RIGHT) / Math.max(steps.length, 1);
  const floor = HEIGHT - BOTTOM;
  const x = (/** @type {number} */ index) => LEFT + index * stride;
  const y = (/** @type {number} */ value) =>
    TOP + ((value - best) / (worst - best || 1)) * (floor - TOP - 14);
  const line = values.map((value, index) => `${x(index)},${y(value)}`).join(" ");

  const levels = [...new Set([best, worst])].flatMap((value) => [
    svg("line", { class: "rule", x1: LEFT, x2: WIDTH - RIGHT, y1: y(value), y2: y(value) }),
    svg("text", { x: LEFT - 6, y: y(value) + 4, "text-anchor": "end" }, figure(value)),
  ]);
  const marks = steps.map(({ verdict }, index) => {
    const d = `M${x(index + 1)} ${y(verdict.after) - 6}l6 6-6 6-6-6z`;
    return verdict.better && svg("path", { class: "slip", d });
  });
  const cursor = svg("line", { class: "cursor", y1: TOP - 10, y2: floor });
  const wrong = steps.filter((step) => step.verdict.better).map((step) => step.number);
  const label = `Graph: ${measure}, from ${figure(values[0])} to ${figure(values[steps.length])}. ${
    wrong.length ? `Mistakes at moves ${wrong.join(", ")}.` : "No mistakes found."
  }`;
  const element = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    svg("polygon", { points: `${LEFT},${floor} ${line} ${x(steps.length)},${floor}` }),
    ...levels,
    svg("polyline", { points: line }),
    cursor,
    ...marks,
    svg("text", { x: LEFT, y: HEIGHT - 8 }, "start"),
    svg("text", { x: WIDTH - RIGHT, y: HEIGHT - 8, "text-anchor": "end" }, `move ${steps.length}`),
  );
  element.addEventListener("click", (event) => {
    const box = element.getBoundingClientRect();
    onPick(Math.round((((event.clientX - box.left) / box.width) * WIDTH - LEFT) / stride) - 1);
  });

  /** @param {number} index */
  function moveCursor(index) {
    const at = x(Math.min(index + 1, steps.length));
    set(cursor, { x1: at, x2: at });
  }
  return { element, moveCursor };
}
