import { key } from "../net/api.js";
import { useTransport } from "../net/transport.js";
import { server } from "../net/transports/server.js";
import { stream } from "../net/transports/stream.js";
import { startPairing } from "../screens/pairing/main.js";
import { start } from "../screens/watch/main.js";

useTransport(server(new URL(".", location.href), stream));
if (!key && location.pathname.endsWith("/")) startPairing();
else start();
