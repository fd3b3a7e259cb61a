"""Würmeln for fewer people, from the start page to a winner."""

from playwright.sync_api import expect

from tests.screens.hall import bid, button, pick_game, sees, tap, unfold


def test_three_teams_with_real_dice_after_the_bids(hall, server):
    tablet = hall.tablet()
    tap(tablet, "10")
    unfold(tablet)
    tap(tablet, "A bit more luck", "Real dice", "Start the race")
    sees(tablet, "Waiting for 3 bids")
    phones, projector = [hall.phone(worm) for worm in ("red", "yellow", "blue")], hall.projector()
    for phone, face in zip(phones, "46X", strict=True):
        bid(phone, face)
    tap(tablet, "Reveal")
    tap(tablet.get_by_role("group", name="Die 1"), "4")
    tap(tablet.get_by_role("group", name="Die 2"), "7")
    tap(tablet.locator("dialog"), "Reveal")
    sees(phones[0], "Red bid a blocked 4 and stays.", "4 and 7 are blocked.")
    sees(projector, "Blocked: 4, 7")
    expect(tablet.get_by_role("cell", name="4 7")).to_be_visible()
    expect(phones[2].locator(".faces button")).to_have_text(["3", "5"])
    tap(phones[2], "Play X as 5", "Lock in 5")
    tap(tablet, "Wins: Blue", "Blue wins")
    sees(projector, "Blue wins!")


def test_three_teams_with_the_apps_dice_after_the_bids(hall, server):
    tablet = hall.tablet()
    unfold(tablet)
    tap(tablet.get_by_role("group", name="Worms", exact=True), "3")
    tap(tablet, "A bit more luck", "Start the race", "Red 3", "Yellow 4", "Blue 5", "Reveal")
    sees(tablet, "Next turn")
    view = server.view()
    assert 1 <= len(view["blocked"]) <= 2
    expect(tablet.locator(".pad .dice")).to_have_text(" ".join(view["blocked"]))
    assert {str(move["number"]) for move in view["order"]} == {*"345"} - {*view["blocked"]}


def test_two_players_set_two_bids_each_on_one_phone(hall, server):
    tablet = hall.tablet()
    pick_game(tablet, "A small group")
    tap(tablet, "Two players")
    unfold(tablet)
    tap(tablet.get_by_role("group", name="Blocked faces"), "5")
    tap(tablet, "Start the game")
    sees(tablet, "5 is blocked.")
    hot, cool = hall.phone("red"), hall.phone("green")
    expect(button(hot, "Bid 5")).to_be_disabled()
    for phone, second, faces in ((hot, "Yellow", "66"), (cool, "Green", "73")):
        tap(phone, f"Bid {faces[0]}", f"Lock in {faces[0]}")
        sees(phone, f"Your bid for {second}")
        bid(phone, faces[1])
    tap(tablet, "Reveal")
    sees(hot, "Red and Yellow clash on 6 and stay.")
    tap(tablet, "Next turn")
    expect(button(cool, "Bid 7")).to_be_disabled()
    tap(cool, "Green")
    expect(button(cool, "Bid 7")).to_be_enabled()
    server.turn("3 4 6 7")
    tap(tablet, "Wins: Green", "Green wins")
    sees(cool, "That is you.")


def test_at_a_table_nobody_sees_a_hat_a_die_holder_or_a_vote(hall, server):
    tablet = hall.tablet()
    pick_game(tablet, "A small group")
    tap(tablet, "Start the game")
    sees(tablet, "Make your bids!")
    screens = tablet, hall.phone("red"), hall.projector()
    server.turn("3 5 5 7 X", 4)
    tablet.locator(".plate").first.click()
    for screen in screens:
        sees(screen, "Turn 1", "clash on 5")
        words = set(screen.locator("body").inner_text().lower().split())
        assert not words & {"hat", "hats", "die", "vote", "setter"}
        expect(screen.locator(".hat, .hatted")).to_have_count(0)
