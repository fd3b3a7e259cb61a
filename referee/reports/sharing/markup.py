"""HTML in which every string is escaped, unless it was made here."""

from collections.abc import Iterable
from html import escape


class Markup(str):
    """Text that is HTML already."""


# None is left out.
Content = str | int | Iterable["Content"] | None


def tag(name: str, *content: Content, **attributes: str | int | None) -> Markup:
    """`name` may be followed by classes, as in `td.void`. In an attribute, `_` stands for `-`."""
    name, _, classes = name.partition(".")
    attributes["class"] = classes.replace(".", " ").strip() or None
    written = "".join(
        f' {key.replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None
    )
    end = "" if name in ("meta", "input") else f"{_joined(content)}</{name}>"
    return Markup(f"<{name}{written}>{end}")


def _joined(content: Content) -> str:
    if content is None:
        return ""
    if isinstance(content, str | int):
        return content if isinstance(content, Markup) else escape(str(content), quote=False)
    return "".join(map(_joined, content))
