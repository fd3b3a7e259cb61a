// The event's folder in Python's file system, and which of its blocks have been written to.
import { EVENT, FOLDER } from "./paths.js";

/** The event changes by SQLite's pages. A backup is written once.
 * @param {string} path */
const blockSize = (path) => (path === EVENT ? 4096 : 1 << 20);

/** @param {any} FS Emscripten's file system. */
export function watchedFolder(FS) {
  /** Each file as it was last reported. Its node tells it from a later file of the same name.
   * @type {Map<string, {node: object, size: number}>} */
  let reported = new Map();
  /** @type {Map<object, [number, number][]>} */
  const written = new Map();

  const write = FS.write;
  FS.write = (/** @type {any[]} */ ...values) => {
    const [stream, , , length, position] = values;
    const count = write(...values);
    const end = position === undefined ? stream.position : position + length;
    if (!written.has(stream.node)) written.set(stream.node, []);
    written.get(stream.node)?.push([end - length, end]);
    return count;
  };

  /** @param {string} folder
   * @returns {[string, {node: any, size: number}][]} */
  const files = (folder = FOLDER) =>
    Object.entries(FS.lookupPath(folder).node.contents).flatMap(([name, node]) =>
      FS.isDir(node.mode)
        ? files(`${folder}/${name}`)
        : [[`${folder}/${name}`, { node, size: node.usedBytes }]],
    );

  /** @param {string} path @param {any} node @param {number} size */
  function changedBlocks(path, node, size) {
    const [was, block] = [reported.get(path), blockSize(path)];
    const ranges = was?.node === node ? (written.get(node) ?? []) : [[0, size]];
    if (was && was.size !== size) ranges.push([Math.min(was.size, size - 1), size]);
    const offsets = new Set();
    for (const [start, end] of ranges) {
      const first = Math.max(0, start - (start % block));
      for (let at = first; at < Math.min(end, size); at += block) offsets.add(at);
    }
    return [...offsets].map((offset) => {
      const bytes = new Uint8Array(node.contents.subarray(offset, Math.min(offset + block, size)));
      return { path, offset, bytes };
    });
  }

  return {
    /** @param {Folder} folder */
    replace(folder) {
      FS.mkdirTree(FOLDER);
      for (const [path] of files()) FS.unlink(path);
      for (const [path, bytes] of Object.entries(folder)) {
        FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        FS.writeFile(path, bytes, { canOwn: true });
      }
      reported = new Map(files());
      written.clear();
    },

    /** Since the last time of asking.
     * @returns {FolderChanges | undefined} */
    changes() {
      const now = files();
      const blocks = now.flatMap(([path, { node, size }]) => changedBlocks(path, node, size));
      const same =
        now.length === reported.size &&
        now.every(([path, { size }]) => reported.get(path)?.size === size);
      reported = new Map(now);
      written.clear();
      if (same && !blocks.length) return undefined;
      return { sizes: Object.fromEntries(now.map(([path, { size }]) => [path, size])), blocks };
    },
  };
}
