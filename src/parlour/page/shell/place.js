// Keeps where the player is with the browser's history entry, for a reload and for Back.

/**
 * @param {object} changes To what is kept already. Going to another view starts afresh.
 * @param {string} [href] A new address for the entry.
 */
export function keepPlace(changes, href) {
  try {
    history.replaceState({ ...history.state, ...changes }, "", href);
  } catch {
    // Safari refuses after a hundred in a few seconds. The next change keeps the place again.
  }
}

/**
 * Notes for a board that belongs to no stored game, as in a lesson.
 * @returns {Host["notes"]}
 */
export function placeNotes() {
  const notes = history.state?.notes ?? {};
  return {
    get: (key) => notes[key],
    set(key, value) {
      notes[key] = value;
      keepPlace({ notes });
    },
  };
}
