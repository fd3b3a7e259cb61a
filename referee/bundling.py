"""Turns the sources under static/ into the files that a browser loads.

The build hook runs this before anything is installed, so it uses the standard library alone.
"""

import hashlib
import json
import os
import subprocess
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

Files = dict[str, bytes]

ARCHIVE = "bundle.zip"
# By page: the scripts that it needs before it can draw, with the one to run first.
MANIFEST = "scripts.json"
# Its screens are fetched with the page. Other games' wait until a view needs them.
USUAL_GAME = "wuermeln"
_SOURCES = ("js/**/*.js", "css/**/*.*", "locales/*/*.json", "*.json", "vendor/*.woff2")


class Page(NamedTuple):
    # Its code starts in `screens/SCREEN/main.js`, and each game adds `games/GAME/SCREEN.js`.
    screen: str
    sheets: tuple[str, ...]
    # The areas of the catalogue that are sent within the page. It fetches any others itself.
    texts: tuple[str, ...]


PAGES = {
    "referee": Page(
        "referee",
        ("base", "referee", "organise", f"{USUAL_GAME}/referee"),
        ("common", "referee", USUAL_GAME),
    ),
    "team": Page(
        "phone", ("base", "phone", f"{USUAL_GAME}/phone"), ("common", "phone", USUAL_GAME)
    ),
    "watch": Page(
        "watch", ("base", "watch", "boards", f"{USUAL_GAME}/watch"), ("common", "watch", USUAL_GAME)
    ),
    "join": Page("join", ("base", "phone"), ("common", "join")),
}


class BundlingError(Exception):
    pass


def bundle(static: Path) -> Files:
    """All that is served, by its address. A checkout builds it again when a source has changed."""
    archive = static / ARCHIVE
    # An installed copy has the archive and no scripts.
    stamp = _stamp(static) if (static / "js").is_dir() else None
    if archive.exists():
        with zipfile.ZipFile(archive) as kept:
            if stamp in (None, kept.comment):
                return {name: kept.read(name) for name in kept.namelist()}
    files = _build(static)
    # Several servers may start at once, and each must find a whole archive or none.
    draft = static / f"{ARCHIVE}.{os.getpid()}"
    with zipfile.ZipFile(draft, "w") as fresh:
        fresh.comment = stamp or b""
        for name, data in files.items():
            fresh.writestr(name, data)
    draft.replace(archive)
    return files


def script(static: Path, entry: str, screen: str, *options: str) -> Files:
    """`js/ENTRY` with all that it imports, as `main.js`. The options are esbuild's."""
    flags = ["--bundle", "--format=esm", f'--define:SCREEN="{screen}"', *options]
    return _esbuild(static, f"main=js/{entry}", *flags)


def assets(static: Path) -> Files:
    """Styles, texts, pictures and fonts. `NAME.PART.css` and `NAME.PART.json` go within `NAME`."""
    sheets = _esbuild(static, "css/**/*.css", "--outbase=.")
    others = {
        name: (static / name).read_bytes()
        for name in _sources(static)
        if not name.endswith((".js", ".css"))
    }
    parts: dict[str, list[bytes]] = {}
    for name, data in sorted((sheets | others).items(), key=lambda f: (f[0].count("."), f[0])):
        stem, *_, suffix = name.split(".")
        parts.setdefault(f"{stem}.{suffix}", []).append(data)
    return {name: _joined(name, found) for name, found in parts.items()}


def _build(static: Path) -> Files:
    files, manifest = assets(static), {}
    for name, page in PAGES.items():
        entry = f"screens/{page.screen}/main.js"
        made = script(static, entry, page.screen, "--splitting", "--metafile={out}/meta.json")
        outputs = json.loads(made.pop("meta.json"))["outputs"]
        needed = {Path(path).name: output for path, output in outputs.items()}
        game = f"js/games/{USUAL_GAME}/{page.screen}.js"
        first = [
            "main.js",
            *(f for f, output in needed.items() if output.get("entryPoint") == game),
        ]
        for file in first:
            imports = [i for i in needed[file]["imports"] if i["kind"] == "import-statement"]
            first += [f for i in imports if (f := Path(i["path"]).name) not in first]
        files |= {f"js/{name}/{file}": data for file, data in made.items()}
        manifest[name] = [f"js/{name}/{file}" for file in first]
    return files | {MANIFEST: json.dumps(manifest).encode()}


def _joined(name: str, parts: list[bytes]) -> bytes:
    if not name.endswith(".json"):
        return b"".join(parts)
    whole = {key: value for part in parts for key, value in json.loads(part).items()}
    return json.dumps(whole, ensure_ascii=False, separators=(",", ":")).encode()


def _sources(static: Path) -> Iterator[str]:
    for pattern in _SOURCES:
        yield from sorted(path.relative_to(static).as_posix() for path in static.glob(pattern))


def _stamp(static: Path) -> bytes:
    paths = [static / name for name in _sources(static)]
    paths += [static.parent / "package-lock.json", Path(__file__)]
    seen = [(path.name, (status := path.stat()).st_mtime_ns, status.st_size) for path in paths]
    return hashlib.sha256(repr(seen).encode()).hexdigest().encode()


def _esbuild(static: Path, *arguments: str) -> Files:
    # The program itself, as its launcher in `.bin` would need Node.
    packages = static.absolute().parent / "node_modules" / "@esbuild"
    programs = [*packages.glob("*/bin/esbuild"), *packages.glob("*/esbuild.exe")]
    if not programs:
        raise BundlingError(f"{packages} is missing. Run `npm ci`.")
    with tempfile.TemporaryDirectory() as out:
        flags = [f"--outdir={out}", "--minify", "--target=safari15.4", "--charset=utf8"]
        given = [argument.replace("{out}", out) for argument in arguments]
        done = subprocess.run(
            [str(programs[0]), *flags, "--legal-comments=none", "--log-level=error", *given],
            cwd=static,
            capture_output=True,
            encoding="utf-8",
        )
        if done.returncode:
            raise BundlingError(done.stderr)
        made = sorted(Path(out).rglob("*.*"))
        return {path.relative_to(out).as_posix(): path.read_bytes() for path in made}
