// Keeps a folder of Python's file system in IndexedDB.
//
// Only the blocks that were written are stored again, so a move costs the same however long the
// history is. Each use of the folder takes in what other tabs have stored, does its work, and
// stores what it changed. If another tab has stored something meanwhile, the work is thrown away
// and done again on top of that, so no tab can overwrite another.

import { BLOCK } from "./database.js";

/** @typedef {import("./database.js").FolderState} FolderState */
/** @typedef {import("./database.js").Block} Block */

const PATIENCE_MS = 15_000;
const BLOCKED =
  "Parlour is waiting for this browser's storage. If that lasts, close its other tabs, or the browser.";
const NOT_KEPT =
  "This browser is not keeping your games: its storage is switched off or full. You can play on, " +
  "and export them from Progress before you close this tab.";

/**
 * @param {any} FS Emscripten's file system.
 * @param {string} folder
 * @param {import("./database.js").Database} database
 * @param {(news: {warning?: string, stored?: boolean}) => void} tell
 */
export function storedFolder(FS, folder, database, tell) {
  /** @type {FolderState} */
  let known = { generation: 0, sizes: {} };
  /** @type {Map<string, Set<number>>} The blocks written since the last store, by file. */
  const written = new Map();
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  let storedOnce = false;

  // Storing is all or nothing already, so SQLite's journal need not be stored.
  const kept = (/** @type {string} */ file) => !file.endsWith("-journal");
  const files = () =>
    /** @type {string[]} */ (FS.readdir(folder)).filter(
      (file) => kept(file) && FS.isFile(FS.stat(`${folder}/${file}`).mode),
    );

  FS.mkdirTree(folder);
  const plainWrite = FS.write;
  FS.write = (/** @type {any[]} */ ...given) => {
    const [stream, , , , position] = given;
    const count = plainWrite.apply(FS, given);
    if (stream.path.startsWith(`${folder}/`)) {
      const start = position ?? stream.position - count;
      noteWritten(stream.path.slice(folder.length + 1), start, start + count);
    }
    return count;
  };

  /** @type {(file: string, start: number, end: number) => void} */
  function noteWritten(file, start, end) {
    const blocks = written.get(file) ?? new Set();
    for (let index = Math.floor(start / BLOCK); index * BLOCK < end; index++) blocks.add(index);
    written.set(file, blocks);
  }

  /**
   * @param {FolderState} state
   * @param {Block[]} blocks
   */
  function takeIn(state, blocks) {
    for (const file of files()) if (!(file in state.sizes)) FS.unlink(`${folder}/${file}`);
    for (const [file, size] of Object.entries(state.sizes)) {
      const stream = FS.open(`${folder}/${file}`, files().includes(file) ? "r+" : "w+");
      FS.ftruncate(stream.fd, size);
      for (const { index, bytes } of blocks.filter((block) => block.file === file)) {
        const length = Math.min(bytes.length, size - index * BLOCK);
        if (length > 0) FS.write(stream, bytes, 0, length, index * BLOCK);
      }
      FS.close(stream);
    }
    known = state;
    written.clear();
  }

  /** What has changed since the folder was last stored or taken in; null if nothing has. */
  function changes() {
    const generation = known.generation + 1;
    const sizes = Object.fromEntries(files().map((f) => [f, FS.stat(`${folder}/${f}`).size]));
    const shrunk = Object.keys(known.sizes).filter((f) => (sizes[f] ?? -1) < known.sizes[f]);
    /** @type {Block[]} */
    const blocks = [];
    for (const [file, size] of Object.entries(sizes)) {
      // A file that was renamed into place has had no writes under this name.
      if (size > (known.sizes[file] ?? 0)) noteWritten(file, known.sizes[file] ?? 0, size);
      const stream = FS.open(`${folder}/${file}`, "r");
      for (const index of written.get(file) ?? []) {
        const bytes = new Uint8Array(BLOCK);
        const inFile = FS.read(stream, bytes, 0, BLOCK, index * BLOCK) > 0;
        if (inFile) blocks.push({ file, index, generation, bytes });
      }
      FS.close(stream);
    }
    written.clear();
    return blocks.length || shrunk.length ? { state: { generation, sizes }, blocks, shrunk } : null;
  }

  /** @param {number} generation Everything stored after it is taken in. */
  async function catchUp(generation) {
    const waiting = setTimeout(() => tell({ warning: BLOCKED }), PATIENCE_MS);
    const found = await database.readSince(generation);
    clearTimeout(waiting);
    if (!found) tell({ warning: NOT_KEPT });
    // If the browser's data has been cleared meanwhile, all the files have to be stored afresh.
    if (found && found.state.generation < generation) known = { ...found.state, sizes: {} };
    if (found && found.state.generation > generation) takeIn(found.state, found.blocks);
  }

  /** Says false if another tab was quicker. */
  async function store() {
    const changed = changes();
    if (!changed) return true;
    const done = await database.write(changed);
    if (done === null) tell({ warning: NOT_KEPT });
    if (done) known = changed.state;
    // The first generation is only an empty history.
    if (known.generation > 1 && done && !storedOnce) {
      storedOnce = true;
      tell({ stored: true });
    }
    return done !== false;
  }

  /**
   * @template T
   * @param {() => T} work
   * @param {() => void} forget Drops whatever is remembered of work that was thrown away.
   */
  async function use(work, forget) {
    await catchUp(known.generation);
    for (;;) {
      const result = work();
      if (await store()) return result;
      await catchUp(0);
      forget();
    }
  }

  return {
    /**
     * Does work that reads or writes the folder. The result comes only once its changes are stored.
     * @template T
     * @param {() => T} work
     * @param {() => void} forget
     */
    use(work, forget) {
      const done = queue.then(() => use(work, forget));
      queue = done.catch(() => {});
      return done;
    },
  };
}
