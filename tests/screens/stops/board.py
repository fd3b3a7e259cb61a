"""Walks through a game on the board on every screen, at every size, for checks and pictures."""

from referee.catalogue import say
from tests.screens.hall import PHONE, PHONES, PROJECTORS, TABLETS, at_sizes, sees, tap

NAMES = {"red": "Mila", "blue": "Jonas", "purple": "Aylin"}
# The pocket edition's one device may be a phone.
SHARED = (*TABLETS, PHONE)
TO_PIXELS = """([x, y]) => {
    const spot = innerHeight > innerWidth ? new DOMPoint(y, -x) : new DOMPoint(x, y);
    const { x: left, y: top } = spot.matrixTransform(
        document.querySelector(".board-floor svg").getScreenCTM());
    return [left, top];
}"""
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def pixels(page, spots):
    page.evaluate(NEXT_FRAME)
    return [page.evaluate(TO_PIXELS, spot) for spot in spots]


def drag(page, *spots):
    """With the mouse, through places of the table."""
    first, *rest = pixels(page, spots)
    page.mouse.move(*first)
    page.mouse.down()
    for place in rest:
        page.mouse.move(*place, steps=6)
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

    def present():
        """A page that has just been opened shows the present, not what led to it."""
        for page in (tablet, phone, projector):
            page.reload()

    tablet = hall.tablet()
    tablet.get_by_role("button", name=words("offer.board")).click()
    yield from at("setup", tablet, SHARED[::2], "board.setup.phones")

    teams = server.begin(format="board")["teams"]
    for worm, name in names.items():
        server.send("rename", team=teams[worm]["id"], name=name)
    phone, projector = hall.phone("purple"), hall.projector()
    yield from at("pass-on", tablet, SHARED, "board.pass")
    yield from at("bidding-phone", phone, PHONES, "board.bid.rule")
    yield from at("bidding-watch", projector, PROJECTORS, "board.bidding")

    bid(server, "7 5 5 6 3")
    shortest_ways(server)
    bid(server, "5 6 4 4 X")
    server.send("choose", number=7)
    for worm in ("red", "yellow"):
        server.send("move", worm=worm, **server.view()["shortest"])
    present()
    yield from at("steering-tablet", tablet, SHARED[::2], "board.shortest")
    yield from at("steering-phone", phone, PHONES, "board.shortest")
    yield from at("steering-watch", projector, PROJECTORS[:1], "board.moving", who="")
    tap(phone, words("board.shortest"))
    yield from at("swinging", phone, PHONES[1:], "board.tool.swing")
    tap(phone, words("pad"))
    yield from at("pad", phone, PHONES[1:], "pad.legend")
    server.send(
        "move", worm="purple", **server.view()["shortest"], swing={"pivot": "left", "degrees": 40}
    )
    present()
    tap(tablet, words("board.pass.to", who=words("worm.yellow")))
    yield from at("bidding-tablet", tablet, SHARED[1:], "board.bid.named", who=words("worm.yellow"))

    for faces in ("7 3 4 5 5", "6 3 4 5 5") * 2:
        if not server.view()["winner"]:
            bid(server, faces)
            shortest_ways(server)
    present()
    yield from at("won-tablet", tablet, SHARED[:1], "screen.replay")
    yield from at("won-phone", phone, PHONES[1:], "screen.replay")
    yield from at("won-watch", projector, PROJECTORS[1:], "honour.clashes")
