"""The ring of hats: who is head, who is tail, and who holds the die."""

from msgspec.structs import replace

from referee.games.wuermeln.model import HatChange, Worm

Line = tuple[int, ...]


def head_after(line: Line, moved: int) -> int | None:
    """The head once `moved` people have run from the tail to the front."""
    return line[-moved % len(line)] if line else None


def led_by(line: Line, head: int | None) -> Line:
    """The same ring, read from `head`."""
    place = line.index(head) if head else 0
    return line[place:] + line[:place]


def behind(line: Line, hat: int) -> int:
    """The head counts as behind the tail."""
    return line[(line.index(hat) + 1) % len(line)]


def runners(line: Line, head: int | None, moved: int) -> Line:
    """Who runs, in order, to make `head` the head. In a short worm some run twice."""
    ring = led_by(line, head)
    return tuple(ring[place % len(ring)] for place in reversed(range(moved))) if ring else ()


def hindmost(line: Line, head: int | None) -> Line:
    """The two who go to the posts. The head stays to give the orders."""
    return led_by(line, head)[1:][-2:]


def as_called(worm: Worm) -> Worm:
    """The worm without the changes of people since this turn's call."""
    if (called := worm.called) is None:
        return worm
    return replace(worm, line=called.line, holder=called.holder, setter=called.setter, called=None)


def changed(worm: Worm, change: HatChange) -> Worm:
    """A worm that is standing still, after one change of people."""
    line, hat = worm.line, change.hat
    match change.kind:
        case "arrive":
            return replace(worm, line=(*line, hat), last_hat=max(worm.last_hat, hat))
        case "return":
            ahead = max((h for h in line if h < hat), default=max(line))
            place = line.index(ahead) + 1
            return replace(worm, line=(*line[:place], hat, *line[place:]))
        case "leave" if hat == worm.setter:
            return replace(worm, setter=None, holder=line[0])
        case "leave":
            holder = behind(line, hat) if hat == worm.holder else worm.holder
            return replace(worm, line=tuple(h for h in line if h != hat), holder=holder)
        case "head":
            # The die stays as many places behind the head as it was.
            turned = led_by(line, hat)
            return replace(worm, line=turned, holder=worm.setter or turned[line.index(worm.holder)])
        case "setter":
            # A member who becomes setter hands their place to the old one.
            places = (worm.setter if h == hat else h for h in line)
            line, last_hat = tuple(filter(None, places)), max(worm.last_hat, hat)
            return replace(worm, line=line, setter=hat, holder=hat, last_hat=last_hat)
