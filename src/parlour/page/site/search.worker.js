// The worker that runs searches. It has no storage.

import { LATER_FILES } from "./build.js";
import { loadLaterFile, startPython } from "./python.js";
import { answerQuestions, tell } from "./workers.js";

const started = startPython(() => {}).then(async (python) => {
  await Promise.all(Object.keys(LATER_FILES).map((path) => loadLaterFile(python, path)));
  return python.pyimport("parlour.browser.searcher");
});

/** @type {(job: string, done: number, total: number) => void} */
const report = (job, done, total) => tell({ job, done, total });

answerQuestions(async ({ work }) => {
  const searcher = await started;
  return work ? { found: searcher.run(work, report) } : {};
});
