// Socket.IO, for the referee and the teams.
import { io } from "socket.io-client";
import { recall, remember } from "../ui/memory.js";
import { key, randomId } from "./api.js";

// Lets the server count a reloaded page as the same device.
const device = recall("device") || randomId();
remember("device", device);

/** @type {Transport} */
export function socket(listener) {
  const line = io({
    auth: { key, device },
    forceNew: true,
    reconnection: false,
    transports: ["websocket", "polling"],
    tryAllTransports: true,
  });
  line.on("view", listener.view).on("beat", listener.beat).on("disconnect", listener.lost);
  line.on("connect_error", (/** @type {Error & {data?: {error: string}}} */ { data }) =>
    data && data.error !== "too_many" ? listener.refused() : listener.lost(),
  );
  return () => line.off().disconnect();
}
