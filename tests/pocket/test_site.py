import json
import re

from referee.pocket.build.archives import compiled
from tests.pocket_site import written


def test_both_forms_are_whole_and_the_server_offers_the_same_file(tmp_path, server):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "CNAME").write_text("mine")
    site = written(tmp_path / "site")
    assert (site / "CNAME").read_text() == "mine"
    one_file = (site / "wuermeln.html").read_bytes()
    assert len(one_file) <= 20_000_000
    assert server.request("GET", "/api/pocket")[2] == one_file

    kept = json.loads(re.search(r"KEPT = (.*);", (site / "offline.js").read_text())[1])["files"]
    there = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    assert set(kept) == there - {"CNAME", "offline.js", "wuermeln.html"}
    assert {
        icon["src"] for icon in json.loads((site / "manifest.json").read_text())["icons"]
    } < there


def test_bytecode_of_an_older_source_is_not_used():
    made_from_nothing = "a.py.e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"
    assert compiled({"a.py": b""}, {made_from_nothing: b"code"}) == {"a.pyc": b"code"}
    assert compiled({"a.py": b"new"}, {made_from_nothing: b"code"}) == {"a.py": b"new"}
