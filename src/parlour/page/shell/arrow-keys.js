// Arrow keys move the focus about a board.

/** @type {Record<string, [number, number]>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * @param {string} key
 * @param {HTMLElement[]} pieces
 * @param {HTMLElement | undefined} first Takes the focus if no piece has it.
 */
export function moveFocus(key, pieces, first) {
  if (!ARROWS[key]) return false;
  const from = pieces.find((piece) => piece === document.activeElement);
  if (!from) {
    first?.focus();
    return true;
  }
  const [right, down] = ARROWS[key];
  const [fromX, fromY] = centre(from);
  const ahead = pieces.flatMap((piece) => {
    const [x, y] = centre(piece);
    const along = (x - fromX) * right + (y - fromY) * down;
    const aside = Math.abs((x - fromX) * down - (y - fromY) * right);
    return along > 1 ? [{ piece, cost: along + 2 * aside }] : [];
  });
  ahead.sort((a, b) => a.cost - b.cost)[0]?.piece.focus();
  return true;
}
