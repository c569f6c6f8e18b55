// Typing a tile's number. A digit that could begin a longer one waits for the next, or for Enter.

/**
 * @param {Host} host
 * @returns {(key: string, numbers: string[]) => boolean} Says whether it used the key.
 */
export function numberTyping(host) {
  let typed = "";

  function forget() {
    if (typed) host.unsay();
    typed = "";
  }

  const { signal } = host;
  addEventListener("pointerdown", forget, { signal });
  addEventListener("blur", forget, { signal });
  addEventListener(
    "keydown",
    ({ key, code }) => /^(\d|Enter|Shift)$/.test(key) || code.startsWith("Digit") || forget(),
    { signal },
  );

  return (key, numbers) => {
    const digit = /^\d$/.test(key);
    if (!digit && !(key === "Enter" && typed)) return false;
    const number = digit ? typed + key : typed;
    if (digit && numbers.some((other) => other !== number && other.startsWith(number))) {
      typed = number;
      // The digit is not repeated: in a race, player 1's entry is hidden.
      host.say("Type the second digit, or press Enter if there is none.");
    } else {
      typed = "";
      host.input(() => number);
    }
    return true;
  };
}
