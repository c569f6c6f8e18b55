// The dodecahedron drawn flat, as three rings, so that no tunnels cross. The map is 100 by 100.

const OUTER = 45.5;
const CENTRE_Y = 52;

/** @param {number} chamber */
export function place(chamber) {
  const [radius, tenths] =
    chamber <= 5
      ? [OUTER, 2 * (chamber - 1)]
      : chamber <= 15
        ? [chamber % 2 ? 30.5 : 29, chamber - 8]
        : [13.5, 2 * (chamber - 18) + 1];
  const angle = (tenths * Math.PI) / 5;
  return [50 + radius * Math.sin(angle), CENTRE_Y - radius * Math.cos(angle)];
}

/**
 * @param {number} from
 * @param {number} to
 */
export function tunnelPath(from, to) {
  const [a, b] = [Math.min(from, to), Math.max(from, to)];
  const [[x, y], [toX, toY]] = [place(a), place(b)];
  const [midX, midY] = [(x + toX) / 2, (y + toY) / 2];
  // The outer ring bows outwards; the rest wander a little, as tunnels do.
  const wander = (((a * 7 + b * 3) % 5) - 2) * 0.07;
  const bend =
    b <= 5
      ? [50 + (midX - 50) * 1.36, CENTRE_Y + (midY - CENTRE_Y) * 1.36]
      : [midX + (toY - y) * wander, midY - (toX - x) * wander];
  return `M${x} ${y}Q${bend} ${toX} ${toY}`;
}
