// A game being played: the queue of inputs, the controls and what is said after each move.

import { coach } from "./coach.js";
import { confirmResign, newGame, share, showRules } from "./dialogs.js";
import { address, button, figures, fill, h, set } from "./dom.js";
import { ending } from "./ending.js";
import { onKey, outcomeOf, table } from "./furniture.js";
import { icon } from "./icons.js";
import { call, Refusal } from "./server.js";
import { say } from "./status.js";

/**
 * @param {HTMLElement} main
 * @param {import("./seat.js").Seat} seat
 */
export function play(main, seat) {
  const { game, ticket } = seat;
  let { state } = seat;
  let queue = Promise.resolve();
  let staleCount = 0;

  const board = seat.board({ id: state.id, names: state.names, reviewing: false, input, say });
  const adviser = coach(ticket, board, accept);
  const scores = h("div");
  const end = h("div", { class: "stack" });
  const rewinds = {
    undo: control("Undo", "undo", () => enqueue(() => act("undo"))),
    redo: control("Redo", "redo", () => enqueue(() => act("redo"))),
    restart: control("Restart", "restart", () => enqueue(() => act("restart"))),
  };
  const hint = control("Hint", "hint", askHint);
  const overlay = set(control(board.overlay, "eye", toggleOverlay), { "aria-pressed": "false" });
  const resign = control("Resign", "flag", () => confirmResign(state, () => input(() => "resign")));
  const finish = button({ class: "button finish" }, () => input(() => state.stop), "Finish");
  const moves = h("div", { class: "controls" }, ...Object.values(rewinds));
  const help = h("div", { class: "controls" }, hint, overlay, resign);
  const more = h(
    "div",
    { class: "controls more" },
    control("New game", "plus", () => newGame(game, state)),
    control("Rules", "book", () => showRules(game, board.controls)),
    control("Share", "link", () => share(state)),
  );

  /**
   * @param {string} label
   * @param {string} picture
   * @param {() => unknown} action
   */
  function control(label, picture, action) {
    return button({}, action, icon(picture), label);
  }

  /** @param {() => unknown} task Runs after every earlier one, so that quick inputs keep their order. */
  function enqueue(task) {
    const madeAt = staleCount;
    queue = queue.then(async () => {
      try {
        // An input that was aimed at a stale board means nothing on the real one.
        if (madeAt === staleCount) await task();
      } catch (error) {
        if (error instanceof Refusal) say(error.message, "refusal");
        else reportError(error);
      }
    });
  }

  /** @type {Host["input"]} */
  function input(choose) {
    enqueue(() => {
      const move = choose();
      return move && act("play", move);
    });
  }

  /** @param {{revision: number, par?: number | null}} answer */
  function accept({ revision, par }) {
    state.par ??= par ?? null;
    showScores();
    if (revision !== state.revision) enqueue(catchUp);
    return revision === state.revision;
  }

  async function catchUp() {
    const reply = await call("open", ticket);
    if (reply.state.revision === state.revision) return;
    state = reply.state;
    show();
    say("This game has moved on in another window; here is how it stands now.", "refusal");
  }

  function askHint() {
    enqueue(() => void adviser.nextHint());
  }

  function toggleOverlay() {
    const on = overlay.getAttribute("aria-pressed") !== "true";
    set(overlay, { "aria-pressed": String(on) });
    enqueue(() => void adviser.setOverlay(on));
  }

  /**
   * @param {string} action
   * @param {string} [move]
   */
  async function act(action, move) {
    const { revision } = state;
    const reply = await call("act", { ticket, revision, action, move });
    // Sent twice because the first answer was lost: the move it "missed" is its own.
    const landed = reply.retried && reply.state.revision === revision + 1;
    const refused = landed ? null : reply.refused;
    if (!move) board.draw(state);
    if (refused && !reply.stale) return say(refused, "refusal");
    if (refused) staleCount += 1;
    else if (move) await board.animate?.(reply.state);
    state = reply.state;
    show();
    const done = { undo: "Undone.", redo: "Redone.", restart: "Back at the start." }[action];
    if (refused) say(refused, "refusal");
    else tell(done, move);
  }

  /**
   * @param {string} [lead]
   * @param {string} [move]
   */
  function tell(lead, move) {
    const news = state.news.map((line) => (/[.!?]$/.test(line) ? line : `${line}.`));
    const result = state.outcome && `Result: ${outcomeOf(state)}.`;
    const position = !state.outcome && board.describe(state, move);
    say([lead, ...news, position, result].filter(Boolean).join(" "));
  }

  function showScores() {
    const pairs = board.stats(state);
    if (state.hasPar) {
      const running = state.lastMove && !state.outcome ? Date.now() / 1000 - state.lastMove : 0;
      const time = Math.floor(state.seconds + Math.min(Math.max(running, 0), state.longestPause));
      const clock = `${Math.floor(time / 60)}:${String(time % 60).padStart(2, "0")}`;
      pairs.push(["Par", state.par ?? "?"], ["Time", clock]);
    }
    fill(scores, figures(pairs));
  }

  function show() {
    const focused = document.activeElement;
    board.draw(state);
    adviser.moved(!state.outcome);
    showScores();
    // They stay clickable, so that one pressed before the last move is answered is not lost.
    set(rewinds.undo, { "aria-disabled": String(!state.canUndo) });
    set(rewinds.redo, { "aria-disabled": String(!state.canRedo) });
    set(rewinds.restart, { "aria-disabled": String(!state.canUndo) });
    moves.hidden = state.players > 1 || Boolean(state.outcome);
    help.hidden = Boolean(state.outcome);
    resign.hidden = state.stop !== "resign";
    finish.hidden = state.stop !== "finish";
    // Once the game is stored, the address need not spell out a typed cave.
    if (!state.link && state.revision)
      history.replaceState(history.state, "", address(game.name, { game: state.id }));
    if (!state.outcome) return;
    main.classList.add("ended");
    const card = ending(state, adviser);
    fill(end, card);
    if (focused?.closest("[hidden]") || !focused?.isConnected) card.focus({ preventScroll: true });
    if (!state.stop) card.scrollIntoView({ block: "nearest" });
  }

  onKey((event) => {
    if (event.ctrlKey || event.metaKey) {
      const action = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
      if (action) enqueue(() => act(action));
      return Boolean(action);
    }
    if (event.key === "?") askHint();
    return event.key === "?" || board.key(event);
  });

  const actions = h(
    "div",
    { class: "stack" },
    board.choice,
    adviser.element,
    moves,
    help,
    finish,
    end,
  );
  const rest = h("div", { class: "stack" }, board.aside, more);
  fill(main, table(game.title, state, board, { figures: scores, actions, rest }));
  show();
  const lost = seat.missing && "That game is not in your history, so here is a new one.";
  tell(lost || (state.revision ? "Welcome back." : undefined));
  if (state.hasPar) setInterval(showScores, 1000);
}
