"""What a frame of the board costs on a phone, while worms crawl and while one is dragged."""

import tempfile
from collections.abc import Callable
from math import sin
from pathlib import Path

from playwright.sync_api import Page

from benchmarks import table
from tests.chromium import chromium
from tests.served import Server

COUNT_FRAMES = """() => {
  window.drawn = 0;
  const count = () => requestAnimationFrame(() => count(window.drawn++));
  count();
}"""


def _measure(name: str, page: Page, act: Callable[[], None]) -> None:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def so_far() -> tuple[float, ...]:
        now = {m["name"]: m["value"] for m in devtools.send("Performance.getMetrics")["metrics"]}
        return now["TaskDuration"], *page.evaluate("[drawn, performance.now() / 1000]")

    before = so_far()
    act()
    busy, frames, seconds = (late - early for early, late in zip(before, so_far(), strict=True))
    table.row(name, f"{frames:.0f}", table.ms(busy / frames), f"{frames / seconds:.0f}")


def run(folder: Path) -> None:
    with Server(folder / "frames.sqlite") as server, chromium() as browser:
        view = server.begin(format="board")
        context = browser.new_context(viewport={"width": 390, "height": 750}, device_scale_factor=2)
        page = context.new_page()
        page.goto(f"{server.url}/team#{view['keys']['blue']}")
        page.get_by_role("button", name="Bid 7", exact=True).click()
        page.evaluate(COUNT_FRAMES)
        for worm, face in {"red": "3", "yellow": "4", "green": "5", "purple": "6"}.items():
            view = server.send("bid", worm=worm, face=face)
        while (worm := view["floor"]["to_move"]) != "blue":
            view = server.send("move", worm=worm, **view["shortest"])

        def drag() -> None:
            page.mouse.move(195, 450)
            page.mouse.down()
            for step in range(240):
                page.mouse.move(195 + 150 * sin(step / 15), 350 + 120 * sin(step / 23))

        table.heading(
            "On a phone's screen", "Frames", "Main thread's CPU a frame", "Frames a second"
        )
        _measure("Watching a turn", page, page.get_by_role("button", name="Shortest way").wait_for)
        _measure("Dragging a worm", page, drag)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        run(Path(temporary))
