// Socket.IO, for the referee and the phones.
import { io } from "socket.io-client";
import { recall, remember } from "../ui/memory.js";
import { key, randomId } from "./api.js";

// Lets the server count a reloaded page as the same device.
const device = recall("device") || randomId();
remember("device", device);

/** @param {Listener} listener @param {boolean} updates */
export function socket(listener, updates) {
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
