// The files that the user picks or drops, with their paths.

/** @typedef {{ file: File, path: string, inFolder: boolean }} Picked */

/** @type {(a: Picked, b: Picked) => number} */
const byPath = (a, b) => (a.path < b.path ? -1 : Number(a.path > b.path));

/**
 * @param {File[]} files
 * @returns {Picked[]}
 */
export function picked(files) {
  return files
    .map((file) => ({ file, path: file.webkitRelativePath || file.name, inFolder: !!file.webkitRelativePath }))
    .sort(byPath);
}

/**
 * @param {FileSystemEntry} entry
 * @param {boolean} inFolder
 * @returns {Promise<Picked[]>}
 */
async function walk(entry, inFolder) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    return [{ file, path: entry.fullPath.slice(1), inFolder }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  // A folder comes a hundred entries at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return found;
    for (const child of entries) found.push(...(await walk(child, true)));
  }
}

/**
 * The browser empties the transfer after the event, so this must be called during it.
 * @param {DataTransfer} transfer
 * @returns {Promise<Picked[]>}
 */
export function dropped(transfer) {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const found = items.map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? walk(entry, false) : picked(file ? [file] : []);
  });
  return Promise.all(found).then((lists) => lists.flat().sort(byPath));
}
