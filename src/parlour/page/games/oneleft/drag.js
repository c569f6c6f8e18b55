// Dragging a peg with a mouse, a pen or a finger. A press that barely moves stays a click.

/** In pixels; more than a browser allows a tap, so that no press is both. */
const SLACK = 18;

/**
 * @param {HTMLElement} board Its squares carry `data-hole`, and `data-peg` when they hold one.
 * @param {object} options
 * @param {AbortSignal} options.signal
 * @param {() => boolean} options.allowed
 * @param {(from: string) => void} options.onLift
 * @param {(from: string, to: string) => void} options.onDrop
 * @returns {() => void} Cancels the drag under way, if there is one.
 */
export function enableDrag(board, { signal, allowed, onLift, onDrop }) {
  /** @type {{press: PointerEvent, from: string, peg: HTMLElement, lifted: boolean} | null} */
  let held = null;
  /** Whether the click that ends this press is only the end of a drag. */
  let spent = false;

  function letGo() {
    held?.peg.classList.remove("held");
    held?.peg.style.removeProperty("translate");
    held = null;
  }

  board.addEventListener("pointerdown", (press) => {
    if (!press.isPrimary) return;
    letGo();
    spent = false;
    const hole = press.target instanceof Element ? press.target.closest("[data-peg]") : null;
    const peg = hole?.firstElementChild;
    if (press.button || !hole || !(peg instanceof HTMLElement) || !allowed()) return;
    held = { press, from: String(hole.getAttribute("data-hole")), peg, lifted: false };
  });

  /** @param {PointerEvent} event */
  function follow({ clientX, clientY, pointerId }) {
    if (held?.press.pointerId !== pointerId) return;
    const [x, y] = [clientX - held.press.clientX, clientY - held.press.clientY];
    if (!held.lifted && Math.hypot(x, y) < SLACK) return;
    if (!held.lifted) onLift(held.from);
    held.lifted = spent = true;
    held.peg.classList.add("held");
    held.peg.style.translate = `${x}px ${y}px`;
  }

  /** @param {PointerEvent} event */
  function release({ type, clientX, clientY, pointerId }) {
    if (held?.press.pointerId !== pointerId) return;
    const { from, lifted } = held;
    letGo();
    const under = document.elementFromPoint(clientX, clientY)?.closest("[data-hole]");
    const to = under?.getAttribute("data-hole");
    if (lifted && type === "pointerup" && to && to !== from) onDrop(from, to);
  }

  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });
  // Browsers differ on where that click goes. On the peg itself, it would put the peg down.
  board.addEventListener(
    "click",
    (click) => spent && click.detail && click.stopPropagation(),
    true,
  );

  return () => {
    spent ||= Boolean(held);
    letGo();
  };
}
