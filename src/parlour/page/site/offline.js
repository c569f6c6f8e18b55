// Registers the worker that keeps the site for offline use. Only a secure page may have one.

const SCRIPT = new URL("../../offline.worker.js", import.meta.url);
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

// An update that came during an earlier visit takes over now, before anything has been played.
// The waiting worker agrees only if no other tab is open.
workers?.getRegistration().then(
  (registration) => {
    if (!registration?.waiting) return;
    workers.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over if alone");
  },
  () => {},
);

export function keepOffline() {
  // If the browser refuses, all but offline use still works.
  workers?.register(SCRIPT, { updateViaCache: "none" }).catch(() => {});
}
