// The worker: Python, with referee/pocket/door.py in it. It stores nothing itself.
import { watchedFolder } from "./folder.js";
import { EVENT } from "./paths.js";
import { startPython, unpack, unzipped } from "./runtime.js";

/** @type {any} */
let pyodide;
/** @type {any} */
let door;
/** @type {ReturnType<typeof watchedFolder>} */
let folder;
let sitePackages = "";

/** @param {any} answer The door's `Answer`.
 * @returns {DeskAnswer} */
function taken(answer) {
  const { status, body, content_type: type, wipe } = answer;
  const bytes = body.toJs();
  body.destroy();
  answer.destroy();
  const { news, day, behind } = door;
  return { status, body: bytes, type, wipe, news, day, behind, changes: folder.changes() };
}

export const calls = {
  /** @param {ArrayBuffer} python @param {ArrayBuffer} stdlib @param {ArrayBuffer[]} archives */
  async boot(python, stdlib, ...archives) {
    pyodide = await startPython(python, stdlib);
    sitePackages = pyodide.runPython("import site; site.getsitepackages()[0]");
    for (const archive of archives) calls.install(archive);
    folder = watchedFolder(pyodide.FS);
    // Nothing that starting makes is garbage, so collections need not look at it.
    door = pyodide.runPython(`
      import gc, sys
      sys.dont_write_bytecode = True
      gc.disable()
      from referee.pocket.door import Door
      gc.freeze()
      gc.enable()
      Door("${EVENT}")`);
  },

  /** @param {ArrayBuffer} archive */
  install(archive) {
    unpack(pyodide.FS, sitePackages, unzipped(archive));
    pyodide.runPython("import importlib; importlib.invalidate_caches()");
  },

  /** Forgets all that is in memory.
   * @param {Folder} files @param {Language} language */
  open(files, language) {
    door.close();
    folder.replace(files);
    return taken(door.open(language));
  },

  /** @param {DeskRequest} request */
  answer: ({ role, language, path, body }) => taken(door.answer(role, language, path, body)),

  /** @param {Language} language */
  catchUp: (language) => taken(door.catch_up(language)),

  /** @returns {Uint8Array} */
  eventFile: () => pyodide.FS.readFile(EVENT),
};

let queue = Promise.resolve();
self.onmessage = ({ data: { name, values } }) => {
  queue = queue.then(async () => {
    try {
      postMessage({ result: await /** @type {any} */ (calls)[name](...values) });
    } catch (error) {
      postMessage({ error: String(error) });
    }
  });
};
