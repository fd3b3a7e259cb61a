"""The pocket edition: `host` runs in the browser, and `build` packs it."""
