// The server's charts, drawn afresh for the theme and the room they have.

import { address, counted, fill, h } from "./dom.js";
import { call } from "./server.js";
import { theme } from "./theme.js";

/**
 * @param {"histogram" | "trend"} name
 * @param {Query} query
 * @param {string} alt
 */
export function chart(name, query, alt) {
  const image = h("img", { alt, loading: name === "trend" && "lazy" });
  const frame = h("div", { class: `chart chart-${name}` }, image);
  const first = String(Date.now());

  function draw(at = first) {
    if (!frame.clientWidth) return;
    const width = String(Math.min(900, Math.max(280, Math.floor(frame.clientWidth / 20) * 20)));
    const source = address(`charts/${name}.png`, { ...query, theme: theme(), width, at });
    if (image.getAttribute("src") !== source) image.src = source;
  }

  image.addEventListener("error", async () => {
    const { retried } = await call("pulse");
    if (retried) draw(String(Date.now()));
    else fill(frame, h("p", {}, "The chart could not be drawn."));
  });
  new ResizeObserver(() => draw()).observe(frame);
  addEventListener("themechange", () => draw());
  return frame;
}

/** The picture of gamestat.txt, with its figures as text. */
export function histogram() {
  const element = h("div", { class: "histogram stack" });
  /** @param {{file: string, warnings: string[], problem?: string, bins?: number[][], summary?: string}} tally */
  function show({ file, warnings, problem, bins = [], summary }) {
    const counts = bins
      .map(([pegs, games]) => `${pegs} left: ${counted(games, "game")}`)
      .join("; ");
    fill(
      element,
      bins.length > 0 && chart("histogram", {}, `Histogram of pegs left. ${counts}.`),
      h("p", { class: problem && "refusal" }, problem ?? summary),
      ...warnings.map((warning) => h("p", { class: "refusal" }, warning)),
      counts && h("p", { class: "muted" }, `${counts}.`),
      h("p", { class: "muted" }, "Results are kept in ", h("code", {}, file)),
    );
    element.closest(".ending")?.scrollIntoView({ block: "nearest" });
  }
  call("gamestat").then(show);
  return element;
}
