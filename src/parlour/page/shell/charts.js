// The histogram of gamestat.txt, and the chart of one figure from game to game.

import { across, chart, loadChartStyle, ticks, up } from "./charts-frame.js";
import { fill, h, svg } from "./dom.js";
import { tellRefusal } from "./service.js";

const FEWEST_BARS = 12;
const styled = loadChartStyle();

/**
 * For a game's end: it fills itself in, and then scrolls into view.
 * @param {Visit} visit
 */
export function histogram(visit) {
  const place = h("div");
  Promise.all([visit.call("histogram", {}), styled])
    .then(([tally]) => {
      fill(place, histogramOf(tally));
      // No further than the picture needs, so that the result's buttons move as little as may be.
      (place.querySelector(".chart") ?? place).scrollIntoView({ block: "nearest" });
    })
    .catch(tellRefusal);
  return place;
}

/**
 * The picture, with its figures as text.
 * @param {Histogram} tally
 * @param {string} note
 */
export function histogramOf(tally, note = "") {
  const { bars, summary, warnings, file } = tally;
  const counts = bars.map(({ text }) => text).join("; ");
  const words = h(
    "div",
    { class: "stack" },
    h("p", {}, summary),
    ...warnings.map((warning) => h("p", { class: "refusal" }, warning)),
    counts && h("p", { class: "muted" }, `${counts}.`),
    note && h("p", { class: "muted" }, note),
    h(
      "p",
      { class: "muted" },
      "Results are kept in ",
      file ? h("code", {}, file) : "this browser.",
    ),
  );
  const picture = counts && barChart(tally, `Histogram of pegs left. ${counts}.`);
  return h("div", { class: "histogram" }, picture, words);
}

/**
 * @param {Histogram} tally
 * @param {string} name
 */
function barChart({ bars, latest, average, random }, name) {
  const last = Math.max(FEWEST_BARS, ...bars.map(({ pegs }) => pegs));
  const levels = ticks(Math.max(...bars.map(({ games }) => games)), 4);
  const top = Math.max(...levels);
  const place = (/** @type {number} */ pegs) => (pegs - 0.5) / last;
  const every = last <= FEWEST_BARS ? 1 : 5;
  const numbered = Array.from({ length: last }, (_, n) => n + 1).filter(
    (pegs) => pegs === 1 || pegs % every === 0,
  );

  /**
   * @param {string} mark
   * @param {number} pegs
   */
  function rule(mark, pegs) {
    const x = across(place(pegs));
    return svg("line", { class: mark, x1: x, x2: x, y1: -4, y2: "100%" });
  }

  const rectangles = bars.map(({ pegs, games }) => {
    // One game among thousands still shows.
    const height = Math.max(games / top, 0.015);
    const box = { x: across(place(pegs - 0.4)), y: up(height), width: across(0.8 / last) };
    const mark = pegs === latest ? "bar latest" : "bar";
    return svg("rect", { class: mark, ...box, height: across(height), rx: 2 });
  });
  return chart({
    name,
    titles: ["Games", "Pegs left"],
    levels: levels.map((games) => games.toLocaleString("en")),
    labels: numbered.map((pegs) => ({ x: place(pegs), text: String(pegs) })),
    marks: [...rectangles, rule("random", random.pegs), rule("average", average?.pegs ?? 0)],
    stops: bars.map(({ pegs, text }) => ({ x: place(pegs), text })),
    first: bars.findIndex(({ pegs }) => pegs === latest),
    key: [
      ["latest", `Latest ${latest}`],
      ["average", average?.text ?? ""],
      ["random", random.text],
    ],
  });
}

/**
 * A dot for each game, or run of games, and a line for the average of the last ten.
 * @param {Trend} trend
 */
export function trendChart({ name, unit, points, more_is_better }) {
  const highest = Math.max(...points.flatMap(({ value, recent }) => [value, recent]));
  const levels = ticks(unit === "%" ? 100 : highest, 4);
  const top = Math.max(...levels);
  const games = points[points.length - 1].game;
  const place = (/** @type {number} */ game) => (game - 0.5) / games;
  const numbered = ticks(games, 5).filter((game) => game > 1 && game <= games);
  const dots = points.map(({ game, value }) =>
    svg("circle", { class: "dot", cx: across(place(game)), cy: up(value / top), r: 3 }),
  );
  const line = points.slice(1).map(({ game, recent }, before) => {
    const from = { x1: across(place(points[before].game)), y1: up(points[before].recent / top) };
    return svg("line", { class: "recent", ...from, x2: across(place(game)), y2: up(recent / top) });
  });
  return chart({
    name: `Trend of ${name.toLowerCase()}, game by game. ${points[points.length - 1].text}.`,
    titles: [`${more_is_better ? "Higher" : "Lower"} is better`, "Game"],
    levels: levels.map((level) => level.toLocaleString("en") + unit),
    labels: [1, ...numbered].map((game) => ({ x: place(game), text: game.toLocaleString("en") })),
    marks: [...dots, ...line],
    stops: points.map(({ game, text }) => ({ x: place(game), text })),
    first: points.length - 1,
    key: [
      ["dot", games > points.length ? "A run of games" : "A game"],
      ["recent", "Average of the last ten"],
    ],
  });
}
