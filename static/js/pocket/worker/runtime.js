// Starts Pyodide from the parts that the page hands over. It has no way to the network.
import { unzipSync } from "fflate";
// @ts-expect-error: it comes without types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

const NOWHERE = "https://pocket.invalid/";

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
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(stdlib);
  // If the browser cannot compile the runtime, Pyodide only warns and then waits for ever.
  const refused = new Promise((_, reject) => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...values) => {
      const instance = instantiate(...values);
      instance.catch(reject);
      return instance;
    };
  });
  const { loadPyodide } = await import("pyodide");
  const lockFileContents = /** @type {any} */ ({ info, packages: {} });
  const loading = loadPyodide({ indexURL: NOWHERE, lockFileContents, createPyodideModule });
  return /** @type {typeof loading} */ (Promise.race([loading, refused]));
}
