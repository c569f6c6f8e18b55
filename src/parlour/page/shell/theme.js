import { button, remembered, set } from "./dom.js";
import { icon } from "./icons.js";

const system = matchMedia("(prefers-color-scheme: dark)");
/** @type {string | null} */
let chosen = remembered.get("theme");

function theme() {
  return chosen ?? (system.matches ? "dark" : "light");
}

export function themeSwitch() {
  const attributes = { class: "button quiet theme", "aria-label": "Use the dark theme" };
  const toggle = button(attributes, flip, icon("moon"));

  function flip() {
    chosen = theme() === "dark" ? "light" : "dark";
    remembered.set("theme", chosen);
    apply();
  }

  function apply() {
    document.documentElement.dataset.theme = theme();
    set(toggle, { "aria-pressed": String(theme() === "dark") });
  }

  system.addEventListener("change", apply);
  apply();
  return toggle;
}
