"""A player is a person of the event, and their wins and their phone follow them."""

import pytest

from tests.desk.test_evening import FRIENDS, begin, exported, standings, win
from tests.served import COLOURS, Refused

ANNA, BEN, CEM = 1, 2, 3
GARDEN = ("gritty", "toni", "rudy", "silver")


def seats(worms, people):
    who = ({"person": each} if isinstance(each, int) else {"name": each} for each in people)
    return dict(zip(worms, who, strict=False))


def play(local, *people, kind="board", **more):
    worms = [{"colour": colour} for colour in COLOURS[: len(people)]]
    return local.begin(format=kind, worms=worms, seats=seats(COLOURS, people), **more)


def garden(local, *people):
    return local.begin(game="wurm_drin", players=len(people), seats=seats(GARDEN, people))


def sitting(view):
    return [team["name"] for team in view["teams"].values()]


def listed(local):
    return [person["name"] for person in local.day()["people"]]


def exported_wins(local, competition=0):
    rows = exported(local)["competitions"][competition]["standings"]
    return {row["name"]: row["wins"] for row in rows}


@pytest.fixture
def keys(local):
    """By name, after Anna has won the first game on the board."""
    found = play(local, "Anna", "Ben", "Cem")["keys"]
    win(local, "red")
    return {name: found[worm] for worm, name in FRIENDS.items()}


@pytest.mark.parametrize("kind", ["board", "table", "lawn"])
def test_whoever_sits_out_comes_back_to_their_row_and_their_phone(local, kind):
    first = play(local, "Anna", "Ben", "Cem", kind=kind)["keys"]
    win(local, "red")
    play(local, CEM, BEN, kind=kind)
    assert "sitting this one out" in local.view(first["red"])["notice"]["en"]
    win(local, "red")
    assert play(local, BEN, ANNA, kind=kind)["keys"]["yellow"] == first["red"]
    assert local.view(first["red"])["yours"] == ["yellow"]
    win(local, "yellow")
    assert standings(local) == {"Anna": (2, 2), "Cem": (1, 2), "Ben": (0, 3)}
    assert listed(local) == ["Anna", "Ben", "Cem"]


def test_two_pairs_who_take_turns_share_the_standings_until_new_ones_are_asked_for(local, keys):
    play(local, "Dora", "Emil")
    win(local, "red")
    assert standings(local).keys() == {"Anna", "Ben", "Cem", "Dora", "Emil"}
    assert play(local, ANNA, BEN, new_standings=True)["keys"]["red"] == keys["Anna"]
    play(local, CEM, 4)
    assert standings(local) == dict.fromkeys(("Anna", "Ben", "Cem", "Dora"), (0, 0))


@pytest.mark.parametrize("between", ["cancelled", "discarded", "live race", "plan"])
@pytest.mark.parametrize("chosen", [True, False])
def test_nothing_in_between_drops_a_name_or_a_win(local, keys, between, chosen):
    if between == "live race":
        local.begin(same_players=True)
        win(local, "red")
    elif between == "plan":
        local.send(
            "form_teams", teams=[{"members": [1, 2, 3]}, {"members": [0] * 3}], heats=[[0, 1]]
        )
        local.send("start_fixture", fixture=1)
    else:
        local.send("rematch")
        local.send("cancel_race" if between == "cancelled" else "discard_race")
    local.restart()
    last = local.day()["players"]["last_game"]
    assert [seat["person"] for seat in last["seats"]] == [ANNA, BEN, CEM]
    worms = [{"colour": colour} for colour in FRIENDS]
    view = (
        play(local, ANNA, BEN, CEM)
        if chosen
        else local.begin(format="board", worms=worms, same_players=True)
    )
    assert {name: view["keys"][worm] for worm, name in FRIENDS.items()} == keys
    win(local, "red")
    assert exported_wins(local) == {"Anna": 2, "Ben": 0, "Cem": 0}


@pytest.mark.parametrize("kind", ["rename", "place_person"])
def test_the_youngest_takes_the_first_worm_and_nobodys_wins(local, keys, kind):
    view = local.begin(game="wurm_drin", players=3, same_players=True)
    fields = {
        "rename": {"team": view["teams"]["gritty"]["id"], "name": "Cem"},
        "place_person": {"worm": "gritty", "person": CEM},
    }
    assert sitting(local.send(kind, **fields[kind])) == ["Cem", "Ben", "Anna"]
    assert [local.view(key)["yours"] for key in keys.values()] == [["rudy"], ["toni"], ["gritty"]]
    assert exported_wins(local) == {"Anna": 1, "Ben": 0, "Cem": 0}
    assert sitting(local.send("revert")) == ["Anna", "Ben", "Cem"]


def test_someone_who_takes_a_seat_over_has_only_that_game(local, keys):
    local.send("rematch")
    view = local.send("place_person", worm="red", name="Dora")
    assert view["keys"]["red"] != keys["Anna"]
    with pytest.raises(Refused, match="403"):
        local.view(keys["Anna"], race=view["race"])
    win(local, "red")
    assert standings(local) == {"Anna": (1, 1), "Dora": (1, 1), "Ben": (0, 2), "Cem": (0, 2)}


