"""Hidden tabs, projectors that come and go, a second referee's tab, and slow jobs."""

from playwright.sync_api import expect

from tests.pocket_site import hosted
from tests.screens.hall import button, sees, tap, visit
from tests.screens.net.test_connections import HIDE
from tests.screens.pocket.devices import TURN, PocketHall, play_turn, win
from tests.served import HALL

COUNT_MESSAGES = """
  window.messages = 0;
  const post = BroadcastChannel.prototype.postMessage;
  BroadcastChannel.prototype.postMessage = function (message) {
    window.messages += 1;
    post.call(this, message);
  };"""
# The window ends with no last message, as it does when it crashes.
NO_GOODBYE = "addEventListener('pagehide', (event) => event.stopImmediatePropagation())"
# Keeps the calls that mention a word from reaching Python until `release` is called.
HOLD = """(wanted) => {
  const [post, held] = [Worker.prototype.postMessage, []];
  Worker.prototype.postMessage = function (message) {
    const about = `${message.name} ${message.values[0]?.path}`;
    if (about.includes(wanted)) held.push(() => post.call(this, message));
    else post.call(this, message);
  };
  window.release = () => {
    Worker.prototype.postMessage = post;
    for (const send of held) send();
  };
}"""


def test_after_the_tab_was_hidden_the_reminder_still_follows_its_own_race(hall):
    tablet = hall.tablet()
    tap(tablet, "Start the race")
    for hidden in (True, False):
        tablet.evaluate(HIDE, hidden)
    win(tablet, "Red")
    sees(tablet, "Red wins")
    assert button(tablet, "Download a copy").is_visible()
    tap(tablet, "Rematch")
    place = button(tablet, TURN[1]).bounding_box()
    assert tablet.locator(".reminder").count() == 0
    tap(tablet, TURN[0])
    assert button(tablet, TURN[1]).bounding_box() == place


def test_the_tablet_shows_the_podium_itself_once_the_last_projector_is_closed(hall):
    tablet = hall.tablet()
    tap(tablet, "Start the race")
    play_turn(tablet)
    win(tablet, "Red")
    replay = tablet.get_by_text("Replay on the projector")
    crashing = hall.window("#projector", (960, 540), NO_GOODBYE)
    expect(replay).to_be_visible()
    crashing.close()
    expect(replay).to_have_count(0)

    first, second = hall.projector(), hall.projector()
    sees(first, "Red wins")
    visit(tablet, "standings")
    first.close()
    sees(second, "Red wins")
    tap(tablet, "Show the podium")
    expect(second.locator(".champion")).to_be_visible()
    expect(tablet.locator(".held-up")).to_have_count(0)
    second.close()
    tap(tablet, "Show the podium")
    sees(tablet.locator(".held-up .champion"), "Red")


def test_two_referees_tabs_over_plain_http_stay_quiet_and_the_projector_follows(browser, site):
    with hosted(site) as port:
        hall = PocketHall(browser, f"http://{HALL}:{port}/site/")
        first = hall.tablet(script=COUNT_MESSAGES)
        tap(first, "Start the race")
        projector = hall.projector()
        sees(projector, "Turn 1")
        second = hall.tablet(script=COUNT_MESSAGES)
        sees(first, "Another window has taken over")
        tap(second, *TURN, "Reveal", "Next turn")
        sees(projector, "Turn 2")
        for tab in (first, second):
            in_a_second = "messages = 0, new Promise((r) => setTimeout(() => r(messages), 1000))"
            assert tab.evaluate(in_a_second) <= 10
        sees(projector, "Turn 2")
        hall.close()
    assert hall.problems == []


def test_a_race_from_a_backups_second_course_can_be_finished(hall, server, tmp_path):
    server.send("configure", courses=2)
    server.send("form_teams", **server.json("GET", "/api/proposal?count=70&races_each=1&final=0"))
    server.send("start_fixture", fixture=1)
    server.send("move_race", track=2)
    server.send("start_fixture", fixture=2)
    (backup := tmp_path / "two.sqlite").write_bytes(server.request("GET", "/api/backup")[2])
    tablet = hall.tablet()
    visit(tablet, "records")
    tap(tablet, "Restore a backup")
    tablet.get_by_label("Choose a file").set_input_files(backup)
    tablet.evaluate(HOLD, "restore")
    tap(tablet, "Restore")
    sees(tablet.locator("dialog .slow-job"), "Restoring the backup…")
    tablet.evaluate("release()")
    tap(tablet, "Go on")
    visit(tablet, "schedule")
    main = tablet.locator("footer .go")
    for race in (2, 1):
        expect(main).to_contain_text(f"{race}")
        main.click()
        sees(tablet.locator(".bar"), f"{race} · ")
        win(tablet, "Red")
        sees(tablet, "Red wins")
    expect(main).to_be_enabled()
    expect(main).not_to_contain_text("Waiting")


def test_a_slow_job_says_what_it_is_doing_and_counts_the_seconds(hall):
    tablet = hall.tablet()
    visit(tablet, "people")
    tablet.evaluate(HOLD, "install")
    tablet.get_by_role("textbox").fill("Anna\nBen")
    tap(tablet, "Check the list")
    progress = tablet.locator(".slow-job")
    expect(progress.get_by_role("progressbar", name="Reading the list…")).to_be_visible()
    shown = progress.inner_text()
    expect(progress).not_to_have_text(shown, use_inner_text=True)
    tablet.evaluate("release()")
    expect(button(tablet, "Add 2 people")).to_be_visible()
    expect(progress).to_have_count(0)
