// Socket.IO, for the referee and the phones.
import { recall, remember } from "../ui/memory.js";
import { key, randomId } from "./api.js";
import { reloadWhenReachable } from "./assets.js";

// Lets the server count a reloaded page as the same device.
const device = recall("device") || randomId();
remember("device", device);

// The library is a third of a phone's script, and the first view need not wait for it.
const library = import("./socket_io.js");

/** @param {Listener} listener @param {boolean} updates */
export function socket(listener, updates) {
  let [closed, close] = [false, () => {}];
  library.then(({ io }) => {
    if (!closed) close = connect(io, listener, updates);
  }, reloadWhenReachable);
  return () => {
    closed = true;
    close();
  };
}

socket.slowToOpen = true;

/** @param {typeof import("socket.io-client").io} io
 * @param {Listener} listener @param {boolean} updates */
function connect(io, listener, updates) {
  const line = io({
    auth: { key, device, updates },
    forceNew: true,
    reconnection: false,
    transports: ["websocket", "polling"],
    tryAllTransports: true,
  });
  line.on("view", listener.view).on("beat", listener.beat).on("disconnect", listener.lost);
  line.on("u", listener.update);
  // Once updates are known to arrive, a ping says as much as a beat in a tenth of the bytes.
  line.once("u", () => line.io.on("ping", listener.alive));
  line.on("connect_error", (/** @type {Error & {data?: {error: string}}} */ { data }) =>
    data && data.error !== "too_many" ? listener.refused() : listener.lost(),
  );
  return () => {
    line.off().disconnect().io.off("ping");
  };
}
