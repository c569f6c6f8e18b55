// The three games in miniature, for the home page.

import { place, tunnelPath } from "./boards/cave-map.js";
import { svg } from "./dom.js";

/** @param {Node[]} parts */
function picture(parts) {
  return svg("svg", { viewBox: "0 0 100 100", class: "picture", "aria-hidden": "true" }, ...parts);
}

function letters() {
  const tiles = [..."DHCBF*AEG"].flatMap((letter, cell) => {
    const [x, y] = [7 + (cell % 3) * 29.5, 7 + Math.floor(cell / 3) * 29.5];
    if (letter === "*") return [svg("text", { x: x + 13.5, y: y + 25, class: "star" }, letter)];
    return [
      svg("rect", { x, y, width: 27, height: 27, rx: 4, class: "ivory" }),
      svg("text", { x: x + 13.5, y: y + 19.5 }, letter),
    ];
  });
  return picture([
    svg("rect", { x: 2, y: 2, width: 96, height: 96, rx: 8, class: "wood" }),
    ...tiles,
  ]);
}

function wampus() {
  const rings = [
    [1, 2, 3, 4, 5, 1, 8, 9, 10, 11, 12, 13, 14, 15, 6, 7, 8],
    [7, 17, 18, 19, 20, 16, 17],
    ...[
      [2, 10],
      [3, 12],
      [4, 14],
      [5, 6],
      [9, 18],
      [11, 19],
      [13, 20],
      [15, 16],
    ],
  ];
  const walked = [5, 1, 8, 9, 18];
  const trace = (/** @type {number[]} */ stops) =>
    stops
      .slice(1)
      .map((stop, index) => tunnelPath(stops[index], stop))
      .join("");
  const chambers = Array.from({ length: 20 }, (_, index) => {
    const [cx, cy] = place(index + 1);
    const kind = index + 1 === 18 ? "candle" : walked.includes(index + 1) ? "lit" : "unlit";
    return svg("circle", { cx, cy, r: 4.4, class: kind });
  });
  return picture([
    svg("path", { d: rings.map(trace).join(""), class: "tunnel" }),
    svg("path", { d: trace(walked), class: "tunnel known" }),
    ...chambers,
  ]);
}

function oneleft() {
  const rows = ["  ooo  ", "  o.o  ", "ooo.ooo", "ooooooo", "ooooooo", "  ooo  ", "  ooo  "];
  const holes = rows.flatMap((row, y) =>
    [...row].flatMap((square, x) => {
      const at = { cx: 12.5 + x * 12.5, cy: 12.5 + y * 12.5 };
      const look = square === "o" ? { r: 4.6, class: "marble" } : { r: 2.6, class: "socket" };
      return square === " " ? [] : [svg("circle", { ...at, ...look })];
    }),
  );
  const corners = [6, 69].flatMap((x) =>
    [6, 69].map((y) => svg("rect", { x, y, width: 25, height: 25, rx: 4, fill: "#fff" })),
  );
  const wood = svg("rect", { x: 2, y: 2, width: 96, height: 96, rx: 8, class: "wood" });
  return picture([wood, ...corners, ...holes]);
}

/** @type {Record<string, () => Element>} */
export const PICTURES = { letters, wampus, oneleft };
