// Going through a game on the board, mistake by mistake.

import { address, button, figures, fill, h, set } from "./dom.js";
import { onKey, outcomeOf, progressBar, table } from "./furniture.js";
import { graph } from "./graph.js";
import { icon } from "./icons.js";
import { call, consult } from "./server.js";
import { say } from "./status.js";

/**
 * @param {HTMLElement} main
 * @param {import("./seat.js").Seat} seat
 */
export async function review(main, seat) {
  const { game, state, ticket } = seat;
  const back = h("a", { class: "button quiet", href: address(game.name, { game: state.id }) });
  back.append("Back to the game");
  const board = seat.board({
    id: state.id,
    names: state.names,
    reviewing: true,
    input: () => {},
    say,
  });
  main.classList.add("ended");
  const counter = h("div");
  const bar = progressBar();
  const actions = h("div", { class: "stack" }, bar.element);
  const rest = h("div", { class: "stack" }, back);
  fill(main, table(`${game.title} review`, state, board, { figures: counter, actions, rest }));
  board.draw(state);
  // Opening a link must change nothing, and a review before the end counts as help.
  if (!state.outcome)
    return say(
      state.revision
        ? "A game can be reviewed here once it has ended."
        : "That game is not in your history.",
    );
  say("The coach is going through the game.");

  /** @type {Review} */
  const found = await consult(ticket, "review", bar.show);
  const retry = h("a", { class: "button primary" }, icon("restart"), "Try again from here");
  const chart = h("figure", { class: "card graph" });
  const mistakes = h("ol", { class: "mistakes" });
  /** @type {Step[]} */
  let steps = [];
  let [player, at] = [1, 0];
  /** @type {(at: number) => void} */
  let moveCursor;

  /** @param {number} to The index of a step; one past the last is the final position. */
  async function go(to) {
    const wanted = Math.max(0, Math.min(to, steps.length));
    const step = steps.at(wanted);
    at = wanted;
    const { frame } = step ? await call("frame", { ticket, ply: step.ply }) : { frame: state };
    if (steps.at(at) !== step) return;
    board.draw(frame);
    board.mark({ played: step?.move, best: step?.verdict.better });
    moveCursor(at);
    fill(counter, figures([["Before move", step ? `${step.number} of ${steps.length}` : "–"]]));
    for (const item of mistakes.querySelectorAll("button")) {
      set(item, { "aria-current": item.value === String(at) && "step" });
    }
    retry.hidden = !step;
    if (!step) return say(`The end: ${outcomeOf(state)}.`);
    const from = { retry: state.id, move: String(step.number), player: String(player) };
    retry.href = address(game.name, from);
    const { better, exact, text } = step.verdict;
    const fine = exact ? "cost nothing" : "is not proved to have cost anything";
    say(better ? text : `Move ${step.number} (${step.move}) ${fine}.`, better ? "hint" : "news");
  }

  /** @param {number} seatNumber */
  function choosePlayer(seatNumber) {
    player = seatNumber;
    steps = found.steps.filter((step) => step.player === player);
    const drawn = graph(steps, found.measure, board.figure, go);
    moveCursor = drawn.moveCursor;
    const caption = h("figcaption", {}, h("b", {}, found.measure), found.summaries[player - 1]);
    fill(chart, caption, steps.length > 0 && drawn.element);
    const items = steps.map(({ verdict }, index) => {
      const item = button({ class: "mistake", value: index }, () => go(index), verdict.text);
      return verdict.better && h("li", {}, item);
    });
    fill(mistakes, ...items);
    for (const [index, tab] of tabs.entries()) {
      set(tab, { "aria-pressed": String(index + 1 === player) });
    }
    return go(steps.findIndex((step) => step.verdict.better));
  }

  async function nextMistake() {
    const wrong = steps.flatMap((step, index) => (step.verdict.better ? [index] : []));
    if (wrong.length) await go(wrong.find((index) => index > at) ?? wrong[0]);
    else say("No mistake was found.");
  }

  const tabs = state.names.map((name, index) => button({}, () => choosePlayer(index + 1), name));
  /** @type {[string, string, string, () => unknown][]} */
  const ways = [
    ["To the start", "first", "Home", () => go(0)],
    ["Previous move", "back", "ArrowLeft", () => go(at - 1)],
    ["Next move", "next", "ArrowRight", () => go(at + 1)],
    ["To the end", "last", "End", () => go(steps.length)],
    ["Next mistake", "hazard", "m", nextMistake],
  ];
  const steppers = ways.map(([label, picture, , action]) =>
    button({ "aria-label": label, title: label }, action, icon(picture)),
  );
  onKey((event) => Boolean(ways.find(([, , key]) => key === event.key)?.[3]()));
  const key = h(
    "p",
    { class: "muted" },
    "On the board, dashes mark the move played, and a star a better one.",
  );
  fill(
    actions,
    tabs.length > 1 && h("div", { class: "controls" }, ...tabs),
    h("div", { class: "controls" }, ...steppers),
    chart,
    retry,
  );
  rest.prepend(mistakes, key);
  await choosePlayer(1);
}
