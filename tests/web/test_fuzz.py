"""Whatever arrives, the answer is a view or a refusal in words, and never a 500."""

import json
from contextlib import suppress
from random import Random
from socket import SHUT_WR

import pytest
import websocket
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.desk import parsing
from referee.desk.commands import TYPES
from referee.games import GAMES
from tests.day.people.lists.workbooks import ods, ods_cell, ods_row, xlsx
from tests.web.clients import Polling, Seat, dial, open_websocket, read_to_end
from tests.web.commands import TABLES, fields_for, start_for
from tests.web.local import Local

scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5)
odd = st.sampled_from([0, -1, 2**31, 2**63, 10**40, 1e308, "\ud800", "\0", "red", "X", "{n}"])
junk = st.recursive(
    scalars | odd,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)
KINDS = [(game, name) for game in TABLES for name in TABLES[game]]
KINDS += [(game, "start") for game in GAMES]


@pytest.fixture(scope="module")
def target(tmp_path_factory):
    with Local(tmp_path_factory.mktemp("fuzz") / "event.sqlite") as local:
        local.begin()
        yield local


def check(status, answer):
    assert status in (200, 400, 401, 403, 404, 409, 413), answer
    assert status == 200 or (answer.keys() == {"error", "message"} and answer["message"])


def slots(value):
    """Every place in a JSON value where something else could be put."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def well_formed(target, game, name, chance):
    if game and target.view()["game"] != game:
        target.begin(game=game)
    view = target.view()
    fields = start_for(game, chance) if name == "start" else fields_for(TABLES[game][name], chance)
    envelope = {"id": str(target.ledger.file.next_seq()), "type": name, "race": view["race"]}
    return envelope | {"step": view.get("step"), **fields}


@settings(max_examples=600)
@given(st.sampled_from(KINDS), st.integers(0, 1 << 32).map(Random), junk)
def test_a_command_with_any_value_anywhere(target, kind, chance, value):
    command = well_formed(target, *kind, chance)
    container, key = chance.choice(list(slots(command)))
    container[key] = value
    keys = list(target.view().get("keys", {}).values())
    check(*target.attempt(command, chance.choice([None, None, *keys[:1]])))


@settings(max_examples=300)
@given(st.sampled_from(KINDS), st.integers(0, 1 << 32).map(Random), st.binary(max_size=4))
def test_a_command_with_damaged_bytes(target, kind, chance, patch):
    body = json.dumps(well_formed(target, *kind, chance)).encode()
    at = chance.randrange(len(body))
    check(*target.attempt(body[:at] + patch + body[at + chance.randrange(3) :]))


@pytest.mark.parametrize("name", sorted(TYPES))
def test_a_command_before_any_race(local, name):
    check(*local.attempt({"id": "1", "type": name, "step": "1.1"}))


@settings(max_examples=150)
@given(st.sampled_from(["view", "stream", "code", "plans"]), st.text() | st.integers().map(str))
def test_any_query(target, route, text):
    query = "".join(f"%{byte:02x}" for byte in text.encode())
    key = target.key_of("watch") if route == "stream" else query
    path = f"/api/{route}?key={key}&race={query}&count={query}"
    status, _, body = target.request("GET", path)
    check(status, json.loads(body or "{}"))


LISTS = [
    b"Name;Height;Child;Group\nAnn;1,72;;a\nBo;5'8;x;a\n",
    "Vorname\tSpannweite\nJürgen\t180\n".encode("utf-16"),
    xlsx(List=[["Name", "Span"], ["Anna", 172]]),
    ods(ods_row(ods_cell("Anna"), ods_cell(172))),
]


@settings(max_examples=300)
@given(st.sampled_from(LISTS), st.integers(0, 1 << 32).map(Random), st.binary(max_size=6))
def test_any_sign_up_list_is_refused_or_gives_people_who_can_be_added(target, data, chance, patch):
    at, query = chance.randrange(len(data)), chance.choice(["", "", "?typed=1"])
    with pytest.MonkeyPatch.context() as patched:
        # A process for each would take minutes. The next test goes that way.
        patched.setattr(target.served.workers, "run", lambda job, *given: job(*given))
        upload = data[:at] + patch + data[at + chance.randrange(4) :]
        status, _, body = target.request("POST", f"/api/list{query}", upload)
    check(status, answer := json.loads(body))
    if status == 200:
        command = {"id": "1", "type": "add_people", "people": answer["people"]}
        assert parsing.parse(json.dumps(command).encode(), TABLES[None]["add_people"]).people


def test_a_refusal_comes_back_from_the_process_that_read_the_list(shared):
    status, _, body = shared.request("POST", "/api/list", LISTS[2][:-30])
    assert (status, json.loads(body)["error"]) == (400, "malformed")
    assert shared.json("POST", "/api/list", LISTS[2])["people"][0]["name"] == "Anna"


REQUESTS = [
    "POST /api/commands HTTP/1.1\r\nAuthorization: Bearer KEY\r\nContent-Length: 2\r\n\r\n{}",
    "POST /api/commands HTTP/1.1\r\nAuthorization: Bearer KEY\r\nTransfer-Encoding: chunked\r\n"
    "Expect: 100-continue\r\n\r\n2;a\r\n{}\r\n0\r\nA: b\r\n\r\n",
    "GET /api/view?race=1 HTTP/1.1\r\nHost: hall.test:80\r\nAccept-Language: de;q=0.5\r\n\r\n",
    "GET /static/0/identities.json HTTP/1.0\r\nAccept-Encoding: gzip\r\n"
    "Connection: upgrade\r\n\r\n",
    "GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\n"
    "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
    "POST /socket.io/?EIO=4&sid=1 HTTP/1.1\r\nOrigin: http://a\r\nContent-Length: 2\r\n\r\n40",
]
PIECES = [
    b"",
    b" ",
    b"\r\n",
    b"\n",
    b"\r",
    b":",
    b"-1",
    b"%",
    b"//",
    b"\xff",
    b"\0",
    b"[",
    b"9" * 30,
]


def test_any_http_request(shared):
    chance = Random(1)
    for _ in range(1200):
        request = chance.choice(REQUESTS).replace("KEY", shared.key).encode()
        at = chance.randrange(len(request))
        rest = request[at + chance.randrange(4) :] if chance.random() < 0.9 else b""
        request = request[:at] + chance.choice(PIECES) + rest
        with dial(shared.port) as sock:
            sock.sendall(request)
            with suppress(OSError):
                sock.shutdown(SHUT_WR)
            assert b"HTTP/1.1 5" not in read_to_end(sock), request
        assert shared.log.read_text() == "", request


PACKETS = ["", "x", "9", "4", "49", "40[", "40[1]", '40"a"', "40/other,", "42", "42[]", "42{}"]
PACKETS += ['42["view",1]', '421["connect"]', '42["disconnect"]', "43", "44", "451-[]", "b!", "5"]


@pytest.mark.parametrize("greeted", [False, True])
def test_any_socket_packet(shared, greeted):
    view = shared.begin()
    greeting = f'40{{"key": "{view["keys"]["red"]}"}}'
    for packet in (*PACKETS, b"\xff\0"):
        link = open_websocket(shared.port)
        with suppress(OSError, websocket.WebSocketException):
            for message in [greeting] * greeted + [packet, "1"]:
                link.send(message) if isinstance(message, str) else link.send_binary(message)
        read_to_end(link.sock)
        link.shutdown()
        polling = Polling(shared)
        assert not greeted or polling.post(greeting) == 200
        assert polling.post(packet) in (200, 400)
        polling.post("1")
    with Seat(shared.port, shared.key) as tablet:
        assert tablet.shows(view)
    assert shared.log.read_text() == ""


def test_a_query_that_is_not_text_is_refused(shared):
    with dial(shared.port) as sock:
        sock.sendall(b"GET /api/view?rac\xff1 HTTP/1.1\r\nConnection: close\r\n\r\n")
        assert read_to_end(sock).startswith(b"HTTP/1.1 400")
