// Hints and the overlay during a game. An answer that a move has overtaken is dropped.

import { progressBar } from "./furniture.js";
import { consult, Refusal } from "./server.js";
import { say } from "./status.js";

/**
 * @param {Ticket} ticket
 * @param {Board} board
 * @param {(answer: {revision: number, par?: number | null}) => boolean} accept
 *   Says whether the answer is about the board that this tab shows.
 */
export function coach(ticket, board, accept) {
  const bar = progressBar();
  let asking = new AbortController();
  /** @type {Marks} */
  let marks = {};
  /** @type {Promise<Hint | undefined> | undefined} */
  let hint;
  let told = 0;
  let overlaid = false;

  /** @param {"hint" | "analysis" | "par"} question */
  async function ask(question) {
    const { signal } = asking;
    // The server stores no game before its first move, so the page remembers the help until then.
    ticket.assisted = true;
    history.replaceState({ assisted: true }, "");
    try {
      const answer = await consult(ticket, question, bar.show, signal);
      return !signal.aborted && accept(answer) ? answer : undefined;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!signal.aborted) say(error.message, "refusal");
    } finally {
      bar.hide();
    }
  }

  /** @param {Marks} more */
  function mark(more) {
    marks = { ...marks, ...more };
    board.mark(marks);
  }

  async function overlay() {
    const answer = overlaid ? await ask("analysis") : undefined;
    mark({ facts: overlaid ? answer?.facts : undefined });
    return answer;
  }

  return {
    element: bar.element,
    ask,

    async nextHint() {
      hint ??= ask("hint");
      const given = await hint;
      if (!given) {
        hint = undefined;
        return;
      }
      told = Math.min(told + 1, given.steps.length);
      say(`Hint ${told} of ${given.steps.length}: ${given.steps[told - 1]}`, "hint");
      mark({ piece: told > 1 ? given.piece : null, best: told > 2 ? given.move : null });
    },

    /** @param {boolean} on */
    async setOverlay(on) {
      overlaid = on;
      const answer = await overlay();
      if (answer) say(board.explain(answer.facts), "hint");
    },

    /** @param {boolean} playing */
    moved(playing) {
      asking.abort();
      asking = new AbortController();
      [marks, hint, told] = [{}, undefined, 0];
      board.mark(marks);
      if (playing && overlaid) overlay();
    },
  };
}
