"""A language's whole catalogue, which the product never needs at once."""

import json
from functools import cache

from referee.catalogue import STATIC


@cache
def texts(language):
    files = sorted((STATIC / "locales" / language).glob("*.json"))
    return {key: text for path in files for key, text in json.loads(path.read_bytes()).items()}
