// The pocket edition's projector. It runs no desk and stores nothing.
import { loadSheet } from "../net/assets.js";
import { useTransport } from "../net/transport.js";
import { pocketProjector } from "../net/transports/pocket_projector.js";
import { post } from "../pocket/windows.js";
import { start } from "../screens/watch/main.js";
import { loadWords } from "../ui/words.js";

useTransport(pocketProjector(new URL(".", location.href)));
addEventListener("pagehide", () => post({ kind: "left" }));
loadSheet("pages/watch");
loadWords("pocket");
start();
