// Socket.IO's default namespace, for a page that only listens. Engine.IO's client does the
// connecting. Socket.IO's own would add 5 KB to a phone's first load, for what no page uses.
import { Socket } from "engine.io-client";

// The first character of a packet. JSON follows.
const [CONNECT, DISCONNECT, EVENT, CONNECT_ERROR] = "0124";

/** Gives the function that closes the connection, after which nothing more is heard.
 * @param {object} auth
 * @param {{event: (name: string, ...values: any[]) => void, ping?: () => void,
 *   ended: (refusal?: string) => void}} on `ended` gets the error's code, if the server said no. */
export function connect(auth, on) {
  const line = new Socket({
    path: "/socket.io",
    transports: ["websocket", "polling"],
    tryAllTransports: true,
  });
  const close = () => void line.off().close();

  /** @param {string} [refusal] */
  function end(refusal) {
    close();
    on.ended(refusal);
  }

  line.on("open", () => line.send(CONNECT + JSON.stringify(auth)));
  line.on("ping", () => on.ping?.());
  line.on("close", () => end());
  line.on("message", (/** @type {string} */ packet) => {
    const [kind, data] = [packet[0], JSON.parse(packet.slice(1) || "{}")];
    if (kind === EVENT) on.event(data[0], ...data.slice(1));
    else if (kind === DISCONNECT || kind === CONNECT_ERROR) end(data.data?.error);
  });
  return close;
}
