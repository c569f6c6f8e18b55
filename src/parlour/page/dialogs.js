// The rules, a new game's options, sharing, and the question before resigning.

import { address, button, capital, fill, h } from "./dom.js";
import { ticketFor } from "./seat.js";
import { call, Refusal } from "./server.js";
import { say } from "./status.js";

/**
 * @param {string} title
 * @param {Node} content
 */
function show(title, content) {
  const close = button({ class: "button quiet" }, () => dialog.close(), "Close");
  const head = h("div", { class: "dialog-head" }, h("h2", {}, title), close);
  const dialog = h("dialog", { "aria-label": title }, head, content);
  dialog.setAttribute("closedby", "any");
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {Game} game
 * @param {string} controls
 */
export function showRules(game, controls) {
  const keys = "Ctrl+Z undoes, Ctrl+Y redoes, and ? asks for a hint.";
  const help = "A game with a hint, an overlay or an undo is counted apart, as assisted.";
  const paragraphs = [game.rules.join(" "), `${controls} ${keys}`, help];
  const text = h("div", { class: "stack" }, ...paragraphs.map((words) => h("p", {}, words)));
  show(`How to play ${game.title}`, text);
}

/**
 * @param {State} state
 * @param {() => void} resign
 */
export function confirmResign({ players, names, turn }, resign) {
  const yes = button({ class: "button primary" }, () => dialog.close("yes"), "Yes, resign");
  const words = h("p", {}, "That is final. If you just leave instead, the game waits for you.");
  const dialog = show(
    players > 1 ? `Resign as ${names[turn - 1]}?` : "Resign this game?",
    h("div", { class: "stack" }, words, yes),
  );
  dialog.addEventListener("close", () => dialog.returnValue === "yes" && resign());
}

/** @param {State} state */
export async function share(state) {
  if (!state.link) return say("A cave of your own can be shared once the game has ended.");
  const link = location.origin + address(state.game, state.link);
  const input = h("input", { readonly: true, value: link });
  const note = h(
    "p",
    { class: "muted" },
    "It deals this puzzle from its start, for anyone who runs Parlour.",
  );
  show("Share this puzzle", h("div", { class: "stack" }, field("Link", input), note));
  input.select();
  await navigator.clipboard?.writeText(link).then(
    () => note.prepend("Copied. "),
    () => note.prepend("Copy it from here. "),
  );
}

/**
 * @param {string} label
 * @param {HTMLInputElement} input
 * @param {string} [help]
 */
function field(label, input, help) {
  return h("label", { class: "field" }, h("b", {}, label), input, help && h("small", {}, help));
}

/**
 * @param {GameOption} option
 * @param {string | undefined} current
 */
function choice({ name, choices, default: usual, help }, current) {
  const radios = (usual ? choices : ["", ...choices]).map((value) => {
    const checked = value === (current ?? usual ?? "");
    const input = h("input", { type: "radio", name, value, checked });
    return h("label", {}, input, h("span", {}, capital(value || "none")));
  });
  const row = h("div", { class: "segments" }, ...radios);
  const legend = h("legend", {}, capital(name));
  return h("fieldset", { class: "field" }, legend, row, h("small", {}, help));
}

/**
 * @param {Game} game
 * @param {State} state
 */
export function newGame(game, state) {
  const choices = game.options.filter((option) => option.choices.length);
  const typed = game.options
    .filter((option) => !option.choices.length)
    .map(({ name, help, example, default: usual }) => {
      const value = usual && state.options[name] !== usual && state.options[name];
      const input = h("input", { name, value, placeholder: usual, autocomplete: "off" });
      return { name, usual, field: field(capital(name), input, `${help} For example: ${example}`) };
    });
  const rare = typed.filter(({ usual }) => !usual);
  const seed = field("Seed", h("input", { name: "seed" }), "The same text gives the same deal.");
  const names = [1, 2].map((seat) => {
    const given = state.names[seat - 1]?.replace(/^(Player \d|Computer)$/, "");
    const input = h("input", { name: `name${seat}`, maxlength: 24, value: given });
    return field(`Player ${seat}'s name`, input);
  });
  const racers = h("div", { class: "pair" }, ...names);
  const refusal = h("p", { role: "alert", class: "refusal" });
  const form = h(
    "form",
    { class: "stack" },
    ...choices.map((option) => choice(option, state.options[option.name])),
    racers,
    ...typed.filter(({ usual }) => usual).map(({ field }) => field),
    h(
      "details",
      {},
      h("summary", {}, `More: ${[...rare.map(({ name }) => name), "seed"].join(", ")}`),
      h("div", { class: "stack" }, ...rare.map(({ field }) => field), seed),
    ),
    refusal,
    h("button", { class: "button primary" }, "Start"),
  );

  /** @param {Event} [event] Choosing a rival makes it a race; playing alone drops the rival. */
  function keepConsistent(event) {
    const { players, rival } = /** @type {Record<string, RadioNodeList>} */ (
      /** @type {unknown} */ (form.elements)
    );
    const changed = event?.target instanceof HTMLInputElement && event.target.name;
    if (changed === "rival" && rival.value) players.value = "2";
    if (changed === "players" && players.value === "1") rival.value = "";
    racers.hidden = players?.value !== "2";
  }

  form.addEventListener("change", keepConsistent);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const given = [...new FormData(form)].filter(([, value]) => value !== "");
    const query = Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
    try {
      await call("open", ticketFor(game, new URLSearchParams(query)));
      location.assign(address(game.name, query));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(refusal, error.message);
    }
  });
  keepConsistent();
  show("New game", form);
}
