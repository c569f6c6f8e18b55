// The worker that runs the service, and keeps its files in the browser.

import { pause } from "../shell/dom.js";
import { LATER_FILES } from "./build.js";
import { connectDatabase } from "./database.js";
import { LIBRARY, loadLaterFile, startPython } from "./python.js";
import { storedFolder } from "./stored-folder.js";
import { answerQuestions, askPage, tell } from "./workers.js";

// WebKit freezes a page's workers in its back/forward cache without ending their transactions, and
// those then block every later visit. The page's own transactions do end. Chromium holds back a
// page's tasks after a click, so there the detour would cost each move a frame.
const STORES_THROUGH_PAGE = !/Chrome\/|Firefox\//.test(navigator.userAgent);

/** @type {Map<string, Promise<boolean>>} */
const downloads = new Map();
const started = start();

async function start() {
  const database = STORES_THROUGH_PAGE ? pagesDatabase() : connectDatabase();
  const python = await startPython((loaded) => tell({ loaded }));
  const folder = storedFolder(python.FS, "/data", database, tell);
  const { Host } = python.pyimport("parlour.browser.host");
  const host = await folder.use(Host, () => {});
  host.await_files(...Object.keys(LATER_FILES).map((path) => `${LIBRARY}/${path}`));
  return { python, folder, host };
}

/** @returns {import("./database.js").Database} */
function pagesDatabase() {
  return {
    readSince: (generation) => askPage({ generation }),
    write: (changes) => askPage({ changes }),
  };
}

/**
 * Fetches a file once, or again after a failure. Says whether it has come.
 * @param {string} path
 */
function download(path) {
  const fetchIt = async () => {
    const { python, host } = await started;
    await loadLaterFile(python, path);
    host.arrived(`${LIBRARY}/${path}`);
    return true;
  };
  const forget = () => !downloads.delete(path);
  const coming = downloads.get(path) ?? fetchIt().catch(forget);
  downloads.set(path, coming);
  return coming;
}

answerQuestions(async ({ start, later, warmUp, name, request, search, found }) => {
  const { host } = await started;
  if (later) await Promise.all(Object.keys(LATER_FILES).map(download));
  // At each pause, a waiting move gets its turn.
  if (warmUp) for (const _ of host.warm_up(warmUp)) await pause(0);
  if (start || later || warmUp) return {};
  if (!search) return respond(() => host.handle(name, request));
  const answer = found ? await respond(() => host.conclude(search, found)) : {};
  host.end_search(search);
  return answer;
});

/** @param {() => string} operation */
async function respond(operation) {
  const { folder, host } = await started;
  for (;;) {
    const answer = JSON.parse(await folder.use(operation, () => host.forget_unstored()));
    if (!answer.awaits) return answer;
    if (!(await download(answer.awaits.slice(LIBRARY.length + 1)))) return answer;
  }
}
