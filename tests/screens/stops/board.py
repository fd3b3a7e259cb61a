"""Walks through a game on the board on every screen, at every size, for checks and pictures."""

from referee.catalogue import say
from tests.screens.hall import PHONE, PHONES, PROJECTORS, TABLETS, at_sizes, pick_game, sees, tap

NAMES = {"red": "Mila", "blue": "Jonas", "purple": "Aylin"}
# The pocket edition's one device may be a phone.
SHARED = (*TABLETS, PHONE)
TO_PIXELS = """async (spots) => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const matrix = document.querySelector(".board-floor svg").getScreenCTM();
    return spots
        .map(([x, y]) => (innerHeight > innerWidth ? new DOMPoint(y, -x) : new DOMPoint(x, y)))
        .map((spot) => spot.matrixTransform(matrix))
        .map(({ x, y }) => [x, y]);
}"""
# A real mouse waits for a frame at each place, so the page makes the places on the way itself.
SWEEP = """(places) => places.slice(1).forEach((to, leg) => {
    for (let step = 1; step <= 6; step++) {
        const [clientX, clientY] = places[leg].map((at, axis) => at + (to[axis] - at) * step / 6);
        document.querySelector(".board-floor")
            .dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX, clientY }));
    }
})"""
# The tablet's main button has the same key.
SKIP = ":is(.beside, .board-hand) [aria-keyshortcuts=N]"
# Scripts for a page that would otherwise spend most of a test waiting.
NO_RESTS = "addEventListener('DOMContentLoaded', () => { document.body.dataset.restMs = 0; })"
HURRIED = f"""{NO_RESTS}; window.hurry = setInterval(() => document
    .querySelector("{SKIP}")?.click(), 50)"""
FROZEN = "const now = performance.now(); performance.now = () => now; 0"


def pixels(page, spots):
    return page.evaluate(TO_PIXELS, list(spots))


def drag(page, *spots):
    """With the mouse, through places of the table."""
    places = pixels(page, spots)
    page.mouse.move(*places[0])
    page.mouse.down()
    page.evaluate(SWEEP, places)
    page.mouse.move(*places[-1])
    page.mouse.up()


def bid(server, faces):
    view = server.view()
    for worm, face in zip(view["worms"], faces.split(), strict=False):
        answer = server.send("bid", worm=worm, face=face, step=view["step"])
    return answer


def shortest_ways(server):
    view = server.view()
    while worm := view["floor"]["to_move"]:
        view = server.send("move", worm=worm, step=view["step"], **view["shortest"])
    return view


def board(hall, names=NAMES):
    """Yields a name and a page that is ready to be looked at."""
    server = hall.server

    def words(key, **values):
        return say(hall.language, key, **values)

    def at(name, page, screens, key, **values):
        sees(page, words(key, **values))
        return at_sizes(f"board-{name}", page, screens)

    tablet = hall.tablet(script=HURRIED)
    pick_game(tablet, words("offer.board"))
    yield from at("setup", tablet, SHARED[::2], "board.setup.phones")

    server.begin(format="board", names=names)
    phone, projector = hall.phone("purple", script=HURRIED), hall.projector()
    yield from at("pass-on", tablet, SHARED[::2], "board.pass")
    for sheet, hint in (("board.seats", "board.seats.hint"), ("codes", "codes.hint.player")):
        tap(tablet, words(sheet))
        yield from at(sheet.removeprefix("board."), tablet, SHARED[2:], hint)
        tap(tablet, words("close"))
    yield from at("bidding-phone", phone, PHONES[1:], "board.bid.rule")
    yield from at("bidding-watch", projector, PROJECTORS, "board.bidding")

    server.send("bid", worm="purple", face="3")
    yield from at("locked", phone, PHONES[1:], "locked")
    bid(server, "7 5 5 6")
    shortest_ways(server)
    yield from at("joker", phone, (TABLETS[0], *PHONES[1:]), "board.bid.x")
    bid(server, "5 6 4 4 X")
    yield from at("choosing", phone, PHONES[1:], "board.choose", who="")
    server.send("choose", number=7)
    for worm in ("red", "yellow"):
        server.send("move", worm=worm, **server.view()["shortest"])
    # A page that has just been opened shows the present, not what led to it.
    projector.reload()
    yield from at("left-to-phone", tablet, SHARED[2:], "board.take_over")
    tap(tablet, words("board.take_over"))
    sees(tablet, words("board.tool.steer", who="", n=7))
    yield from at("steering-tablet", tablet, SHARED[::2], "board.shortest")
    tablet.locator(".bar h1 button").click()
    tap(tablet, words("clock.decide.now"))
    yield from at("decision", tablet, SHARED[2:], "clock.decide.hint.board")
    tap(tablet, words("close"))
    yield from at("steering-phone", phone, PHONES, "board.shortest")
    yield from at("steering-watch", projector, PROJECTORS[:1], "board.moving", who="")
    tap(phone, words("board.squirm"))
    yield from at("squirming", phone, PHONES[1:], "board.tool.squirm")
    tap(phone, words("board.squirm.done"), words("board.shortest"))
    yield from at("swinging", phone, PHONES[1:], "board.tool.swing")
    tap(phone, words("pad"))
    yield from at("pad", phone, PHONES[1:], "pad.legend")
    server.send(
        "move", worm="purple", **server.view()["shortest"], swing={"pivot": "left", "degrees": 40}
    )
    tap(tablet, words("board.pass.to", who=words("worm.yellow")))
    yield from at("bidding-tablet", tablet, SHARED[1:], "board.bid.named", who=words("worm.yellow"))

    for faces in ("7 3 4 5 5", "6 3 4 5 5") * 2:
        if not server.view()["winner"]:
            bid(server, faces)
            shortest_ways(server)
    projector.reload()
    yield from at("won-tablet", tablet, SHARED[:1], "screen.replay")
    yield from at("won-phone", phone, PHONES[1:], "screen.replay")
    # With its clock stopped and nobody to hurry it, a replay stays at its first step.
    phone.evaluate(f"clearInterval(hurry); {FROZEN}")
    tap(phone, words("screen.replay"))
    yield from at("skip", phone, PHONES[1:], "board.skip")
    yield from at("won-watch", projector, PROJECTORS[1:], "honour.clashes")
    projector.evaluate(FROZEN)
    server.send("show", screen="replay")
    yield from at("replay", projector, PROJECTORS[1:2], "turn", turn=1)

    server.begin(format="board", two_player=True, extra_dice="before", dice="real")
    yield from at("real-dice", tablet, SHARED[2:], "board.dice")
    tap(tablet, words("dice.enter"), "5")
    yield from at("dice-sheet", tablet, SHARED[2:], "dice.open_bidding")
    tap(tablet, words("dice.open_bidding"))
    yield from at("two-players", tablet, SHARED[2:], "board.pass")
    for worm in ("red", "blue"):
        server.send("hand_over", worm=worm)
    yield from at("bots-alone", tablet, SHARED[2:], "board.play")
