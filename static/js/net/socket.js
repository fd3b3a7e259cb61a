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
  let [closed, updated, close] = [false, false, () => {}];
  const handlers = { view: listener.view, beat: listener.beat, u: listener.update };
  library.then(({ connect }) => {
    if (closed) return;
    close = connect(
      { key, device, updates },
      {
        event(name, value, more) {
          updated ||= name === "u";
          handlers[/** @type {keyof typeof handlers} */ (name)]?.(value, more);
        },
        // Once updates are known to arrive, a ping says as much as a beat in a tenth of the bytes.
        ping: () => updated && listener.alive(),
        ended: (error) => (error && error !== "too_many" ? listener.refused() : listener.lost()),
      },
    );
  }, reloadWhenReachable);
  return () => {
    closed = true;
    close();
  };
}

socket.slowToOpen = true;
