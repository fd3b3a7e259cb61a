"""Ordinary play, one legal command at a time."""

from referee.games.wuermeln.model import FACES

TURNS = 9


def next_command(view, chance):
    """From the referee's view: a command without its id, and the worm to send it, if not them."""
    worms, phase = view["worms"], view["phase"]
    waiting = [name for name, worm in worms.items() if not (worm["ready"] or "withdrawn" in worm)]
    sender = None
    if view["undo"] and chance.random() < 0.05:
        command = {"type": "undo"}
    elif phase == "finished":
        command = {"type": "rematch"}
    elif phase == "bidding" and waiting:
        worm = chance.choice(waiting)
        face = chance.choice([f for f in FACES if f not in worms[worm]["barred"]])
        command, sender = {"type": "bid", "worm": worm, "face": face}, worm
    elif phase == "bidding":
        command = {"type": "reveal"}
    elif phase == "choosing":
        command = {"type": "choose", "number": chance.choice(view["free"])}
        sender = view["lone_x"]
    elif view["turn"] >= TURNS and view["order"]:
        command = {"type": "win", "worm": view["order"][0]["worm"]}
    else:
        command = {"type": "next_turn"}
    return command | {"race": view["race"], "step": view["step"]}, sender
