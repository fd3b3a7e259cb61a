"""A phone's first visit over a slow network, in Chromium with nothing cached."""

from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from benchmarks import table
from tests.chromium import chromium
from tests.served import Server

BYTES_A_SECOND = 1_000_000 // 8
NETWORK = {
    "offline": False,
    "latency": 100,
    "downloadThroughput": BYTES_A_SECOND,
    "uploadThroughput": BYTES_A_SECOND,
}
# Noted in the page, because Playwright looks only now and then.
NOTE_WHEN_READY = """
new MutationObserver(() => {
  const named = (button) => (button.ariaLabel ?? button.textContent).trim() === "Bid 6";
  if ([...document.querySelectorAll("button:enabled")].some(named))
    requestAnimationFrame(() => { window.readyAt ??= performance.now(); });
}).observe(document, { childList: true, subtree: true, attributes: true });
"""


def run(folder: Path) -> None:
    table.heading("Ready to bid, at 1 Mbit/s and 100 ms", "Median of 7", "On the wire", "Target")
    with Server(folder / "phone.sqlite") as server, chromium() as browser:
        team = server.begin()["keys"]["red"]
        server.send("rename", team=1, hat=1, name="Maria")
        links = {
            "A team's phone": f"{server.url}/team#{team}",
            "A person's own": f"{server.url}/me#{server.day()['people'][0]['key']}",
        }
        for name, link in links.items():
            times, sizes = zip(*[_visit(browser, link) for _ in range(7)], strict=True)
            took = median(times)
            verdict = table.judged("≤ 0.8 s", took <= 0.8)
            table.row(name, table.ms(took), f"{max(sizes) / 1000:.1f} KB", verdict)


def _visit(browser: Browser, link: str) -> tuple[float, float]:
    with browser.new_context(viewport={"width": 390, "height": 780}) as context:
        page, sizes = context.new_page(), []
        page.add_init_script(NOTE_WHEN_READY)
        devtools = context.new_cdp_session(page)
        devtools.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", NETWORK)
        page.goto(link, wait_until="commit")
        page.get_by_role("button", name="Bid 6", exact=True).wait_for()
        page.wait_for_load_state("networkidle")
        return page.evaluate("window.readyAt") / 1000, sum(sizes)
