"""The ring of hats: who is head, who is tail, and who holds the die."""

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


def hindmost(line: Line, head: int | None) -> Line:
    """The two who go to the posts. The head stays to give the orders."""
    return led_by(line, head)[1:][-2:]
