"""Every route and command against every role. The lists come from the application itself."""

from random import Random

import pytest

from referee.games import GAMES
from tests.web.commands import TABLES, fields_for

ROLES = ("referee", "team", "other_team", "watch", "judge", "signup", "nobody")
ANY_KEY = set(ROLES) - {"nobody"}
# Who gets past the door of each route. A new route fails the test until it is entered here.
ROUTES = {
    "GET /": set(ROLES),
    "GET /<page>": set(ROLES),
    "GET /static/<edition>/<name>": set(ROLES),
    "GET /api/view": ANY_KEY,
    "GET /api/code": ANY_KEY,
    "GET /api/stream": {"watch"},
    "GET /api/poll": {"watch"},
    "POST /api/commands": ANY_KEY,
    "POST /api/pairings": set(ROLES),
    # It takes a pairing's token, and no key.
    "GET /api/pairing": set(),
    "GET /api/lesson": ANY_KEY,
    "POST /api/point": {"referee"},
    "POST /api/claim": {"referee", "judge"},
    "POST /api/guess": {"watch"},
    "POST /api/recount": {"watch"},
    "GET /api/guesses": {"watch"},
    "GET /api/event": {"referee"},
    "GET /api/schedule": {"referee"},
    "GET /api/plans": {"referee"},
    "GET /api/proposal": {"referee"},
    "GET /api/export": {"referee"},
    "GET /api/backup": {"referee"},
    "GET /api/backups": {"referee"},
    "POST /api/restore": {"referee"},
    "GET /api/standby": {"referee"},
    "POST /api/standby": {"referee"},
    "POST /api/outlook": {"referee"},
    "POST /api/list": {"referee"},
    "POST /api/print": {"referee"},
    "POST /api/preview": {"referee"},
    "POST /api/prepare": {"referee"},
    "GET /api/pocket": {"referee"},
}
# The commands that a team or a player may send for itself. All others are the referee's.
FROM_SEATS = {"bid", "vote", "choose", "gate", "roll", "pick", "bet"}
# What those who are admitted get for an empty body.
WITHOUT_A_BODY = {
    "/api/commands": 400,
    "/api/pairings": 400,
    "/api/outlook": 400,
    "/api/point": 400,
    "/api/claim": 400,
    "/api/guess": 400,
    "/api/recount": 400,
    "/api/restore": 409,
    "/api/standby": 400,
}
BODIES = {
    "/api/list": "Ann",
    "/api/print": '{"parts": ["pad"]}',
    "/api/preview": '{"parts": ["pad"]}',
}


def seated(local, game="wuermeln"):
    """A key for each role, and the worm of the one called "team"."""
    keys = local.begin(game=game)["keys"]
    worm, other = list(keys)[:2]
    found = (
        local.key,
        keys[worm],
        keys[other],
        keys["watch"],
        local.key_of("judge"),
        local.key_of("signup"),
        "nobody",
    )
    return dict(zip(ROLES, found, strict=True)), worm


def routes(local):
    """Each route's name, with a method and a path that reach it."""
    examples = {"page": "team", "edition": "0", "name": "identities.json"}
    for rule in local.app.url_map.iter_rules():
        names = [name for name in examples if name in rule.arguments - set(rule.defaults or ())]
        path = rule.build({name: examples[name] for name in names})[1]
        title = path
        for name in names:
            title = title.replace(f"/{examples[name]}", f"/<{name}>")
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            yield f"{method} {title}", method, path


def test_every_route_admits_its_roles_and_no_get_changes_anything(local):
    keys, _ = seated(local)
    before, admitted = (local.ledger.day, local.ledger.file.next_seq()), {}
    for name, method, path in routes(local):
        admitted[name] = set()
        for role, key in keys.items():
            query = f"?key={key}&count=35" + "&format=csv" * (path == "/api/export")
            status, headers, _ = local.request(method, path + query, BODIES.get(path), key)
            assert "Set-Cookie" not in headers
            assert headers["Content-Security-Policy"].startswith("default-src 'none'")
            assert headers["X-Content-Type-Options"] == "nosniff"
            # A page holds no key or name, and has to open again when the laptop is dead.
            is_page = name in ("GET /", "GET /<page>")
            assert headers["Cache-Control"] == ("private, max-age=43200" if is_page else "no-store")
            if status == (WITHOUT_A_BODY.get(path, 200) if method == "POST" else 200):
                admitted[name].add(role)
            else:
                unknown = role == "nobody" or not ROUTES[name]
                assert status == (401 if unknown else 403), (name, role)
    assert admitted == ROUTES
    local.restart()
    assert (local.ledger.day, local.ledger.file.next_seq()) == before


@pytest.mark.parametrize(
    ("game", "name"), [(None, "start"), *((g, name) for g in TABLES for name in TABLES[g])]
)
def test_every_command_is_refused_to_the_roles_that_it_is_not_for(local, game, name):
    keys, worm = seated(local, game or "wuermeln")
    fields = {"game": "wuermeln"} if name == "start" else fields_for(TABLES[game][name], Random(1))
    if "worm" in fields:
        fields["worm"] = worm
    allowed = {"signup" if name == "sign_up" else "referee"}
    if name in FROM_SEATS:
        # Where no worm is named it depends on whose move it is, which the rules decide.
        allowed |= {"team"} if "worm" in fields else {"team", "other_team"}
    for role in sorted(ROLES, key=allowed.__contains__):
        # A step that is over is refused only after the sender has been found fit.
        command = {"id": role, "type": name, "step": "over", **fields}
        before = local.ledger.file.next_seq()
        status, answer = local.attempt(command, keys[role])
        if role in allowed:
            assert answer["error"] == "stale" if game else status not in (401, 403, 500)
        else:
            assert status == (401 if role == "nobody" else 403), role
            assert local.ledger.file.next_seq() == before


def test_only_the_lone_x_picks_and_swings(local):
    keys = local.begin()["keys"]
    step = local.turn("X 5 5 7 3")["step"]
    for command in (
        {"type": "choose", "number": 4},
        {"type": "gate", "pivot": "left", "degrees": 9},
    ):
        command |= {"id": command["type"], "step": step}
        assert local.attempt(command, keys["blue"])[0] == 403
        status, view = local.attempt(command, keys["red"])
        assert status == 200
        step = view["step"]


@pytest.mark.parametrize("game", GAMES)
def test_no_view_holds_a_key_but_the_referees(local, game):
    keys, _ = seated(local, game)
    for role in ANY_KEY - {"referee"}:
        view = local.request("GET", "/api/view", key=keys[role])[2].decode()
        assert not [key for key in local.ledger.day.keys if key in view]
