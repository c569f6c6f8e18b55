// Swipes on tiles, by finger or mouse. One counts when it is let go, and Escape cancels it.

const LEAST_PIXELS = 16;

/**
 * @param {HTMLElement} area
 * @param {AbortSignal} signal
 * @param {(tile: HTMLElement, direction: [number, number]) => void} onSwipe
 * @returns {(click: MouseEvent) => boolean} Whether a click is only the end of a swipe.
 */
export function swipes(area, signal, onSwipe) {
  /** @type {{tile: HTMLElement, press: PointerEvent} | null} */
  let held = null;
  let dragged = false;

  /**
   * @param {PointerEvent} event
   * @returns {[number, number] | null} Right and down, once the pointer has gone far enough.
   */
  function direction(event) {
    if (held?.press.pointerId !== event.pointerId) return null;
    const [x, y] = [event.clientX - held.press.clientX, event.clientY - held.press.clientY];
    if (Math.hypot(x, y) < Math.max(LEAST_PIXELS, held.tile.offsetWidth / 5)) return null;
    return Math.abs(x) > Math.abs(y) ? [Math.sign(x), 0] : [0, Math.sign(y)];
  }

  function cancel() {
    dragged ||= held !== null;
    held = null;
  }

  area.addEventListener("pointerdown", (press) => {
    const tile = press.target instanceof Element && press.target.closest(".tile");
    held = tile instanceof HTMLElement && press.button === 0 ? { tile, press } : null;
    dragged = false;
  });
  addEventListener("pointermove", (move) => (dragged ||= direction(move) !== null), { signal });
  addEventListener(
    "pointerup",
    (release) => {
      const way = direction(release);
      if (held && way) onSwipe(held.tile, way);
      dragged ||= way !== null;
      held = null;
    },
    { signal },
  );
  addEventListener("pointercancel", cancel, { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && cancel(), { signal });

  return (click) => dragged && click.detail > 0;
}
