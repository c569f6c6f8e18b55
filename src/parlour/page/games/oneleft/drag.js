// Dragging a peg with a mouse, a pen or a finger. A press that barely moves stays a click.

/** In pixels; more than a browser allows a tap, so that no press is both. */
const SLACK = 18;

/**
 * @param {HTMLElement} board Its squares carry `data-hole`, and `data-peg` when they hold one.
 * @param {(from: string) => void} onLift
 * @param {(from: string, to: string) => void} onDrop
 */
export function enableDrag(board, onLift, onDrop) {
  board.addEventListener("pointerdown", (press) => {
    const hole = press.target instanceof Element ? press.target.closest("[data-peg]") : null;
    const peg = hole?.firstElementChild;
    if (press.button || !hole || !(peg instanceof HTMLElement)) return;
    const from = String(hole.getAttribute("data-hole"));
    const held = new AbortController();
    const { signal } = held;
    let lifted = false;

    /** @param {PointerEvent} event */
    const follow = ({ clientX, clientY, pointerId }) => {
      const [x, y] = [clientX - press.clientX, clientY - press.clientY];
      if (!lifted && Math.hypot(x, y) < SLACK) return;
      if (!lifted) {
        // The click that follows then goes to the board, and does not put the peg down again.
        board.setPointerCapture(pointerId);
        onLift(from);
      }
      lifted = true;
      peg.classList.add("held");
      peg.style.translate = `${x}px ${y}px`;
    };

    /** @param {PointerEvent} event */
    const release = ({ type, clientX, clientY }) => {
      held.abort();
      peg.classList.remove("held");
      peg.style.translate = "";
      const under = document.elementFromPoint(clientX, clientY)?.closest("[data-hole]");
      const to = under?.getAttribute("data-hole");
      if (lifted && type === "pointerup" && to && to !== from) onDrop(from, to);
    };

    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", release, { signal });
  });
}
