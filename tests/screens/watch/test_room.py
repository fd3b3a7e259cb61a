"""The projector, the voice and the spectators' phones."""

import pytest
from playwright.sync_api import expect

from referee.catalogue import say
from tests.screens.hall import (
    OLD_PROJECTOR,
    PHONE,
    PROJECTOR,
    SMALL_PHONE,
    button,
    sees,
    tap,
    visit,
)
from tests.screens.stops.room import AHEAD, later
from tests.screens.tour import Tour
from tests.web.clients import eventually

# All text with capitals under 6% of the screen's height, but for what nobody needs from afar.
TOO_SMALL = """() => {
    const minor = `.unseen, .tools, h1 small, .block small, .stage > header, .track, .who small,
        .invitation, sub, svg, .back`;
    const canvas = document.createElement("canvas").getContext("2d");
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) {
        const { data, parentElement: box } = texts.currentNode;
        if (!data.trim() || !box.checkVisibility() || box.closest(minor)) continue;
        const { fontWeight, fontSize, fontFamily } = getComputedStyle(box);
        canvas.font = `${fontWeight} ${fontSize} ${fontFamily}`;
        if (canvas.measureText("H").actualBoundingBoxAscent < 0.06 * innerHeight) found.push(data);
    }
    return document.body.scrollHeight > innerHeight ? [...found, "scrolls"] : found;
}"""
APPLE = """
    window.spoken = []; window.contexts = [];
    const ids = { Albert: "Albert", Orgel: "Organ", Daniel: "Daniel", Moira: "Moira" };
    const voices = Object.entries(ids).map(([name, id]) => (
        { name, voiceURI: `com.apple.${id}`, lang: "en-GB", localService: true }));
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", { value: {
        getVoices: () => voices, cancel() {},
        speak: (u) => spoken.push(`${u.voice.name}: ${u.text}`) } });
    window.AudioContext = class extends AudioContext {
        constructor() { super(); contexts.push(this); }
        get state() { return this.stuck ? "interrupted" : super.state; }
    };"""


def too_small(projector):
    found = []
    for width, height in (PROJECTOR, OLD_PROJECTOR):
        projector.set_viewport_size({"width": width, "height": height})
        projector.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
        found += projector.evaluate(TOO_SMALL)
    return found


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_lesson_and_every_board_read_from_the_back_of_the_hall(hall, server, language):
    hall.language = language
    Tour(hall, long_names=False).form(70)
    projector = hall.projector(script=AHEAD)
    found = {}

    def look(name, selector):
        later(projector, selector)
        found[name] = too_small(projector)

    look("lobby", ".poster")
    for number, scene in enumerate(server.json("GET", "/api/lesson")["scenes"]):
        server.send("teach", scene=number, playing=False)
        sees(projector, scene["caption"][language])
        found[scene["name"]] = too_small(projector)
    server.send("configure", courses=2)
    for fixture in server.json("GET", "/api/schedule")["fixtures"]:
        server.send("start_fixture", fixture=fixture["id"])
        if fixture["id"] == 2:
            look("race", ".numbered")
            # The podium waits for a result.
            shown = {"next": ".next", "bracket": ".fixtures", "podium": ".standings"}
            for screen, selector in shown.items():
                server.send("show", screen=screen)
                look(screen, selector)
        server.send("win", worm="red", by_decision=True)
        if fixture["id"] == 1:
            look("ready", ".ready")
            look("hats", ".hats")
    server.send("show", screen="podium")
    look("podium at the end", ".podium")
    expect(projector.locator(".step-1 .block small")).to_have_text(say(language, "won_final"))
    assert {name: texts for name, texts in found.items() if texts} == {}


def test_the_referee_teaches_practises_and_sets_the_pace(hall, server):
    tablet, projector = hall.tablet(), hall.projector(script=AHEAD + APPLE)
    spectator, fetched = hall.projector(PHONE), []
    spectator.on("request", lambda request: fetched.append(request.url))
    tap(projector, "Sound")
    expect(projector.locator("option")).to_have_text(["Daniel", "Moira"])
    projector.get_by_label("Voice").select_option(label="Moira")
    projector.evaluate("contexts[0].stuck = true")
    projector.locator("main").click()
    assert projector.evaluate("contexts.map((each) => each.state !== 'interrupted')")[1:] == [True]

    visit(tablet, "check")
    tap(tablet, "How to play", "Play on the projector (90 s)")
    sees(projector, "Each team is a worm.")
    tap(tablet, "Next")
    sees(projector, "bids in secret")
    cards, tools = (projector.locator(part).bounding_box() for part in (".bids", ".tools"))
    assert tools["y"] >= cards["y"] + cards["height"]
    assert projector.evaluate("spoken.pop()").startswith("Moira: Whoever has the die")
    server.send("teach", scene=3, playing=False)
    expect(projector.locator(".worm").first.locator(".head text")).to_have_text("5")
    assert not [url for url in fetched if "lesson" in url]
    tap(spectator, "How to play")
    expect(spectator.locator(".picture-book > ol > li")).to_have_count(15)
    server.send("teach", scene=14)
    tap(tablet.locator("dialog"), "Play a practice turn")
    later(projector, ".headline :text('in secret')")

    server.turn("3 5 5 7 4")
    tablet.get_by_role("button", name="Green moves 7").click()
    projector.wait_for_function("() => spoken.at(-1).includes('Green moves 7')")
    expect(projector.locator(".lane.called .who b")).to_have_text(["Green"])
    for _ in range(8):
        projector.evaluate("ahead += 2600; dispatchEvent(new Event('resize'))")
        assert projector.locator(".lane.called .who b").all_inner_texts() == ["Green"]

    mark, watch = tablet.locator(".call [aria-current=true]"), server.view()["keys"]["watch"]
    server.send("short", worm="red", moved=1)
    sees(tablet, "Red gets stuck")
    server.send("undo")
    sees(tablet, "Red moves 3.")
    expect(mark).to_contain_text("Green moves 7")
    tablet.reload()
    expect(mark).to_contain_text("Green moves 7")
    server.restart()
    eventually(lambda: server.view(watch).get("pointed") == 3)


