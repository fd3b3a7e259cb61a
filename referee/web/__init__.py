"""The server: HTTP routes, live updates and pages."""
