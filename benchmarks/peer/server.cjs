// The same sealed-bid turn on boardgame.io, in memory, with a state shaped like our view.
// The arguments `deltaState` and `deflate` switch on its two ways of sending less.
const { ActivePlayers } = require("boardgame.io/core");
const { Server, SocketIO } = require("boardgame.io/server");

const COLOURS = ["red", "yellow", "blue", "green", "purple"];
const byColour = (make) => Object.fromEntries(COLOURS.map((colour, n) => [colour, make(n)]));

const setup = () => ({
  turn: 1,
  phase: "bidding",
  worms: byColour(() => ({
    line: [1, 2, 3, 4, 5, 6, 7],
    holder: 1,
    barred: [],
    ready: false,
    segments: 0,
  })),
  order: [],
  pad: [],
  calls: [],
  teams: byColour((n) => ({ id: n + 1, name: "", names: {} })),
  sealed: {},
});

function bid({ G, playerID }, face) {
  G.sealed[COLOURS[playerID]] = face;
  G.worms[COLOURS[playerID]].ready = true;
}

function reveal({ G }) {
  const bids = { ...G.sealed };
  const alone = (colour) => COLOURS.every((c) => c === colour || bids[c] !== bids[colour]);
  const moved = {};
  for (const worm of COLOURS.filter(alone)) {
    const number = Number(bids[worm]);
    const head = G.worms[worm].line.at(-number);
    const en = `${worm} moves ${number}. Hat ${head} leads.`;
    const de = `${worm} zieht ${number}. Hut ${head} führt.`;
    moved[worm] = number;
    G.order.push({ worm, number, head, posts: null });
    G.calls.push({ kind: "move", worms: [worm], text: { en, de } });
  }
  for (const worm of Object.values(G.worms)) worm.ready = false;
  G.pad.push({ turn: G.turn, bids, moved });
  Object.assign(G, { phase: "moving", sealed: {} });
}

function next_turn({ G }) {
  for (const { worm, number } of G.order) {
    const { line, segments } = G.worms[worm];
    const turned = [...line.slice(-number), ...line.slice(0, -number)];
    Object.assign(G.worms[worm], { line: turned, holder: turned[0], segments: segments + number });
  }
  Object.assign(G, { turn: G.turn + 1, phase: "bidding", order: [], calls: [] });
}

// Without ignoreStaleStateID, all but the first of five simultaneous bids would be dropped.
const onServer = (move) => ({ move, client: false, ignoreStaleStateID: true, redact: true });

const game = {
  name: "worms",
  setup,
  disableUndo: true,
  deltaState: process.argv.includes("deltaState"),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    bid: onServer(bid),
    reveal: onServer(reveal),
    next_turn: onServer(next_turn),
    rematch: onServer(setup),
  },
  playerView: ({ G, playerID }) => ({ ...G, sealed: G.sealed[COLOURS[playerID]] }),
};

// Without a threshold of 0, messages under 1 KB would go as they are.
const perMessageDeflate = process.argv.includes("deflate") && { threshold: 0 };
const transport = new SocketIO({ socketOpts: { perMessageDeflate } });

Server({ games: [game], origins: false, transport })
  .run({ port: { host: "127.0.0.1", port: 0, backlog: 2048 } })
  .then(({ appServer }) => console.log(`port ${appServer.address().port}`));
