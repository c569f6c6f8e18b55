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
