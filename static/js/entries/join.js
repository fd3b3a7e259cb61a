import { useTransport } from "../net/transport.js";
import { server } from "../net/transports/server.js";
import { start } from "../screens/join/main.js";

useTransport(server(new URL(".", location.href)));
start();
