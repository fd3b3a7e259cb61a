"""The pocket edition's scripts: the server's screens, with another way to the desk."""

import shutil
import tempfile
from pathlib import Path

from referee.bundling import Files, script
from referee.pocket.build.archives import RUNTIME, unzipped

ARCHIVE = "scripts.zip"
SCREENS = ("referee", "watch")
# Each is replaced by its namesake in js/pocket.
_REPLACED = ("net/assets.js", "net/socket.js", "net/stream.js", "net/typed.js")
# Pyodide's branches for Node are never taken. A page from a file can start no module worker.
_WORKER = (
    *("--format=iife", "--target=es2022", "--external:node:*", "--external:ws"),
    '--define:import.meta.url="https://pocket.invalid/"',
)


def current(static: Path) -> Files:
    """An installed copy has no sources, but what the build hook made of them."""
    return built(static) if (static / "js").is_dir() else unzipped(static / RUNTIME / ARCHIVE)


def built(static: Path) -> Files:
    # Beside static/, so that node_modules is found.
    with tempfile.TemporaryDirectory("_cache", ".pocket", static.parent) as scratch:
        copy = Path(scratch)
        shutil.copytree(static / "js", copy / "js")
        for name in _REPLACED:
            (copy / "js" / name).write_text(f'export * from "../pocket/{name}";')
        made = {
            screen: script(copy, f"pocket/{screen}.js", screen, "--define:fetch=pocketFetch")
            for screen in SCREENS
        }
        made["worker"] = script(copy, "pocket/worker/main.js", "worker", *_WORKER)
        made["offline"] = script(copy, "pocket/offline.js", "offline", "--format=iife")
        made["launch"] = script(copy, "pocket/launch.js", "launch", "--format=iife")
    return {name: files["main.js"] for name, files in made.items()}
