import { address } from "../shell/addresses.js";
import { h, picture } from "../shell/dom.js";

/** @param {Visit} visit */
export async function show({ catalog, display }) {
  const cards = catalog.games.map(({ name, title, blurb, picture: drawing }) =>
    h(
      "a",
      { class: "card game-card", href: address(name) },
      h("div", { class: `stage stage-${name}` }, picture(drawing)),
      h("div", {}, h("h2", {}, title), h("p", {}, blurb)),
    ),
  );
  const presets = catalog.games.flatMap(({ name, presets }) =>
    presets.map(({ label, options }) =>
      h("a", { class: "button", href: address(name, options) }, label),
    ),
  );
  const about = "Three old games, and a coach who can show you just where each one slipped away.";
  display(
    "",
    h(
      "div",
      { class: "page" },
      h("div", { class: "welcome" }, h("h1", {}, "Pull up a chair."), h("p", {}, about)),
      h("div", { class: "game-cards" }, ...cards),
      h(
        "section",
        {},
        h("h2", {}, "More ways to play"),
        h("div", { class: "variations" }, ...presets),
      ),
    ),
  );
}
