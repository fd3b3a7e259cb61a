// The projector's window. It runs no desk and stores nothing.
import { loadWords } from "../ui/words.js";
import { keepAwake } from "./awake.js";
import { readingLine } from "./line.js";
import "../screens/watch/main.js";

keepAwake();
loadWords("pocket");

// The referee's window answers. While there is none, the caller's time limit ends the wait.
globalThis.pocketFetch = (url, { body, signal }) => {
  if (body !== undefined) return Promise.reject(new Error("The projector only reads"));
  const [line, path] = [readingLine(), url.replace("/api/", "")];
  return new Promise((resolve, reject) => {
    line.onmessage = ({ data }) => {
      if (data.path === path) resolve(new Response(data.body, { status: data.status }));
    };
    signal?.addEventListener("abort", () => reject(signal.reason));
    line.postMessage(path);
  }).finally(() => line.close());
};
