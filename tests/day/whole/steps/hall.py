"""The screens, the settings and the laptop."""

from tests.day.whole.model import Notebook
from tests.day.whole.play import ANY
from tests.day.whole.steps.people import new_name


def arrange_the_hall(play):
    team = play.some(play.rosters)
    kind, fields = play.chance.choice(
        [
            ("show", {"screen": play.some(["race", "standings", "bracket", "next", "podium"])}),
            ("teach", {"scene": play.chance.randrange(20), "playing": play.some([True, False])}),
            ("configure", {"guessing": play.some([True, False])}),
            ("configure", {"starts_at": f"2031-05-17T1{play.chance.randrange(9)}:00"}),
            ("set_course", {"hold": "elbows"}),
            ("configure", {"courses": play.some([1, 2]), "assistants": True}),
            ("reissue", {"role": "team", "number": team}),
            ("rename", {"team": team, "name": new_name("Team")}),
            ("name_competition", {"competition": 1, "name": new_name("Cup")}),
        ]
    )
    if kind == "rename" and play.rosters.get(team) == {}:
        # A seat has no hats, and its name would be a person's.
        return
    play.send(kind, **fields)


def connect_a_screen(play):
    digits, _ = play.desk.served.desk.pairings.begin("a phone")
    play.send("pair", digits=digits, role="team", number=play.some(play.rosters))


def new_event(play):
    def note(_):
        play.notes = Notebook()

    play.send("new_event", must=True, rosters=ANY, note=note)


def other_course(play):
    play.track = 3 - play.track


def restart(play):
    play.restart()
