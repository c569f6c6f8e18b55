// The IndexedDB database that holds a folder's files, block by block.
//
// Every transaction makes all its requests at once. One that waited for Python to work
// could be frozen with its page in the back/forward cache, and would then block every other tab.

/**
 * Each change to the folder raises its generation.
 * @typedef {{generation: number, sizes: Record<string, number>}} FolderState
 */
/** @typedef {{file: string, index: number, generation: number, bytes: Uint8Array}} Block */

/** The size of SQLite's pages. The stored blocks depend on it, so it may never change. */
export const BLOCK = 4096;
const STORES = ["state", "blocks", "generations"];

/**
 * `readSince` and `write` on a connection of their own. Each gives null once the storage has failed.
 * @typedef {ReturnType<typeof connectDatabase>} Database
 */
export function connectDatabase() {
  let opening = openDatabase();

  /**
   * @template T
   * @param {(database: IDBDatabase) => Promise<T>} action
   */
  async function attempt(action) {
    for (let tries = 2; ; tries--) {
      const database = await opening;
      if (!database) return null;
      try {
        return await action(database);
      } catch {
        // Safari drops the connection of a tab in the background, so one failure is not final.
        database.close();
        opening = tries > 1 ? openDatabase() : Promise.resolve(null);
      }
    }
  }

  return {
    /** @param {number} generation */
    readSince: (generation) => attempt((from) => readSince(from, generation)),
    /** @param {{state: FolderState, blocks: Block[], shrunk: string[]}} changes */
    write: ({ state, blocks, shrunk }) => attempt((to) => write(to, state, blocks, shrunk)),
  };
}

/** @returns {Promise<IDBDatabase | null>} Null if the browser refuses. */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("parlour", 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("state");
      opening.result.createObjectStore("generations");
      const blocks = opening.result.createObjectStore("blocks", { keyPath: ["file", "index"] });
      blocks.createIndex("generation", "generation");
    };
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  }).catch(() => null);
}

/**
 * How the folder stands, and the blocks that were written after a generation.
 * @param {IDBDatabase} database
 * @param {number} generation
 * @returns {Promise<{state: FolderState, blocks: Block[]}>}
 */
async function readSince(database, generation) {
  const transaction = database.transaction(STORES);
  const state = transaction.objectStore("state").get("folder");
  const newer = IDBKeyRange.lowerBound(generation, true);
  const blocks = transaction.objectStore("blocks").index("generation").getAll(newer);
  await committed(transaction);
  return { state: state.result ?? { generation: 0, sizes: {} }, blocks: blocks.result };
}

/**
 * Stores a new generation, all or nothing, and waits until it is on the disk.
 * @param {IDBDatabase} database
 * @param {FolderState} state
 * @param {Block[]} blocks
 * @param {string[]} shrunk The files that have become shorter, or have gone.
 * @returns {Promise<boolean>} False if another tab has stored that generation first.
 */
async function write(database, state, blocks, shrunk) {
  const transaction = database.transaction(STORES, "readwrite", { durability: "strict" });
  const store = transaction.objectStore("blocks");
  // Unlike `put`, `add` fails if the key is there, and that aborts the whole transaction.
  transaction.objectStore("generations").add(0, state.generation);
  for (const file of shrunk) {
    const past = Math.ceil((state.sizes[file] ?? 0) / BLOCK);
    store.delete(IDBKeyRange.bound([file, past], [file, Infinity]));
  }
  try {
    for (const block of blocks) store.put(block);
    transaction.objectStore("state").put(state, "folder");
  } catch (error) {
    transaction.abort(); // Left alone, it would commit the part that it has.
    throw error;
  }
  try {
    await committed(transaction);
    return true;
  } catch (error) {
    // Browsers disagree on which error they report for this, so the store itself is asked.
    const now = await readSince(database, Number.MAX_SAFE_INTEGER);
    if (now.state.generation >= state.generation) return false;
    throw error;
  }
}

/** @param {IDBTransaction} transaction */
function committed(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    // Only WebKit comes through the page, and needs this to finish when the page is frozen. Firefox
    // must not be told: it would then commit the rest even after `add` had failed.
    if ("document" in self) transaction.commit();
  });
}
