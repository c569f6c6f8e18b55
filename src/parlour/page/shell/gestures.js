// One gesture is one action. A double click, a double tap and a held key are each one gesture,
// whatever lies under the pointer by the time of the second click.

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 24;

export function guardGestures() {
  let last = { at: -Infinity, x: 0, y: 0, control: /** @type {Element | null} */ (null), count: 0 };
  let touched = false;

  addEventListener("pointerdown", (press) => (touched = press.pointerType === "touch"), true);
  addEventListener(
    "click",
    (click) => {
      const target = click.target instanceof Element ? click.target : null;
      // The keyboard's clicks count none. A label passes its click on to a field.
      if (!click.detail || target?.closest("input, textarea, select, label")) return;
      const [at, x, y] = [click.timeStamp, click.clientX, click.clientY];
      // Safari counts no taps, so time and place have to tell.
      const near = Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS;
      const tapped = touched && near && at - last.at < DOUBLE_TAP_MS;
      const count = Math.max(click.detail, tapped ? last.count + 1 : 1);
      const control = target?.closest("[data-repeats]") ?? null;
      // A third and a fourth click on Undo are meant.
      const meant = count === 1 || (count > 2 && control && control === last.control);
      last = { at, x, y, control, count };
      if (!meant) swallow(click);
    },
    true,
  );
  addEventListener(
    "keydown",
    (key) => {
      if (key.repeat && key.key === "Enter") swallow(key);
    },
    true,
  );
}

/**
 * Hands on the keys that no field or dialog is waiting for, until the signal is aborted.
 * @param {AbortSignal} signal
 * @param {(key: string, event: KeyboardEvent) => boolean} handle Says whether it used the key.
 * @param {(key: string) => boolean} mayRepeat For keys that only look about, and change nothing.
 */
export function onKey(signal, handle, mayRepeat = () => false) {
  let used = false;
  addEventListener(
    "keydown",
    (event) => {
      const typing = event.target instanceof Element && event.target.matches("input, textarea");
      // AltGr, which some layouts need for ?, arrives as Ctrl and Alt together.
      const chord = event.altKey && !event.ctrlKey;
      const scrolling = event.key.startsWith("Arrow") && scrolls(event.target);
      if (typing || chord || scrolling || document.querySelector("dialog[open]")) return;
      const key = keyName(event);
      if (!event.repeat || mayRepeat(key)) used = handle(key, event);
      if (used) event.preventDefault();
    },
    { signal },
  );
}

/** @param {EventTarget | null} target */
function scrolls(target) {
  const text = target instanceof Element && target.matches(".status, .story") && target;
  return text && text.scrollHeight > text.clientHeight;
}

/**
 * A character in lower case, or a name such as `Enter`. On a layout without Latin letters, or
 * whose digits need Shift, the key's place stands in.
 * @param {KeyboardEvent} event
 */
function keyName({ key = "", code, shiftKey }) {
  if (key.length > 1) return key;
  if (/^Key/.test(code) && key > "~") return code.slice(3).toLowerCase();
  if (/^Digit/.test(code) && !shiftKey) return code.slice(5);
  return key.toLowerCase();
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
