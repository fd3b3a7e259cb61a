// The projector's window. It runs no desk and stores nothing.
import { loadWords } from "../ui/words.js";
import { keepAwake } from "./awake.js";
import "../screens/watch/main.js";

keepAwake();
loadWords("pocket");
// A screen asks by itself when it has heard nothing for a while. Here only the line can answer.
globalThis.pocketFetch = () => Promise.reject(new Error("The projector has no desk"));