def test_a_spectator_guesses_and_keeps_a_score(hall, server):
    server.begin()
    spectator, projector, asked = hall.projector(PHONE), hall.projector(PHONE, script=AHEAD), []
    spectator.on("request", lambda request: asked.append(request.url))
    sees(projector, "Who will win?")
    projector.set_viewport_size({"width": PROJECTOR[0], "height": PROJECTOR[1]})
    tap(spectator, "Green", "Clash")
    expect(button(spectator, "No clash")).to_be_disabled()
    later(projector, ".headline :text('Will it clash? 100% say yes.')")
    server.turn("3 5 5 7 4")
    sees(spectator, "Turn 1: you were right!", "1 of 1 right")
    server.send("correct", worm="blue", face="6")
    sees(spectator, "0 of 1 right")
    server.send("win", worm="green")
    spectator.reload()
    sees(spectator, "You picked the winner!", "1 of 2 right")
    later(projector, ".guessed")
    sees(projector, "1 of 1 guessed right")
    assert too_small(projector) == []
    assert not [url for url in asked if "guesses" in url]
    # Green is not in this race, so the last one's split must not be drawn on it.
    race = server.begin(worms=[{"colour": "red"}, {"colour": "blue"}])
    sees(spectator, "Who will win?", "1 of 2 right")
    server.send("configure", guessing=False)
    expect(spectator.locator(".guessing")).to_have_count(0)
    server.send("cancel_race")
    server.send("follow", race=race["race"])
    sees(projector, server.view()["notice"]["en"])


def test_the_boards_name_classes_open_lanes_and_both_worms_of_a_player(hall, server):
    people = [{"name": f"Kid {n}", "class": f"Class {'AB'[n % 2]}"} for n in range(84)]
    server.send("add_people", people=people)
    server.send("form_teams", **server.json("GET", "/api/proposal") | {"final": True})
    server.send("name_competition", competition=1, name="Sports day")
    server.send("show", screen="standings")
    projector = hall.projector(script=AHEAD)
    sees(projector, "Sports day")
    later(projector, "h1 :text('Totals')")
    assert projector.locator("li .name").all_inner_texts() == ["Class A", "Class B"]
    server.send("show", screen="bracket")
    sees(projector, "Race 1")
    later(projector, ".is-final")
    assert projector.locator(".is-final li").all_inner_texts() == ["Still open"] * 5
    server.begin(format="two_player")
    server.send("win", worm="green", by_decision=True)
    server.send("show", screen="podium")
    expect(projector.locator(".champion")).to_have_text("Blue and Green")


def test_from_getting_ready_to_the_podium_of_a_tied_series(hall, server):
    # The clock stands still, so no slide gives way to the next.
    projector = hall.projector(script="performance.now = () => 0")
    sees(projector, "lining up")
    Tour(hall, long_names=False).form(35)
    sees(projector, "Get ready: Race 1")
    server.begin()
    server.send("win", worm="red", by_decision=True)
    server.send("rematch")
    tablet = hall.tablet(SMALL_PHONE, locale="de")
    sees(tablet, "Runde 1")
    cut = "box => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 2"
    assert not any(tablet.locator(part).evaluate(cut) for part in (".bar h1 .name", ".turn"))
    server.send("win", worm="blue", by_decision=True)
    server.send("show", screen="podium")
    expect(projector.locator(".podium .block small")).to_have_text(["1 win"])


def test_a_shared_step_shows_no_figures_that_only_some_of_its_teams_have(hall, server):
    """Six teams win one race of two, and five of them run a third in the final."""
    server.send("form_teams", teams=[{"members": [0] * 3}] * 15, races_each=2)
    winners = set()
    for fixture in server.json("GET", "/api/schedule")["fixtures"]:
        teams = server.send("start_fixture", fixture=fixture["id"])["teams"]
        worm = min(teams, key=lambda each: teams[each]["id"] in winners)
        winners.add(teams[worm]["id"])
        server.send("win", worm=worm, by_decision=True)
    server.send("show", screen="podium")
    expect(hall.projector().locator(".podium .block small")).to_have_text(
        [say("en", "won_final"), ""]
    )
    assert len(winners) == 6
