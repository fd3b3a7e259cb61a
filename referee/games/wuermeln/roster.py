"""Changes to who is in a worm: votes, substitutes, leavers, late arrivals and corrections."""

from collections import Counter
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from referee.errors import Illegal
from referee.games.game import Crew, word
from referee.games.wuermeln import bidding, lineup
from referee.games.wuermeln import commands as do
from referee.games.wuermeln.events import AssistantsChanged, CrewChanged, Regrouped, Voted
from referee.games.wuermeln.model import MAX_SIZE, Called, Colour, HatChange, Race, Worm

# A worm of two can still pass its die and send someone to the posts.
FEWEST = 2
Votes = dict[int, int]


def majority(worm: Worm) -> int:
    return len(worm.line) // 2 + 1


def vote(race: Race, colour: Colour, voters: tuple[int, ...], nominee: int) -> Voted | Regrouped:
    worm = race.worms[colour]
    if worm.setter is None:
        raise Illegal("error.no_setter", worm=word(colour))
    if worm.setter_stays:
        raise Illegal("error.setter_stays", worm=word(colour))
    for hat in (*voters, nominee):
        _in_line(colour, worm, hat)
    votes = race.votes.get(colour, {}) | dict.fromkeys(voters, nominee)
    return _swap(colour, worm, votes) or Voted(colour, votes)


def open_votes(worm: Worm, votes: Votes) -> Votes:
    """The votes that stay when a worm changes and no swap may follow."""
    elected = _elected(worm, votes)
    return {voter: hat for voter, hat in _valid(worm, votes).items() if hat != elected}


def _valid(worm: Worm, votes: Votes) -> Votes:
    return {v: hat for v, hat in votes.items() if worm.may_vote and {v, hat} <= set(worm.line)}


def _elected(worm: Worm, votes: Votes) -> int | None:
    tally = Counter(_valid(worm, votes).values())
    return next((hat for hat, count in tally.items() if count >= majority(worm)), None)


def _swap(colour: Colour, worm: Worm, votes: Votes) -> Regrouped | None:
    if elected := _elected(worm, votes):
        return Regrouped("swap", colour, lineup.changed(worm, HatChange("setter", elected)))
    return None


def regroup(
    state: Race, crews: Mapping[str, Crew], assistants: bool | None = None
) -> list[CrewChanged | AssistantsChanged]:
    """Follows the event's roster, and whether assistants are at hand. It never refuses."""
    events: list[CrewChanged | AssistantsChanged] = []
    for colour, worm in state.worms.items():
        if worm.line and colour in crews:
            after = replace(worm, setter_stays=crews[colour].setter_stays)
            for step in _steps_to(state, worm, crews[colour]):
                after = _changed(state, colour, after, step)
            if after != worm:
                votes = open_votes(after, state.votes.get(colour, {}))
                events.append(CrewChanged(colour, after, votes))
    if assistants is not None and assistants != state.settings.assistants:
        events.append(AssistantsChanged(assistants))
    return events


def _steps_to(race: Race, worm: Worm, crew: Crew) -> Iterator[HatChange]:
    """Hats join before others leave, so that the line is never empty."""
    swapped = crew.setter in worm.line and worm.setter in crew.hats
    if worm.setter and worm.setter != crew.setter and not swapped:
        yield HatChange("leave", worm.setter)
    for hat in crew.hats:
        if hat not in worm.line and not (swapped and hat == worm.setter):
            yield HatChange("arrive" if hat > worm.last_hat else "return", hat)
    if crew.setter and crew.setter != worm.setter:
        yield HatChange("setter", crew.setter)
    for hat in worm.line:
        if hat not in (*crew.hats, crew.setter):
            yield HatChange("leave", hat)
    # Before the first reveal, a first head who is back leads again.
    if not race.full_pad and worm.line[0] == min(worm.line) > min(crew.hats) != worm.setter:
        yield HatChange("head", min(crew.hats))


def _changed(race: Race, colour: Colour, worm: Worm, change: HatChange) -> Worm:
    """What has been called stays called, so a change after the call follows the move."""
    now, verdict = lineup.changed(worm, change), race.verdict
    if verdict is None or worm.withdrawn:
        return now
    if verdict.waiting and colour not in (*verdict.clashed, *verdict.void) and not worm.called:
        return now
    called = worm.called or Called(worm.line, worm.holder, worm.setter)
    now = replace(now, called=replace(called, changes=(*called.changes, change)))
    ring = bidding.worm_after(now, colour, verdict).line
    return replace(now, line=lineup.led_by(ring, now.line[0]))


def change(race: Race, command: do.ROSTER) -> list[Regrouped]:
    colour, verdict = command.worm, race.verdict
    worm = race.worms[colour]
    if isinstance(command, do.Withdraw):
        return [_withdrawn(race, colour)]
    if isinstance(command, do.Progress):
        move = verdict.move_of(colour) if verdict else None
        detour = command.ground - worm.segments - (move.moved if move else 0)
        return [Regrouped("progress", colour, replace(worm, detour=detour), verdict)]
    if not worm.line:
        raise Illegal("error.no_people")
    match command:
        case do.Substitute(hat=hat):
            if hat != worm.setter:
                _in_line(colour, worm, hat)
            return [Regrouped("substitute", colour, worm, verdict)]
        case do.Arrive():
            hat = worm.last_hat + 1
            if len(worm.line) >= MAX_SIZE:
                raise Illegal("error.team_full", n=MAX_SIZE)
            after = _changed(race, colour, worm, HatChange("arrive", hat))
            return [Regrouped("arrive", colour, after, verdict)]
        case do.Leave(hat=hat):
            if hat != worm.setter:
                _in_line(colour, worm, hat)
                if len(worm.line) <= FEWEST:
                    raise Illegal("error.team_too_small", n=FEWEST)
            after = _changed(race, colour, worm, HatChange("leave", hat))
            # A smaller worm needs fewer votes.
            swap = _swap(colour, after, race.votes.get(colour, {}))
            return [Regrouped("leave", colour, after, verdict), *filter(None, [swap])]
        case do.Head(hat=hat):
            _in_line(colour, worm, hat)
            return [_led_by(race, colour, hat)]


def _in_line(colour: Colour, worm: Worm, hat: int) -> None:
    if hat not in worm.line:
        raise Illegal("error.not_in_line", hat=hat, worm=word(colour))


def _led_by(race: Race, colour: Colour, hat: int) -> Regrouped:
    worm, verdict = race.worms[colour], race.verdict
    move = verdict.move_of(colour) if verdict else None
    if worm.called:
        return Regrouped(
            "head", colour, _changed(race, colour, worm, HatChange("head", hat)), verdict
        )
    if verdict and move:
        verdict = bidding.with_move(verdict, replace(move, head=hat))
    # A worm that has moved stood as it did when the turn opened, whoever leads it now.
    after = worm if move and move.moved else lineup.changed(worm, HatChange("head", hat))
    return Regrouped("head", colour, after, verdict)


def _withdrawn(race: Race, colour: Colour) -> Regrouped:
    if len(race.running) == 1:
        raise Illegal("error.last_worm")
    after = replace(race.worms[colour], withdrawn=True, called=None)
    # A bid that it has already revealed still counts against the others.
    old = race.verdict
    verdict = old and bidding.rejudge({**race.worms, colour: after}, old, old.bids, old.blocked)
    return Regrouped("withdraw", colour, after, verdict)
