// Starts Python in a worker, with Parlour's package in its file system.

import { LATER_FILES, START_BYTES } from "./build.js";

export const LIBRARY = "/app";
const RUNTIME = new URL("../runtime/", import.meta.url);

/**
 * @param {(share: number) => void} onLoaded Told what share of the files has come.
 * @returns {Promise<any>} Pyodide.
 */
export async function startPython(onLoaded) {
  const plainFetch = self.fetch;
  self.fetch = watchedFetch(plainFetch, onLoaded);
  const [python, files] = await failingFast(Promise.all([loadRuntime(), loadPackage()]));
  self.fetch = plainFetch;
  for (const [path, bytes] of files) put(python, path, bytes);
  python.pyimport("sys").path.insert(0, LIBRARY);
  return python;
}

/**
 * Fetches one of the files that the first move does not need.
 * @param {any} python
 * @param {string} path
 */
export async function loadLaterFile(python, path) {
  const response = await fetch(new URL(LATER_FILES[path], RUNTIME));
  if (!response.ok) throw new Error(`${response.status} for ${LATER_FILES[path]}`);
  put(python, path, new Uint8Array(await response.arrayBuffer()));
}

async function loadRuntime() {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(new URL(name, RUNTIME).href)),
  );
  const env = { PARLOUR_HOME: "/data" };
  return loadPyodide({ indexURL: RUNTIME.href, createPyodideModule, env });
}

/**
 * The package is a gzipped line of JSON, with each file's path and length, and then the files.
 * @returns {Promise<[string, Uint8Array][]>}
 */
async function loadPackage() {
  const { body } = await fetch(new URL("parlour.pack", RUNTIME));
  const inflated = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  const bytes = new Uint8Array(await inflated.arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const lengths = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return lengths.map(([path, length]) => {
    end += length;
    return [path, bytes.subarray(end - length, end)];
  });
}

/**
 * @param {any} python
 * @param {string} path
 * @param {Uint8Array} bytes
 */
function put({ FS }, path, bytes) {
  const whole = `${LIBRARY}/${path}`;
  FS.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
  FS.writeFile(whole, bytes);
}

/** @type {(error: unknown) => void} */
let fail = () => {};

/**
 * Pyodide only logs a failed download, and then waits for ever.
 * @template T
 * @param {Promise<T>} loading
 * @returns {Promise<T>}
 */
function failingFast(loading) {
  return new Promise((resolve, reject) => {
    fail = reject;
    loading.then(resolve, reject);
  });
}

/**
 * A `fetch` that counts what arrives, and does not depend on the host knowing WebAssembly's type.
 * @param {typeof fetch} plainFetch
 * @param {(share: number) => void} onLoaded
 * @returns {typeof fetch}
 */
function watchedFetch(plainFetch, onLoaded) {
  let loaded = 0;

  /** @param {Response} copy */
  async function count({ ok, status, body }) {
    if (!ok || !body) throw new Error(`a file could not be fetched: ${status}`);
    const reader = body.getReader();
    for (let part = await reader.read(); part.value; part = await reader.read()) {
      loaded += part.value.length;
      onLoaded(loaded / START_BYTES);
    }
  }

  return async (...request) => {
    const coming = plainFetch(...request);
    coming.then((response) => count(response.clone())).catch((error) => fail(error));
    const response = await coming;
    const headers = { "Content-Type": "application/wasm" };
    const mislabelled =
      response.url.endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm";
    return mislabelled ? new Response(response.body, { headers }) : response;
  };
}
