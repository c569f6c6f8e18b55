// Shows the page that the address names.

import { fill, h, set } from "./dom.js";
import { home } from "./home.js";
import { play } from "./play.js";
import { progress } from "./progress.js";
import { review } from "./review.js";
import { takeSeat } from "./seat.js";
import { call, Refusal, watchServer } from "./server.js";
import { banner, say, status } from "./status.js";
import { themeSwitch } from "./theme.js";

const main = document.getElementsByTagName("main")[0];
const route = location.pathname.slice(1);

document.querySelector(".masthead")?.append(themeSwitch());
main.before(banner);
for (const link of document.querySelectorAll("nav a")) {
  set(link, { "aria-current": link.getAttribute("href") === location.pathname && "page" });
}
// A page that the back button restores from memory may show an old board.
addEventListener("pageshow", (event) => event.persisted && location.reload());

try {
  /** @type {{games: Game[]}} */
  const { games } = await call("catalog");
  const game = games.find(({ name }) => name === route);
  if (game) {
    document.title = `${game.title} · Parlour`;
    const seat = await takeSeat(game);
    if (seat) await (seat.reviewing ? review : play)(main, seat);
  } else if (route === "progress") {
    document.title = "Progress · Parlour";
    await progress(main, games);
  } else if (route === "") {
    await home(main, games);
  } else {
    throw new Refusal("There is no page at this address.");
  }
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  const onward = location.search ? location.pathname : "/";
  const label = location.search ? "Start a new game" : "Go to the games";
  const way = h("a", { class: "button primary", href: onward }, label);
  fill(main, h("div", { class: "card notice" }, h("h1", {}, "That did not work"), status, way));
  say(error.message, "refusal");
}
watchServer();
