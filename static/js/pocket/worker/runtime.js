// Starts Pyodide from the parts that the page hands over. Nothing is downloaded.
// Only this file depends on how Pyodide loads itself.
import { unzipSync } from "fflate";
// @ts-expect-error: it comes without types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

// Pyodide insists on fetching its runtime and its library. It gets nothing from here.
const EMPTY = "data:,";
const STDLIB = "/stdlib.zip";

/** @param {ArrayBuffer} archive */
export const unzipped = (archive) => unzipSync(new Uint8Array(archive));

/** @param {any} FS @param {string} folder @param {Record<string, Uint8Array>} files */
export function unpack(FS, folder, files) {
  for (const [name, bytes] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes, { canOwn: true });
  }
}

/** @param {ArrayBuffer} python @param {ArrayBuffer} stdlib */
export async function startPython(python, stdlib) {
  // Pyodide refuses a classic worker, where it could not import its other half. That is bundled.
  Object.assign(self, { importScripts: undefined });
  const wasm = new Response(python).body?.pipeThrough(new DecompressionStream("gzip"));
  const runtime = new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
  // Pyodide has no option for a runtime that is in memory, and if the browser cannot compile it,
  // Pyodide only warns and then waits for ever. So its call is given ours, and is watched.
  const refused = new Promise((_, reject) => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (_empty, imports) => {
      WebAssembly.instantiateStreaming = instantiate;
      const instance = instantiate(runtime, imports);
      instance.catch(reject);
      return instance;
    };
  });
  const { loadPyodide } = await import("pyodide");
  const lockFileContents = /** @type {any} */ ({ info, packages: {} });
  const loading = loadPyodide({
    indexURL: EMPTY,
    lockFileContents,
    createPyodideModule,
    env: { PYTHONPATH: STDLIB },
    fsInit: async (FS) => FS.writeFile(STDLIB, new Uint8Array(stdlib)),
  });
  return /** @type {typeof loading} */ (Promise.race([loading, refused]));
}
