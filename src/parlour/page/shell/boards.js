// Loads a game's board from its folder: board.js, which exports `board`, and board.css.

import { loadStyle } from "./dom.js";

/**
 * @param {string} game
 * @returns {Promise<(host: Host) => Board>}
 */
export async function loadBoard(game) {
  const folder = new URL(`../games/${game}/`, import.meta.url);
  const [module] = await Promise.all([
    import(`${folder}board.js`),
    loadStyle(`${folder}board.css`),
  ]);
  return module.board;
}

/**
 * Notes that last only as long as the board, for a lesson or a puzzle.
 * @param {Record<string, any>} values
 * @returns {Host["notes"]}
 */
export function passingNotes(values = {}) {
  return {
    get: (key) => values[key],
    set(key, value) {
      values[key] = value;
    },
  };
}
