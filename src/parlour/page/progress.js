import { chart, histogram } from "./charts.js";
import { button, capital, counted, figures, fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { gameList } from "./lists.js";
import { call } from "./server.js";
import { status } from "./status.js";

/**
 * @param {Group} group
 * @param {Series} series
 */
function seriesCard(
  { game, kind, assisted },
  { name, counts, rate, games, best, mean, ten_before, comparison },
) {
  /** @type {[string, string | number][]} */
  const pairs = [
    ["Average", rate ? `${Math.round(mean * 100)}%` : mean.toFixed(1)],
    ["Games", games],
  ];
  if (best !== null) pairs.unshift(["Best", best]);
  const query = { game, kind, assisted: String(assisted), name };
  return h(
    "div",
    { class: "card stack" },
    h("div", {}, h("h4", {}, name), h("p", { class: "muted" }, `${capital(counts)}.`)),
    figures(pairs),
    games > 1 && chart("trend", query, `Trend of ${name.toLowerCase()}, game by game`),
    ten_before !== null && h("p", {}, comparison),
  );
}

/**
 * A game's count, and its best in the kind played most, without help if there is such a one.
 * @param {Game} game
 * @param {Group[]} groups
 */
function headline({ name, title }, groups) {
  const own = groups.filter(({ game }) => game === name);
  const [most] = own
    .filter(({ series }) => series.length)
    .sort((a, b) => Number(a.assisted) - Number(b.assisted) || b.played - a.played);
  const lead = most?.series.find(({ best }) => best !== null);
  /** @type {[string, number][]} */
  const pairs = [["Played", own.reduce((sum, { played }) => sum + played, 0)]];
  if (lead) pairs.push([`Best: ${lead.name.toLowerCase()}`, Number(lead.best)]);
  const kind =
    lead &&
    h(
      "p",
      { class: "muted" },
      `${capital(most.kind)}, ${most.assisted ? "assisted" : "unassisted"}`,
    );
  return h("div", { class: "card stack" }, h("h2", {}, title), figures(pairs), kind);
}

/** @param {Group} group */
function groupSection(group) {
  const about = `${group.assisted ? "Assisted" : "Unassisted"} · ${counted(group.played, "game")}`;
  return h(
    "div",
    { class: "group" },
    h("h3", {}, capital(group.kind), " ", h("small", {}, about)),
    h("div", { class: "series" }, ...group.series.map((series) => seriesCard(group, series))),
  );
}

/**
 * @param {HTMLElement} main
 * @param {Game[]} games
 */
export async function progress(main, games) {
  /** @type {{groups: Group[]}} */
  const { groups } = await call("progress");
  const sections = games.map(({ name, title }) => {
    const own = groups.filter(({ game }) => game === name);
    const start = h("a", { href: `/${name}` }, `Play ${title}`);
    const none = h("p", { class: "card empty" }, "No ended games yet. ", start);
    return h("section", {}, h("h2", {}, title), ...(own.length ? own.map(groupSection) : [none]));
  });
  const csv = h(
    "a",
    { class: "button", href: "/api/history.csv", download: true },
    icon("download"),
  );
  csv.append("Download CSV");
  const about =
    "Games with a hint, an overlay or an undo are shown apart, and retries are left out. From your eleventh game of a kind, the last ten are compared with the ten before.";
  fill(
    main,
    h(
      "div",
      { class: "page" },
      h("div", { class: "welcome" }, h("h1", {}, "Your progress"), h("p", {}, about), csv),
      groups.length > 0 &&
        h("div", { class: "game-cards" }, ...games.map((game) => headline(game, groups))),
      h(
        "section",
        {},
        h("h2", {}, "Pegs left at Finish"),
        h("div", { class: "card" }, histogram()),
      ),
      await pastGames("Past games", "Review", games),
      ...sections,
      await pastGames("Unfinished games", "Continue", games),
      status,
    ),
  );
}

/**
 * @param {string} title
 * @param {"Continue" | "Review"} verb
 * @param {Game[]} games
 */
async function pastGames(title, verb, games) {
  const list = h("div");
  const more = button({ class: "button quiet" }, load, "Show more");
  let count = 1;

  async function load() {
    count *= 5;
    const reply = await call(`games?resumable=${verb === "Continue"}&count=${count + 1}`);
    more.hidden = reply.games.length <= count;
    fill(list, gameList(reply.games.slice(0, count), games, verb));
    return reply.games.length > 0;
  }

  return (await load()) && h("section", {}, h("h2", {}, title), list, more);
}
