// Keeps a folder of Python's file system in IndexedDB.
//
// Files are stored in blocks, and only the blocks that were written are stored again, so a move
// costs the same however long the history is. Each use of the folder runs inside one transaction:
// take in what other tabs have stored, do the work, store what it changed. The browser runs such
// transactions one at a time, across tabs, so no tab can overwrite another.

/** The size of SQLite's pages. The stored blocks depend on it, so it may never change. */
const BLOCK = 4096;
const NOT_KEPT =
  "This browser is not keeping your games: its storage is switched off or full. You can play on, " +
  "and export them from Progress before you close this tab.";

/**
 * What the store called `state` holds. Each change to the folder raises its generation.
 * @typedef {{generation: number, sizes: Record<string, number>}} FolderState
 */
/** @typedef {{file: string, index: number, generation: number, bytes: Uint8Array}} Block */

/** @returns {Promise<IDBDatabase | null>} Null if the browser refuses. */
export function openDatabase() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("parlour", 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("state");
      const blocks = opening.result.createObjectStore("blocks", { keyPath: ["file", "index"] });
      blocks.createIndex("generation", "generation");
    };
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  }).catch(() => null);
}

/**
 * @param {any} FS Emscripten's file system.
 * @param {string} folder
 * @param {IDBDatabase | null} database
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

  // A transaction here is already all or nothing, so SQLite's journal need not be stored.
  const kept = (/** @type {string} */ file) => !file.endsWith("-journal");
  const files = () =>
    /** @type {string[]} */ (FS.readdir(folder)).filter(
      (file) => kept(file) && FS.isFile(FS.stat(`${folder}/${file}`).mode),
    );

  FS.mkdirTree(folder);
  const write = FS.write;
  FS.write = (/** @type {any[]} */ ...given) => {
    const [stream, , , , position] = given;
    const count = write.apply(FS, given);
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
      const stream = FS.open(`${folder}/${file}`, file in known.sizes ? "r+" : "w+");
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

  /**
   * Says whether there was anything to store.
   * @param {IDBTransaction} transaction
   */
  function store(transaction) {
    const blocks = transaction.objectStore("blocks");
    const generation = known.generation + 1;
    const sizes = Object.fromEntries(files().map((f) => [f, FS.stat(`${folder}/${f}`).size]));
    const resized = Object.keys({ ...known.sizes, ...sizes }).filter(
      (file) => sizes[file] !== known.sizes[file],
    );
    for (const file of resized) {
      const [old, size] = [known.sizes[file] ?? 0, sizes[file] ?? 0];
      // A file that was renamed into place has had no writes under this name.
      noteWritten(file, Math.min(old, size), size);
      const past = Math.ceil(size / BLOCK);
      if (size < old) blocks.delete(IDBKeyRange.bound([file, past], [file, Infinity]));
    }
    const changed = [...written].filter(([file]) => file in sizes);
    for (const [file, indexes] of changed) {
      const stream = FS.open(`${folder}/${file}`, "r");
      for (const index of indexes) {
        const bytes = new Uint8Array(BLOCK);
        if (FS.read(stream, bytes, 0, BLOCK, index * BLOCK)) {
          blocks.put({ file, index, generation, bytes });
        }
      }
      FS.close(stream);
    }
    written.clear();
    if (!changed.length && !resized.length) return false;
    known = { generation, sizes };
    transaction.objectStore("state").put(known, "folder");
    return true;
  }

  /**
   * @param {IDBDatabase} from
   * @param {() => void} work
   * @returns {Promise<boolean>} Once it is on the disk: whether anything was stored.
   */
  function transact(from, work) {
    return new Promise((resolve, reject) => {
      const transaction = from.transaction(["state", "blocks"], "readwrite", {
        durability: "strict",
      });
      let stored = false;
      transaction.oncomplete = () => resolve(stored);
      transaction.onabort = () => reject(transaction.error);
      const run = () => {
        work();
        stored = store(transaction);
      };
      const state = transaction.objectStore("state").get("folder");
      state.onsuccess = () => {
        if ((state.result?.generation ?? 0) === known.generation) return run();
        const newer = IDBKeyRange.lowerBound(known.generation, true);
        const blocks = transaction.objectStore("blocks").index("generation").getAll(newer);
        blocks.onsuccess = () => {
          takeIn(state.result, blocks.result);
          run();
        };
      };
    });
  }

  /**
   * @template T
   * @param {() => T} work
   */
  async function use(work) {
    /** @type {Promise<T> | undefined} */
    let outcome;
    // The work runs once, whatever becomes of the transaction, and its error is the caller's.
    const once = () => (outcome ??= new Promise((resolve) => resolve(work())));
    if (database) {
      const stored = await transact(database, once).catch(giveUp);
      if (stored && !storedOnce && known.generation > 1) {
        storedOnce = true;
        tell({ stored });
      }
    }
    return once();
  }

  function giveUp() {
    database = null;
    tell({ warning: NOT_KEPT });
    return false;
  }

  if (!database) giveUp();
  return {
    /**
     * Does work that reads or writes the folder. The result comes only once its changes are stored.
     * @template T
     * @param {() => T} work
     */
    use(work) {
      const done = queue.then(() => use(work));
      queue = done.catch(() => {});
      return done;
    },
  };
}
