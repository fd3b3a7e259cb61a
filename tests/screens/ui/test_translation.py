"""A browser's own translation swaps text nodes, so every page opts out of it."""

from tests.screens.hall import bid, sees

# Like a browser, it leaves alone what is marked as not to be translated. Gives what it swapped.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    const open = texts.filter((text) => text.data.trim() && text.parentElement.translate);
    for (const text of open) {
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    }
    return open.map((text) => text.data);
}"""


def test_every_page_follows_the_race_in_a_browser_that_translates(hall, server):
    server.send("configure", signup_open=True)
    server.send("add_people", people=[{"name": "Ann"}])
    server.begin()
    day = server.day()
    racing = [hall.tablet(), hall.phone("red"), hall.projector()]
    others = [hall.open("join", day["signup"]), hall.open("me", day["people"][0]["key"])]
    for page in racing:
        sees(page, "Turn 1")
    for page in racing + others:
        page.locator("main button:visible, main.stage").first.wait_for()
        assert page.evaluate(TRANSLATE) == []
    server.turn("3 5 5 7 4")
    server.send("next_turn")
    for page in racing:
        sees(page, "Turn 2")


def test_a_page_follows_the_race_even_if_the_opt_out_is_ignored(hall, server):
    server.begin()
    pages = [hall.tablet(), hall.phone("red"), hall.projector()]
    for turn in (1, 2):
        for page in pages:
            sees(page, f"Turn {turn}")
            assert page.evaluate(TRANSLATE.replace(" && text.parentElement.translate", ""))
        server.turn("3 3 5 6 4")
        server.send("next_turn")
    for page in pages:
        sees(page, "Turn 3")
        assert page.locator("font").count() == 0
    bid(pages[1], "6")
