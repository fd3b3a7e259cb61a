"""Fetches and packs what others wrote: Pyodide, and the wheels that pyproject.toml pins for it."""

import gzip
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from referee.bundling import Files
from referee.pocket.build import scripts
from referee.pocket.build.archives import RUNTIME, compiled, own_desk, unzipped, zipped

# The single file has to stay under 20 MB.
_UNUSED = re.compile(
    r"(\.pyi|/RECORD|\.cyclonedx\.json|\.yaml|/)$"
    r"|^reportlab/(fonts|graphics/(barcode|charts|samples|widgets))/|^pypdfium2_cli/"
    r"|^sqlite_utils/cli\.py|^tzdata/.*\.(tab|zi)$|^(multiprocessing|_pyrepl)/"
    r"|^reportlab/(platypus/(para|figures)|graphics/(testshapes|render(PM|PS|SVG)))\.py"
    r"|^reportlab/lib/(codecharts|randomtext|testutils)\.py"
    r"|^(_pyio|_pydatetime|ftplib|smtplib|http/(server|cookiejar|cookies))\.py"
    r"|^(unittest|xmlrpc|wsgiref)/|^(pydoc|doctest|pdb|pickletools|mailbox|imaplib)\.py"
)


def prepare(root: Path, node: Sequence[str]) -> None:
    """Fills static/vendor/pocket, so that making the edition needs neither Node nor a network."""
    static, pyodide = root / "static", root / "node_modules" / "pyodide"
    pins = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["tool"]["wuermeln"]["pocket"]
    parts = _wheels(pins)
    stdlib = _used(pyodide / "python_stdlib.zip")
    bytecode = _bytecode(root, node, parts["desk"] | own_desk(static))
    own = {name: code for name, code in bytecode.items() if name.startswith("referee/")}
    files = {f"{name}.zip": zipped(compiled(part, bytecode)) for name, part in parts.items()} | {
        "stdlib.zip": zipped(compiled(stdlib, bytecode)),
        "bytecode.zip": zipped(own),
        "python.wasm.gz": gzip.compress((pyodide / "pyodide.asm.wasm").read_bytes(), 6, mtime=0),
        scripts.ARCHIVE: zipped(scripts.built(static)),
    }
    shutil.rmtree(static / RUNTIME, ignore_errors=True)
    (static / RUNTIME).mkdir()
    for name, data in files.items():
        (static / RUNTIME / name).write_bytes(data)


def _used(archive: Path) -> Files:
    return {name: data for name, data in unzipped(archive).items() if not _UNUSED.search(name)}


def _wheels(pins: dict[str, Any]) -> dict[str, Files]:
    target = ["--platform", pins["platform"], "--python-version", pins["python"]]
    flags = ["--quiet", "--disable-pip-version-check", "--no-deps", "--only-binary", ":all:"]
    wanted = [pin for part in pins["wheels"].values() for pin in part]
    with tempfile.TemporaryDirectory() as scratch:
        pip = [sys.executable, "-m", "pip", "download", "--dest", scratch]
        subprocess.run([*pip, *flags, *target, *wanted], check=True)

        def contents(pin: str) -> Files:
            (wheel,) = Path(scratch).glob(f"{pin.replace('-', '_').replace('==', '-')}-*.whl")
            return _used(wheel)

        return {
            name: {path: data for pin in part for path, data in contents(pin).items()}
            for name, part in pins["wheels"].items()
        }


def _bytecode(root: Path, node: Sequence[str], desk: Files) -> Files:
    """Of every module that opening an event loads. Compiling them is most of a start's time."""
    with tempfile.TemporaryDirectory() as scratch:
        archive, out = Path(scratch, "desk.zip"), Path(scratch, "bytecode.zip")
        archive.write_bytes(zipped(desk))
        tool = root / "scripts" / "precompile.mjs"
        if subprocess.run([*node, str(tool), str(archive), str(out)]).returncode:
            # An old Node must not keep the server from being installed.
            print("No bytecode was made. The pocket edition will start slowly.", file=sys.stderr)
            return {}
        return unzipped(out)
