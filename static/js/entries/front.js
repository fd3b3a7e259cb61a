import { useTransport } from "../net/transport.js";
import { server } from "../net/transports/server.js";

useTransport(server(new URL(".", location.href)));
import("../screens/front/main.js");
