import { useTransport } from "../net/transport.js";
import { server } from "../net/transports/server.js";
import { socket } from "../net/transports/socket.js";
import { start } from "../screens/judge/main.js";

useTransport(server(new URL(".", location.href), socket));
start();
