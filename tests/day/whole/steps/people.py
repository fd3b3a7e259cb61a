"""People come, are renamed, change places and go."""

from itertools import count

from tests.day.whole.model import seated, without
from tests.day.whole.play import ANY

_serial = count()


def new_name(kind="Guest"):
    return f"{kind}{next(_serial)}x"


def spare(play):
    return [person["id"] for person in play.day["people"] if not person["placed"]]


def some_hat(play):
    team = play.some(play.rosters)
    return team, play.some(play.rosters.get(team, ()))


def in_a_short_worm(play, person):
    return any(person in hats.values() and len(hats) < 4 for hats in play.rosters.values())


def add_people(play, n=4):
    names = [new_name() for _ in range(n)]
    people = [{"name": name} for name in names]
    play.send("add_people", must=True, people=people, note=lambda _: play.note_people(*names))


def sign_up(play):
    name = new_name("Phone")
    play.send("configure", must=True, signup_open=True)

    def note(_):
        play.notes.unapproved.update(play.note_people(name))

    play.send("sign_up", play.desk.key_of("signup"), must=True, name=name, note=note)


def edit_or_approve(play):
    person, name, notes = play.some(play.notes.names), new_name(), play.notes
    if play.chance.random() < 0.5:
        play.send("approve_names", people=[person], note=lambda _: notes.unapproved.discard(person))
        return

    def note(_):
        notes.names[person] = name
        notes.unapproved.discard(person)

    play.send(
        "edit_person", must=bool(notes.names), person=person, details={"name": name}, note=note
    )


def remove_person(play):
    person, many = play.some(play.notes.names), len(play.notes.names) > 1
    short = in_a_short_worm(play, person)
    play.send(
        "remove_people",
        must=many,
        people=[person],
        rosters=ANY if short else lambda old: without(old, person),
        note=lambda _: play.notes.names.pop(person),
    )


def place_person(play):
    (team, hat), person = some_hat(play), play.some(play.notes.names)
    short = in_a_short_worm(play, person)
    expected = (
        ANY if short or team not in play.rosters else lambda old: seated(old, team, hat, person)
    )
    if (how := play.chance.random()) < 0.5:
        no_show = play.rosters.get(team, {}).get(hat) if how < 0.15 else None
        play.send(
            "place_person",
            person=person,
            team=team,
            hat=hat,
            remove_wearer=bool(no_show),
            rosters=expected,
            note=lambda _: no_show in (None, 0, person) or play.notes.names.pop(no_show),
        )
    elif play.send("place_person", person=person, team=team, rosters=ANY):
        assert person in play.rosters.get(team, {0: person}).values()


def close_up(play):
    team, hat = some_hat(play)
    if len(hats := play.rosters.get(team, ())) > 3:
        kept = {other: person for other, person in hats.items() if other != hat}
        play.send("close_up", team=team, hat=hat, rosters=lambda old: old | {team: kept})


def swap_places(play):
    (team, hat), (other, its) = some_hat(play), some_hat(play)

    def swapped(old):
        new = old | {team: old[team] | {hat: old[other][its]}}
        return new | {other: new[other] | {its: old[team][hat]}}

    if play.rosters:
        first, second = {"team": team, "hat": hat}, {"team": other, "hat": its}
        play.send("swap_places", first=first, second=second, rosters=swapped)


def check_in(play):
    """Nearly everyone comes, and the gaps are dealt with. Then the check-in is begun anew."""
    everyone = list(play.notes.names)
    here = [person for person in everyone if play.chance.random() < 0.85]
    play.send("check_in", must=True, people=here, here=True)
    before = {person for hats in play.rosters.values() for person in hats.values()}
    for kind in ("fill_gaps", "close_gaps"):
        play.send(kind, rosters=ANY)
    after = {person for hats in play.rosters.values() for person in hats.values()}
    assert after - before <= set(here)
    assert not (before - after) & set(here)
    play.send("check_in", must=True, people=everyone, here=False)


def erase_names(play):
    def nameless(old):
        return {team: dict.fromkeys(hats) for team, hats in old.items()}

    play.send("erase_names", must=True, rosters=nameless, note=lambda _: play.notes.names.clear())
    add_people(play, 20)