def test_a_finished_game_can_be_given_to_whoever_played_it(local, keys):
    play(local, BEN, "")
    win(local, "yellow")
    local.send("place_person", worm="yellow", person=ANNA)
    local.send("undo")
    win(local, "yellow")
    assert standings(local) == {"Anna": (2, 2), "Ben": (0, 2), "Cem": (0, 1)}


def test_a_mended_name_is_mended_everywhere(local, keys):
    view = garden(local, BEN, ANNA)
    local.send("rename", team=view["teams"]["toni"]["id"], name="Hanna Weber")
    assert (listed(local)[0], exported_wins(local)["Hanna Weber"]) == ("Hanna Weber", 1)
    local.send("edit_person", person=ANNA, details={"name": "Hanna Weber", "called": "Hanni"})
    assert sitting(local.view(view["keys"]["watch"])) == ["Ben", "Hanni"]
    local.send("rename", team=view["teams"]["toni"]["id"], name="Ben", same_person=True)
    assert listed(local) == ["Ben", "Ben", "Cem"]


def test_a_name_that_comes_later_keeps_the_seats_wins_and_phone(local):
    view = play(local, "", "")
    win(local, "red")
    local.send("rename", team=view["teams"]["red"]["id"], name="Anna")
    assert play(local, "", ANNA)["keys"]["yellow"] == view["keys"]["red"]
    assert standings(local) == {"Anna": (1, 1), "Red": (0, 1)}


def test_a_program_that_asks_for_new_teams_makes_no_second_person_or_row(local, keys):
    fresh = local.begin(game="wurm_drin", players=2, names={"gritty": "Anna"})["keys"]
    assert fresh["gritty"] not in keys.values()
    begin(local, {"red": "Cem", "blue": "Anna"})
    assert listed(local) == ["Anna", "Ben", "Cem"]
    assert standings(local) == {"Anna": (1, 1), "Ben": (0, 1), "Cem": (0, 1)}


def test_a_persons_own_link_plays_their_seat_and_has_their_results(local):
    local.send("configure", signup_open=True)
    local.send("sign_up", local.key_of("signup"), name="Rude Name")
    view = local.begin(format="two_player", seats=seats(("red", "blue"), ("Ben", 1)))
    own = local.key_of("person", 1)
    assert local.send("bid", own, worm="green", face="5")["yours"] == ["blue", "green"]
    for other in ("watch", "red"):
        assert "Rude" not in str(local.view(view["keys"][other]))
    win(local, "green")
    local.begin()
    me = local.view(own)["me"]
    assert [(each["colour"], each["winner"]) for each in me["results"]] == [("green", "green")]
    assert me["team"] is None


@pytest.mark.parametrize("later", ["won", "left", "cancelled"])
def test_a_resumed_game_ends_with_its_own_result_on_the_phones(local, keys, later):
    resumed = local.send("rematch")["race"]
    play(local, ANNA, BEN, CEM, kind="table")
    if later == "won":
        win(local, "red")
    elif later == "cancelled":
        local.send("cancel_race")
    local.send("follow", race=resumed)
    win(local, "blue")
    for key in (*keys.values(), local.key_of("person", ANNA)):
        phone = local.view(key)
        assert (phone["race"], phone["winner"], "notice" in phone) == (resumed, "blue", False)


def test_a_resumed_live_race_does_so_too(local):
    first = local.begin()
    local.begin(same_players=True)
    win(local, "red")
    local.send("follow", race=first["race"])
    win(local, "blue")
    assert local.view(first["keys"]["red"])["winner"] == "blue"


@pytest.mark.parametrize("command", ["remove_people", "erase_names"])
def test_someone_who_leaves_the_list_loses_their_name_and_nobody_gets_their_wins(
    local, keys, command
):
    local.send(command, **({"people": [ANNA]} if command == "remove_people" else {}))
    local.restart()
    assert "Anna" not in str(exported(local))
    assert play(local, "Dora", "")["keys"]["red"] not in keys.values()
    assert standings(local)["Dora"] == (0, 0)


@pytest.mark.parametrize(
    ("fields", "refusal"),
    [
        ({"seats": seats(COLOURS, (ANNA, ANNA))}, "two places"),
        ({"seats": seats(COLOURS, ("Dora", 9))}, "not on the list"),
        ({"seats": seats(("pink",), ("Dora",))}, "Only a worm that a person plays"),
        ({"seats": {"red": {}}, "names": {"blue": "Dora"}}, "not both"),
        ({"seats": seats(COLOURS, ("Dora",)), "format": "live"}, "one person for each worm"),
    ],
)
def test_seats_that_cannot_be_are_refused(local, keys, fields, refusal):
    before = local.ledger.day
    with pytest.raises(Refused, match=refusal):
        local.begin(**{"format": "table"} | fields)
    assert local.ledger.day == before


def test_nobody_plays_on_both_courses_at_once(local, keys):
    local.send("rematch")
    with pytest.raises(Refused, match="Anna is still playing on the other course"):
        fields = {"game": "wurm_drin", "seats": seats(GARDEN, (ANNA,))}
        local.send("start", local.key_of("referee", 2), **fields)
