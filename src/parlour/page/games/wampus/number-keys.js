// Typing a chamber's number. A 1 or a 2 may be the whole of it, or only its start.

const PATIENCE_MS = 700;
const HIGHEST = 20;

/**
 * @param {Host} host
 * @param {(chamber: number) => void} choose
 * @param {(digit: string) => boolean} mayGoOn Whether a longer number could be meant, so that a
 *   pause must not settle this digit.
 * @param {() => boolean} marking Whether the number is for the pencil. Two digits are then always
 *   one number, or else a slip such as 25 would mark one chamber and walk into another.
 */
export function numberKeys(host, choose, mayGoOn, marking) {
  let pending = "";
  let asked = false;
  let timer = 0;

  function drop() {
    clearTimeout(timer);
    if (asked) host.unsay();
    [pending, asked] = ["", false];
  }

  /** @param {string} number */
  function settle(number) {
    drop();
    if (number) choose(Number(number));
  }

  function afterPause() {
    if (!mayGoOn(pending)) return settle(pending);
    asked = true;
    host.say(`Chamber ${pending}… type the next digit, or Enter.`);
  }

  /** @param {KeyboardEvent} event */
  function dropUnlessPartOfIt({ key, code, shiftKey, ctrlKey, metaKey }) {
    const digit = /^\d$/.test(key) || (/^Digit/.test(code) && !shiftKey);
    if (ctrlKey || metaKey || !(digit || key === "Enter" || key === "Shift")) drop();
  }

  // Any other input shows that the player has turned to something else.
  const anywhere = { capture: true, signal: host.signal };
  addEventListener("keydown", dropUnlessPartOfIt, anywhere);
  addEventListener("pointerdown", drop, anywhere);
  addEventListener("click", drop, anywhere);
  addEventListener("blur", drop, { signal: host.signal });
  host.signal.addEventListener("abort", () => clearTimeout(timer));

  return {
    drop,

    /**
     * Says whether it used the key.
     * @param {string} key
     */
    press(key) {
      const digit = /^\d$/.test(key);
      if (!digit && !(key === "Enter" && pending)) return false;
      if (!digit) settle(pending);
      else if (pending && (marking() || Number(pending + key) <= HIGHEST)) settle(pending + key);
      else {
        settle(pending);
        if (key === "1" || key === "2" || marking()) {
          pending = key;
          timer = setTimeout(afterPause, PATIENCE_MS);
        } else settle(key);
      }
      return true;
    },
  };
}
