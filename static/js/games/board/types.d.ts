// What the board's screens pass to each other. The unit is a segment's diameter.

type Spot = number[];

interface Pieces {
  worms: Record<string, Spot[]>;
  posts: Spot[];
}

/** One thing that happened, as long as it takes to show. */
interface Happening {
  kind: "reveal" | "squirm" | "move" | "swing";
  row: PadRow;
  worm?: string;
  path?: Spot[];
  before: Pieces;
  after: Pieces;
  ms: number;
}

/** The move that a player is trying out. Only the server says whether it is legal. */
interface MoveDraft {
  view: BoardView;
  worm: string;
  number: number;
  tool: "steer" | "squirm" | "swing";
  /** The steps of the squirm that were drawn, and the whole worm that they make. */
  bend: Spot[];
  squirm?: Spot[];
  path: Spot[];
  swing?: Swing;
  /** Where the arrow keys have moved to. */
  cursor?: Spot;
}

/** What is said above the buttons. */
interface Cue {
  text: string;
  worm?: string;
}

/** What a player can do now. */
interface Controls {
  cue: Cue;
  main: Action[];
  tools?: Shown;
}
