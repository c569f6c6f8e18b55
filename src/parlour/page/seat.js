// Which game this page shows. The address names it, so reload and the back button keep it.

import { letters } from "./boards/letters.js";
import { oneleft } from "./boards/oneleft.js";
import { wampus } from "./boards/wampus.js";
import { address } from "./dom.js";
import { call } from "./server.js";

/** @typedef {NonNullable<Awaited<ReturnType<typeof takeSeat>>>} Seat */

/** @type {Record<string, (host: Host) => Board>} */
const BOARDS = { letters, wampus, oneleft };

/**
 * @param {Game} game
 * @param {URLSearchParams} query
 * @returns {Ticket}
 */
export function ticketFor(game, query) {
  const of = query.get("retry");
  const move = Number(query.get("move"));
  const options = [...query].filter(([key]) => game.options.some(({ name }) => name === key));
  return {
    game: game.name,
    id: query.get("game") ?? undefined,
    options: Object.fromEntries(options),
    seed: query.get("seed") ?? undefined,
    daily: !["0", "false", null].includes(query.get("daily")),
    names: [query.get("name1") ?? "", query.get("name2") ?? ""],
    retry: of ? { of, move, player: Number(query.get("player") ?? 1) } : undefined,
  };
}

/** @param {string} to */
function redirect(to) {
  location.replace(to);
  return null;
}

/** @param {Game} game */
export async function takeSeat(game) {
  const query = new URLSearchParams(location.search);
  const ticket = { ...ticketFor(game, query), assisted: Boolean(history.state?.assisted) };
  /** @type {{state: State}} */
  const { state } = await call("open", ticket);
  if (state.game !== game.name) return redirect(address(state.game, { game: state.id }));

  const puzzle = { ...ticket.options, ...(ticket.seed === undefined ? {} : { seed: ticket.seed }) };
  const dealt = { ...state.options, ...state.link };
  if (ticket.id && state.link && Object.entries(puzzle).some(([key, to]) => dealt[key] !== to)) {
    // The address was edited to name another puzzle.
    query.delete("game");
    return redirect(address(game.name, Object.fromEntries(query)));
  }

  const missing = Boolean(ticket.id) && query.size === 1 && !state.revision;
  const kept = ["name1", "name2", "retry", "move", "player", "review"];
  const rest = Object.fromEntries([...query].filter(([key]) => kept.includes(key)));
  const here = { ...(state.link ?? puzzle), ...rest, game: state.id };
  history.replaceState(history.state, "", address(game.name, here));
  return {
    game,
    state,
    missing,
    ticket: { ...ticketFor(game, new URLSearchParams(here)), assisted: ticket.assisted },
    reviewing: query.has("review"),
    board: BOARDS[game.name],
  };
}
