// Bytecode for the pocket edition, which only its own Python can make: precompile.mjs DESK.zip OUT.zip
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [desk, out] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.FS.writeFile("/desk.zip", readFileSync(desk));
pyodide.runPython(`
import hashlib, importlib.util, marshal, site, sys, zipfile

packages = site.getsitepackages()[0]
stdlib = next(path for path in sys.path if path.endswith(".zip"))
zipfile.ZipFile("/desk.zip").extractall(packages)
importlib.invalidate_caches()
from referee.pocket.host import PocketHost

host = PocketHost("/event/event.sqlite")
start = b'{"id": "1", "type": "start", "game": "wuermeln"}'
assert host.open("en").status == host.answer("referee", "en", "commands", start).status == 200
assert host.answer("referee", "en", "event", None).status == 200

loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
assert f"{packages}/referee/pocket/host.py" in loaded
with zipfile.ZipFile("/bytecode.zip", "w") as out:
    for folder, archive in ((packages, zipfile.ZipFile("/desk.zip")), (stdlib, zipfile.ZipFile(stdlib))):
        for name in archive.namelist():
            if name.endswith(".py") and f"{folder}/{name}" in loaded:
                source = archive.read(name)
                code = marshal.dumps(compile(source, f"{folder}/{name}", "exec"))
                # The header of a file that is used without a look at its source.
                header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
                out.writestr(f"{name}.{hashlib.sha256(source).hexdigest()}", header + code)
`);
writeFileSync(out, pyodide.FS.readFile("/bytecode.zip"));
