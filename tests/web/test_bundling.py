"""A checkout's pages follow their sources, and an installed copy needs no tools."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from referee.bundling import ARCHIVE, MANIFEST, PAGES, BundlingError, bundle, script
from referee.catalogue import STATIC, say
from tests.served import Refused, Server


@pytest.fixture
def static(tmp_path):
    shutil.copytree(STATIC, tmp_path / "static", ignore=shutil.ignore_patterns(f"{ARCHIVE}*"))
    for name in ("node_modules", "package-lock.json"):
        (tmp_path / name).symlink_to(STATIC.parent / name)
    return tmp_path / "static"


def append(path, text):
    path.write_text(f"{path.read_text()}\n{text}\n")


def test_a_changed_added_or_removed_source_shows_in_the_next_bundle(static):
    before = bundle(static)
    append(static / "js/screens/join/main.js", 'console.log("image/*", /* gone */ "kept */");')
    (static / "css/phone.extra.css").write_text(".extra { color: red; }")
    (part := static / "locales/de/join.extra.json").write_text('{"extra": "Grüße"}')
    after = bundle(static)
    assert b'console.log("image/*","kept */")' in after["js/join/main.js"]
    assert b".extra{color:red}" in after["css/pages/team.css"]
    assert json.loads(after["locales/de/join.json"])["extra"] == "Grüße"
    part.unlink()
    assert bundle(static)["locales/de/join.json"] == before["locales/de/join.json"]


def test_only_a_change_needs_the_bundler(static):
    built = bundle(static)
    (static.parent / "node_modules").unlink()
    assert bundle(static) == built
    append(static / "css/base.css", "")
    with pytest.raises(BundlingError, match="npm ci"):
        bundle(static)
    shutil.rmtree(static / "js")
    assert bundle(static) == built


def test_a_broken_source_is_named(static):
    append(static / "js/ui/draw.js", "let let")
    with pytest.raises(BundlingError, match=r"js/ui/draw\.js"):
        bundle(static)


def test_servers_that_start_together_all_get_the_same_bundle(static):
    code = "from referee.bundling import *; print(hash(tuple(bundle(Path('static')).values())))"
    options = {"cwd": static.parent, "env": {"PYTHONHASHSEED": "0"}, "stdout": subprocess.PIPE}
    starts = [subprocess.Popen([sys.executable, "-c", code], **options) for _ in range(4)]
    (printed,) = {start.communicate()[0] for start in starts}
    assert printed and [path.name for path in static.glob(f"{ARCHIVE}*")] == [ARCHIVE]


def test_a_server_whose_program_is_removed_goes_on_and_asks_for_a_restart(tmp_path):
    package = shutil.copytree(STATIC.parent / "referee", tmp_path / "referee")
    bundle(STATIC)
    shutil.copytree(STATIC, package / "static", ignore=shutil.ignore_patterns("js", "vendor"))
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    with Server(tmp_path / "event.sqlite", env=environment) as server:
        page = server.request("GET", "/team")[2]
        shutil.rmtree(package)
        assert server.request("GET", "/team")[2] == page
        server.begin()
        with pytest.raises(Refused) as bad_bid:
            server.send("bid", worm="red", face="9")
        assert bad_bid.value.code == "malformed"
        assert server.turn("3 4 5 6 6")["pad"]
        status, _, answer = server.request("GET", "/api/lesson", headers={"Accept-Language": "de"})
        assert (status, json.loads(answer)["message"]) == (500, say("de", "error.internal"))
        log = server.log.read_text()
        assert "ModuleNotFoundError" in log and server.key not in log


def test_a_page_starts_with_the_usual_game_alone_and_can_be_one_file():
    files = bundle(STATIC)
    manifest = json.loads(files[MANIFEST])
    assert list(manifest) == list(PAGES)
    assert len(manifest["team"]) == len(manifest["me"]) == 1
    assert b"garden" not in b"".join(files[name] for name in manifest["team"])
    whole = script(STATIC, "screens/phone/main.js", "phone")
    assert list(whole) == ["main.js"] and b"garden" in whole["main.js"]
