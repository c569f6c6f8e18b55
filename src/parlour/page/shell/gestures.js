// One gesture is one action. A double click, a double tap and a held key are each one gesture,
// whatever lies under the pointer by the time of the second click.

const QUICK_MS = 300;
/** An Enter this soon after a typed number only ends it, even if the number did not wait for one. */
const NUMBER_MS = 1500;
/** How far a second tap, or a second click, may stray from the first. */
const [TAP_PIXELS, CLICK_PIXELS] = [24, 4];
/** After the page has scrolled by itself, a click on the same spot was aimed at what was there. */
const SCROLLED_MS = 900;

let scrolledAt = -Infinity;

/** @param {Element} element */
export function bringIntoView(element) {
  const { y } = element.getBoundingClientRect();
  element.scrollIntoView({ block: "nearest" });
  if (element.getBoundingClientRect().y !== y) scrolledAt = performance.now();
}

export function guardGestures() {
  let last = { at: -Infinity, x: 0, y: 0, look: "", count: 0, dropped: false };
  let touched = false;

  /** @param {MouseEvent} click */
  function onClick(click) {
    const target = click.target instanceof Element ? click.target : document.body;
    // The keyboard's clicks count none, and in text a double click selects a word.
    if (!click.detail || isForText(target)) return;
    const control = target.closest("button, a, label") ?? target;
    const [at, x, y, look] = [click.timeStamp, click.clientX, click.clientY, lookOf(control)];
    const quick = at - last.at < QUICK_MS;
    const near = Math.hypot(x - last.x, y - last.y) < (touched ? TAP_PIXELS : CLICK_PIXELS);
    // Safari counts no taps. And nobody aims so quickly at what has only just come under the pointer.
    const slid = at - scrolledAt < SCROLLED_MS;
    const follows = near && (slid || (quick && (touched || look !== last.look)));
    const count = Math.max(click.detail, follows ? last.count + 1 : 1);
    // On Undo, say, a slow second click and any third one are meant.
    const repeats = control.matches("[data-repeats]") && look === last.look;
    const meant = count === 1 || (repeats && (count > 2 || !quick));
    const owed = meant && count === 3 && last.dropped && control.matches(".button");
    last = { at, x, y, look, count, dropped: !meant };
    if (!meant) swallow(click);
    if (owed) setTimeout(() => control.dispatchEvent(new MouseEvent("click")));
  }

  addEventListener("pointerdown", (press) => (touched = press.pointerType === "touch"), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", (key) => key.repeat && key.key === "Enter" && swallow(key), true);
  addEventListener("mousedown", (press) => {
    // The second press must not take the focus from where the first click has put it.
    if (press.detail < 2 || !(press.target instanceof Element)) return;
    if (!isForText(press.target) && !press.target.closest(".status, .story"))
      press.preventDefault();
  });
}

/** @param {Element} target */
function isForText(target) {
  return !target.matches("[type=radio]") && target.closest("input, textarea, select, label");
}

/**
 * What a control says and where it is: the same for as long as it seems the same to the player.
 * @param {Element} control
 */
function lookOf(control) {
  const { x, y } = control.getBoundingClientRect();
  const words = control.matches(".button") ? control.textContent : control.tagName;
  return `${Math.round(x)} ${Math.round(y)} ${words}`;
}

/**
 * Hands on the keys that no field or dialog is waiting for, until the signal is aborted.
 * @param {AbortSignal} signal
 * @param {(key: string, event: KeyboardEvent) => boolean} handle Says whether it used the key.
 * @param {(key: string) => boolean} mayRepeat For keys that only look about, and change nothing.
 */
export function onKey(signal, handle, mayRepeat = () => false) {
  let used = false;
  let numberAt = -Infinity;
  const turnAway = () => (numberAt = -Infinity);
  addEventListener("pointerdown", turnAway, { signal });
  // A lesson gives Next the focus by itself, when the number was the right answer.
  addEventListener("focusin", () => document.activeElement?.matches(".onward") || turnAway(), {
    signal,
  });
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
      used ||= key === "Enter" && event.timeStamp - numberAt < NUMBER_MS;
      numberAt = used && /^\d$/.test(key) ? event.timeStamp : -Infinity;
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
