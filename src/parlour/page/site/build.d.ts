// build.js is written by the site's build.

export const CATALOG: Catalog;
/** How many bytes are fetched before Python can start. */
export const START_BYTES: number;
/** The package's files that are fetched afterwards, each with its name in the runtime's folder. */
export const LATER_FILES: Record<string, string>;
