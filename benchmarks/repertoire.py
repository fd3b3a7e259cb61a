"""A day in which every type of command is sent at least once."""

from collections.abc import Iterator
from typing import Any

from benchmarks.events import BIDS
from tests.served import Server

Steps = Iterator[tuple[str, dict[str, Any]]]


def every_command(server: Server) -> Steps:
    """Each is sent before the next is made, so that it can depend on the answer."""
    yield from _wurm_drin()
    yield from _wuermeln()
    yield from _the_board(server)
    yield from _the_day(server)


def _wurm_drin() -> Steps:
    yield "start", {"game": "wurm_drin", "dice": "real"}
    yield "bet", {"worm": "gritty", "token": "daisy", "on": "toni"}
    # There are ten of each colour.
    yield from [("roll", {"colour": "blue"})] * 11
    yield "pick", {"colour": "red"}


def _wuermeln() -> Steps:
    worms = [{"colour": colour, "setter": True} for colour in ("red", "yellow", "blue", "green")]
    yield "start", {"game": "wuermeln", "worms": worms, "extra_dice": "before", "dice": "real"}
    yield "dice", {"faces": ["7"]}
    yield "vote", {"worm": "red", "voter": 1, "nominee": 2}
    yield "show_of_hands", {"worm": "red", "voters": [3, 4, 5], "nominee": 2}
    yield "close", {}
    yield "reopen", {}
    for worm, face in zip(BIDS, "X344", strict=False):
        yield "bid", {"worm": worm, "face": face}
    yield "reveal", {}
    yield "correct", {"worm": "green", "face": "3"}
    yield "choose", {"number": 6}
    yield "short", {"worm": "red", "moved": 2}
    yield "gate", {"pivot": "left", "degrees": 30}
    yield "next_turn", {}
    yield "substitute", {"worm": "red", "hat": 1, "name": "Ann"}
    yield "arrive", {"worm": "red", "name": "Bo"}
    yield "leave", {"worm": "red", "hat": 3}
    yield "head", {"worm": "red", "hat": 4}
    yield "progress", {"worm": "red", "ground": 9}
    yield "withdraw", {"worm": "green"}
    yield "undo", {}
    yield "start", {"game": "wuermeln"}
    yield "paper", {"turns": [{"bids": BIDS}] * 9}
    yield "amend", {"turn": 1, "worm": "red", "face": "pass"}
    yield "last_turn", {}
    yield "win", {"worm": "red", "by_decision": True}
    yield "rematch", {}
    yield "discard_race", {}


def _the_board(server: Server) -> Steps:
    worms = [{"colour": "red"}, {"colour": "blue"}]
    yield "start", {"game": "wuermeln", "format": "board", "worms": worms}
    yield "bid", {"worm": "red", "face": "5"}
    yield "bid", {"worm": "blue", "face": "6"}
    yield "move", {"worm": "red", **server.view()["shortest"]}
    yield "hand_over", {"worm": "blue"}


def _the_day(server: Server) -> Steps:
    def ask(route: str) -> Any:
        return server.json("GET", f"/api/{route}")

    yield "practise", {}
    yield "end_practice", {}
    yield "follow", {"race": 1}
    yield "show", {"screen": "standings"}
    yield "configure", {"signup_open": True}
    yield "sign_up", {"name": "Cem", "height": "1.80"}
    yield "approve_names", {"people": [ask("event")["people"][-1]["id"]]}
    yield "teach", {}
    yield "add_people", {"people": [{"name": "Dana"}] * 35}
    yield "edit_person", {"person": 1, "details": {"name": "Eli"}}
    yield "remove_people", {"people": [2]}
    yield "form_teams", ask("proposal?races_each=3")
    yield "set_course", {"hold": "hands"}
    team = int(next(iter(ask("event")["teams"])))
    yield "swap_places", {"first": {"team": team, "hat": 1}, "second": {"team": team, "hat": 2}}
    yield "rename", {"team": team, "name": "Wrigglers"}
    yield "reissue", {"role": "team", "number": team}
    yield "close_up", {"team": team, "hat": 1}
    yield "place_person", {"name": "Finn", "team": team}
    small = [{"members": [0, 0, 0]}] * 4
    yield "add_teams", {"teams": small}
    yield "mark_away", {"team": team, "away": True}
    yield "revert", {}
    yield "edit_fixture", {"fixture": 2, "before": 1}
    yield "name_competition", {"competition": ask("event")["board"]["competition"], "name": "Cup"}
    yield "start_fixture", {"fixture": 1}
    yield "move_race", {"track": 1}
    yield "cancel_race", {}
    yield "form_teams", {"teams": small, "heats": [[0, 1], [2, 3]]}
    for fixture in (1, 2):
        yield "start_fixture", {"fixture": fixture}
        yield "win", {"worm": "red", "by_decision": True}
    yield "last_chance", {"teams": ask("event")["beaten"]}
    yield "form_teams", {"teams": small, "heats": [[0, 1, 2, 3]]}
    yield "series", {"races": 3}
    yield "erase_names", {}
    yield "new_event", {}
