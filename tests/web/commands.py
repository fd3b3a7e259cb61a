"""Well-formed commands of every type, drawn from the types that the server itself declares."""

from typing import get_args

from msgspec import inspect

from referee.desk import parsing
from referee.desk.commands import TABLE
from referee.games import GAMES
from referee.games.game import Command

# By game. Those under None are the day's.
DAY = {name: entry.command for name, entry in TABLE.items() if name != "start"}
TABLES = {None: DAY} | {
    name: {parsing.type_of(kind): kind for kind in get_args(game.COMMANDS)}
    for name, game in GAMES.items()
}
NAMES = ("Ann", "<b>Bo</b>", "Łucja Wąs", "=1+1", " ", "{n}", "李")


def fields_for(kind, chance):
    """Small numbers and few names, so that they often meet a real hat, team or person."""
    return {
        field.encode_name: _value(field.type, chance)
        for field in inspect.type_info(kind).fields
        if field.name not in Command.__struct_fields__ and (field.required or chance.random() < 0.3)
    }


def start_for(game, chance):
    return {"game": game, **fields_for(GAMES[game].SETUP, chance)}


def _value(kind, chance):
    match kind:
        case inspect.UnionType(types=types):
            return _value(chance.choice(types), chance)
        case inspect.LiteralType(values=values):
            return chance.choice(values)
        case inspect.NoneType():
            return None
        case inspect.BoolType():
            return chance.random() < 0.5
        case inspect.StrType():
            return chance.choice(NAMES)
        case inspect.IntType() | inspect.FloatType():
            near = kind.ge if kind.ge and kind.ge > 0 else 0
            far = kind.le if kind.le is not None else near + 8
            return int(min(far, near + chance.randrange(9)))
        case inspect.VarTupleType() | inspect.ListType():
            count = min((kind.min_length or 0) + chance.randrange(3), kind.max_length or 9)
            return [_value(kind.item_type, chance) for _ in range(count)]
        case inspect.TupleType(item_types=types):
            return [_value(item, chance) for item in types]
        case inspect.DictType():
            keys = [_value(kind.key_type, chance) for _ in range(chance.choice((0, 1, 30)))]
            return {key: _value(kind.value_type, chance) for key in keys}
        case inspect.StructType(cls=cls):
            return fields_for(cls, chance)
    raise NotImplementedError(kind)
