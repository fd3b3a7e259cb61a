"""Which keys of the catalogue a piece of source code can ask for."""

import re

_QUOTED = re.compile(r"""(?=["']([\w.-]+)["'])""")
# The names in a JavaScript table such as `{ start, people }` or `{ plenty: 3 }`, and the fields
# of a Struct. Code goes through them as strings.
_NAMED = re.compile(r"(?:[{,] ?|^ +)(\w+)(?=[:,]| \})", re.MULTILINE)
_GAP = r"\$?\{[^{}\n]*\}"
_TEMPLATE = re.compile(rf'(?:\bf"|`)([\w.-]*(?:{_GAP}[\w.-]*)+)["`]')
# worded("units", …) asks for `units.VALUE`.
_WORDED = re.compile(r'\bworded\(\s*"([\w.-]+)"')


def unused(keys, source):
    """A key is used if it is quoted whole, or if a template fits it with a literal in each gap."""
    quoted = set(_QUOTED.findall(source))
    literals = quoted | set(_NAMED.findall(source)) | {""}
    templates = {tuple(re.split(_GAP, template)) for template in _TEMPLATE.findall(source)}
    # One with no word of its own, such as `${a}.${b}`, would fit nearly every key.
    templates = {fixed for fixed in templates if re.search("[a-z]", "".join(fixed))}
    # "plan.late" + ".assistants"
    templates |= {("", suffix) for suffix in quoted if re.match(r"\.[a-z]", suffix)}
    templates |= {(f"{prefix}.", "") for prefix in _WORDED.findall(source)}

    def fits(key, fixed):
        first, *others = fixed
        if not key.startswith(first):
            return False
        rest = key.removeprefix(first)
        if not others:
            return not rest
        cuts = (at for at in range(len(rest) + 1) if rest[:at] in literals or rest[:at].isdigit())
        return any(fits(rest[at:], others) for at in cuts)

    def used(key):
        return key in quoted or any(fits(key, template) for template in templates)

    return [key for key in keys if not (used(key) or used(key.removesuffix(".one")))]
