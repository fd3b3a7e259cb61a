"""The event's SQLite file."""
