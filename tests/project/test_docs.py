"""Nothing that users can call is missing from the docs, and nothing in them leads nowhere."""

import re
from pathlib import Path
from typing import get_args

import click
import pytest
from msgspec.structs import fields

from printables import PARTS
from referee.cli import main
from referee.games import GAMES
from referee.games.game import Command
from referee.games.wuermeln import board
from tests.web.commands import DAY
from tests.web.local import Local

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text()


def missing(words, text):
    return [word for word in words if not re.search(rf"(?<![\w-]){re.escape(word)}(?![\w-])", text)]


def test_every_command_and_option_of_the_command_line():
    for name in main.list_commands(click.Context(main)):
        text = page({"print": "printing", "teams": "lists"}.get(name, "api"))
        options = [o for parameter in main.commands[name].params for o in parameter.opts]
        assert missing([f"wuermeln {name}"], page("api")) == []
        assert missing([option for option in options if option.startswith("--")], text) == []
    assert missing(PARTS, page("printing")) == []


def test_every_route(tmp_path):
    with Local(tmp_path / "event.sqlite") as local:
        rules = [rule for rule in local.app.url_map.iter_rules() if rule.rule.startswith("/api")]
    routes = [f"{verb} {rule.rule}" for rule in rules for verb in rule.methods & {"GET", "POST"}]
    assert len(routes) > 10
    assert missing(routes, page("api")) == []


@pytest.mark.parametrize("owner", [None, *GAMES, "board"])
def test_every_command_with_its_fields(owner):
    text = page({"wurm_drin": "wurm-drin", "board": "board"}.get(owner, "api"))
    rules = board if owner == "board" else GAMES.get(owner)
    commands = get_args(rules.COMMANDS) if rules else ()
    kinds = {kind.__struct_config__.tag: kind for kind in commands}
    kinds |= {"start": rules.SETUP} if rules else {}
    for name, kind in (kinds or DAY).items():
        row = re.search(rf"^\| `{name}` \|.*", text, re.MULTILINE)
        assert row, name
        own = [field.name for field in fields(kind) if field.name not in Command.__struct_fields__]
        assert missing(own, row[0]) == [], name


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_link_and_script_exists(path):
    text = path.read_text()
    links = [path.parent / link for link in re.findall(r"\]\((?!http)([^)#]+)", text)]
    scripts = [ROOT / script for script in re.findall(r"\bscripts/[\w.-]*\w", text)]
    assert [target for target in links + scripts if not target.exists()] == []
    assert path == PAGES[0] or f"docs/{path.name}" in PAGES[0].read_text()
