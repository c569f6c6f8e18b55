import { address } from "./addresses.js";
import { fill, h } from "./dom.js";
import { banner } from "./status.js";
import { themeSwitch } from "./theme.js";

/** @param {Catalog} catalog */
export function fillMasthead({ games }) {
  const places = [
    ...games.map(({ name, title }) => [name, title]),
    ["learn", "Learn"],
    ["progress", "Progress"],
  ];
  const links = places.map(([route, title]) => h("a", { href: address(route) }, title));
  const src = new URL("../icon.svg", import.meta.url).href;
  const logo = h("img", { src, alt: "", width: 28, height: 28 });
  fill(
    document.getElementsByTagName("header")[0],
    h("a", { class: "wordmark", href: address("") }, logo, "Parlour"),
    h("nav", { "aria-label": "Parlour" }, ...links),
    themeSwitch(),
    banner,
  );
}
