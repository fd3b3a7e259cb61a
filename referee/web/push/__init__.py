"""The hub's two transports, Socket.IO and server-sent events, and the loops that drive it."""
