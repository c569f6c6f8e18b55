// The static site's transport: the service runs in a worker, and its searches in another.
// The site's build puts this module in the place of the server's.

import { pause } from "../shell/dom.js";
import { warn } from "../shell/status.js";
import { CATALOG } from "./build.js";
import { connectDatabase } from "./database.js";
import { loadingNotice } from "./loading.js";
import { runSearch } from "./searches.js";
import { startWorker } from "./workers.js";

/** Every route is a folder. */
export const ROUTE_ENDING = "/";

const loading = loadingNotice();
const service = startWorker("service.worker.js", (news) => {
  if ("loaded" in news) loading.show(news.loaded);
  if (news.reply) useDatabase(news).then((answer) => news.reply.postMessage(answer));
  if (news.warning) warn(news.warning);
  // Without this, a browser that is short of room may clear the player's games.
  if (news.stored) navigator.storage?.persist?.().catch(() => {});
});
const started = service.ask({ start: true });
// The large tables wait until the first view has what it needs.
const tablesFetched = started.then(async ({ refused }) => {
  await pause(300);
  if (!refused) await service.ask({ later: true });
});
/** The games that have been opened. Warming up any other would only hold up a move. */
const opened = new Set();

/** @type {import("./database.js").Database | undefined} */
let database;

/** @param {Record<string, any>} asked By the worker, in a browser where it must not do this itself. */
function useDatabase({ changes, generation }) {
  database ??= connectDatabase();
  return changes ? database.write(changes) : database.readSince(generation);
}

export async function connect() {
  const { refused } = await started;
  loading.end(refused);
  if (refused) return;
  await tablesFetched;
  // Only a secure page may have the worker that keeps the site offline. All else works without it.
  const script = new URL("../../offline.worker.js", import.meta.url);
  navigator.serviceWorker?.register(script, { updateViaCache: "none" }).catch(() => {});
}

/** @type {Send} */
export async function send(name, request, options) {
  // Home is painted from the catalog, long before Python has loaded.
  if (name === "catalog") return { reply: CATALOG, warning: null };
  // A page that is hidden may be about to be frozen, and must not be using the storage by then.
  if (document.hidden) await pause(300);
  const answer = await service.ask({ name, request: JSON.stringify(request) });
  if (name === "open_game" && answer.reply) warmUp(answer.reply.game);
  if (!answer.search) return answer;
  const { found, refused } = await runSearch(answer.work, options);
  const concluded = await service.ask({ search: answer.search, found });
  return found ? concluded : { refused, warning: null };
}

/** @param {string} game */
function warmUp(game) {
  if (!opened.has(game)) tablesFetched.then(() => service.ask({ warmUp: game }));
  opened.add(game);
}
