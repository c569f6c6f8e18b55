// Typing a chamber's number. A 1 or a 2 may be the whole of it, or only its start.

const PATIENCE = 700;

/**
 * @param {(chamber: number) => void} choose
 * @param {(digit: string) => boolean} standsAlone Whether a pause may settle this digit.
 */
export function numberKeys(choose, standsAlone) {
  let pending = "";
  let timer = 0;

  /** @param {string} number */
  function settle(number) {
    clearTimeout(timer);
    pending = "";
    if (number) choose(Number(number));
  }

  /** @param {string} key */
  return (key) => {
    if (key === "Escape") settle("");
    if (key === "Enter" && pending) {
      settle(pending);
      return true;
    }
    if (!/^\d$/.test(key)) return false;
    if (pending && Number(pending + key) <= 20) {
      settle(pending + key);
      return true;
    }
    settle(pending);
    if (key === "1" || key === "2") {
      pending = key;
      timer = setTimeout(() => standsAlone(key) && settle(key), PATIENCE);
    } else {
      settle(key);
    }
    return true;
  };
}
