// A file of its own, so that the bundler leaves out what the library exports besides.
export { io } from "socket.io-client";
