// Runs the service's searches one at a time, in a worker that is started when first needed.

import { startWorker } from "./workers.js";

/** Python cannot be interrupted here. Waiting this long is cheaper than starting it again. */
const PATIENCE_MS = 2500;

/** @type {ReturnType<typeof startWorker> | undefined} */
let worker;
/** @type {CallOptions["onProgress"]} */
let report;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * @param {string} work
 * @param {CallOptions} options
 * @returns {Promise<{found?: string, refused?: string}>}
 */
export function runSearch(work, options) {
  const { signal, onProgress } = options;
  const slow = setTimeout(() => !signal?.aborted && onProgress?.({}), 120);
  const done = queue.then(() => (signal?.aborted ? {} : run(work, options)));
  queue = done;
  return new Promise((resolve) => {
    done.then(resolve);
    signal?.addEventListener("abort", () => resolve({}), { once: true });
  }).finally(() => clearTimeout(slow));
}

/**
 * @param {string} work
 * @param {CallOptions} options
 */
async function run(work, { signal, onProgress }) {
  worker ??= startWorker("search.worker.js", (progress) => report?.(progress));
  const running = worker;
  report = (progress) => !signal?.aborted && onProgress?.(progress);
  await running.ask({ start: true });
  let ending = 0;
  const giveUp = () => (ending = setTimeout(() => running.stop("Stopped."), PATIENCE_MS));
  signal?.addEventListener("abort", giveUp);
  const answer = signal?.aborted ? {} : await running.ask({ work });
  signal?.removeEventListener("abort", giveUp);
  clearTimeout(ending);
  if (answer.refused) {
    running.stop(answer.refused);
    worker = undefined;
  }
  return answer;
}
