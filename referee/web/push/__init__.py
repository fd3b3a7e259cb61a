"""Keeping screens current: Socket.IO and the watchers' stream."""
