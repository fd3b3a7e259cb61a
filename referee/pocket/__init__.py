"""The pocket edition: `door` runs in the browser, and `build` packs it."""
