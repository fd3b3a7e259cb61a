// Imported on demand in place of the library itself, so that the bundler leaves out its other exports.
export { io } from "socket.io-client";
