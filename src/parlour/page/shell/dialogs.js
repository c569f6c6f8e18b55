// Dialogs: the frame they share, a question to confirm, and a link or a text to pass on.

import { sharedAddress } from "./addresses.js";
import { button, h } from "./dom.js";

/**
 * @param {string} title
 * @param {Node} content
 */
export function showDialog(title, content) {
  const close = button({ class: "button quiet" }, () => dialog.close(), "Close");
  const head = h("div", { class: "dialog-head" }, h("h2", {}, title), close);
  const dialog = h("dialog", { "aria-label": title }, h("div", {}, head, content));
  // Only the backdrop is the dialog itself. A drag that began inside must not close it.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", ({ target }) => (pressedOutside = target === dialog));
  dialog.addEventListener("click", ({ target }) => {
    if (pressedOutside && target === dialog) dialog.close();
  });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} question
 * @param {string} consequence
 * @param {string} yes The label of the button that agrees.
 * @returns {Promise<boolean>}
 */
export function confirm(question, consequence, yes) {
  const agree = button({ class: "button primary" }, () => dialog.close("yes"), yes);
  const content = h("div", { class: "stack" }, h("p", {}, consequence), agree);
  const dialog = showDialog(question, content);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/**
 * @param {Catalog} catalog
 * @param {{title: string, about: string, route: string, query: Query}} link
 */
export function shareLink(catalog, { title, about, route, query }) {
  const link = sharedAddress(catalog, route, query);
  const local = /^https?:\/\/(127\.0\.0\.1|localhost|\[::1\])[:/]/.test(link);
  const reach = local ? " This link works only on this computer." : "";
  return shareText(title, "Link", link, about + reach);
}

/**
 * Copies a text if the browser allows it, and shows it either way.
 * @param {string} title
 * @param {string} label
 * @param {string} text
 * @param {string} about
 */
export async function shareText(title, label, text, about) {
  const lines = text.split("\n").length;
  const box = lines > 1 ? h("textarea", { rows: lines }, text) : h("input", { value: text });
  const note = h("p", { class: "muted" }, about);
  box.readOnly = true;
  showDialog(title, h("div", { class: "stack" }, field(label, box), note));
  box.select();
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  note.prepend(copied ? "Copied. " : "Copy it from here. ");
}

/**
 * @param {string} label
 * @param {HTMLElement} input
 * @param {string} [help]
 */
export function field(label, input, help) {
  return h("label", { class: "field" }, h("b", {}, label), input, help && h("small", {}, help));
}
