"""An event's code. It is an address and no secret."""

import re
import secrets

from referee.errors import Malformed

# No vowel, so that a code spells no word. No digit and no L, which are mistaken for other signs.
LETTERS, LENGTH = "BCDFGHJKMNPQRSTVWXZ", 6
# A shard's letter may be a vowel.
CODE = re.compile(f"[A-Z][{LETTERS}]{{{LENGTH - 1}}}")


def new_code(shard: str) -> str:
    return shard + "".join(secrets.choice(LETTERS) for _ in range(LENGTH - len(shard)))


def checked_shard(letter: str) -> str:
    if not re.fullmatch("[A-HJKMNP-Z]", letter, re.IGNORECASE | re.ASCII):
        raise Malformed("host.bad_shard")
    return letter.upper()
