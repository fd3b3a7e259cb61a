// The view of a race of Würmeln.

interface Worm {
  line: number[];
  line_after?: number[];
  holder: number | null;
  holder_after?: number | null;
  barred: string[];
  barred_after?: string[];
  ready: boolean;
  ground: number;
  rank: number;
  withdrawn?: boolean;
  setter?: number;
  votes?: Record<number, number>;
  majority?: number;
  closed?: boolean;
  card?: boolean;
  bid?: string;
}

interface Move {
  worm: string;
  number: number;
  moved: number;
  head: number | null;
  runners: number[];
  posts: number[] | null;
}

interface PadRow {
  turn: number;
  bids: Record<string, string>;
  moved: Record<string, number>;
  x?: number;
  clashed?: string[];
  void?: string[];
  blocked?: string[];
}

interface Goal {
  x: number;
  y: number;
  degrees: number;
}

interface Swing {
  pivot: "left" | "right";
  degrees: number;
}

interface RaceView extends View {
  phase: "bidding" | "choosing" | "moving" | "finished";
  format: string;
  dice: { rule: string; count: number; real: boolean };
  blocked: string[];
  lone_x: string | null;
  free: number[];
  worms: Record<string, Worm>;
  order: Move[];
  swing: Swing | null;
  goal: Goal;
  pad: PadRow[];
  honours?: { worms: string[]; title: Phrase; text: Phrase }[];
}
