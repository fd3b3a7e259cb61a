"""Figures as Markdown tables, ready for docs/performance.md."""


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{1 if seconds < 0.1 else 0}f} ms"


def judged(target: str, met: bool) -> str:
    return target if met else f"{target}: **missed**"
