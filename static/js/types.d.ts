// What the server sends, whatever the game. docs/api.md explains each field.

type Language = "en" | "de";
type Phrase = Record<Language, string>;
/** Anything that lit-html can render. */
type Shown = unknown;

interface Course {
  length_m: number;
  segment_m: number;
}

interface BoardTeam {
  name: string;
  number: number | null;
  colour: string;
}

interface Standing {
  team: number;
  rank: number;
  wins: number;
  races: number;
  reached: Phrase | null;
}

interface Fixture {
  id: number;
  title: Phrase;
  stage: string;
  round: number;
  teams: Record<string, number>;
  awaits: Phrase[];
  race: number | null;
  track: number | null;
  winner: number | null;
  flagged: boolean;
  obstacle: Phrase | null;
}

interface Board {
  teams: Record<number, BoardTeam>;
  standings: Standing[];
  champion: number | null;
  fixtures: Fixture[];
}

/** Before a first race, `game` and `race` are null and the race's fields are missing. */
interface View {
  role: "referee" | "team" | "watch" | "signup";
  game: string | null;
  race: number | null;
  title: Phrase;
  step: string;
  turn: number;
  phase: string;
  winner: string | null;
  calls: Call[];
  may: string[];
  teams: Record<string, { id: number; name: string; names: Record<number, string> }>;
  course?: Course;
  deadline?: number;
  undo?: Phrase | null;
  keys?: Record<string, string>;
  yours?: string[];
  team?: BoardTeam;
  next?: Phrase | null;
  screen?: string;
  url?: string;
  units?: "m" | "ft";
  board?: Board;
  signup?: { key: string; count: number };
  open?: boolean;
}

interface Beat {
  now: number;
  version: string;
  day?: number;
  devices?: Record<string, number>;
}

/** The referee's big button. */
interface Action {
  label: string;
  name?: string;
  act?: () => unknown;
}

/** A page of the tablet: what it shows, its main buttons, and lesser ones beside them. */
interface Panel {
  body: Shown;
  main: Action[];
  beside?: Shown;
  /** How long its main buttons ignore taps on appearing, if longer than usual. */
  restMs?: number;
}

/** `games/GAME/SCREEN.js`. On the tablet `screen` gives a Panel. */
interface GameScreen {
  screen(view: View): Shown;
  replay?(view: View): Shown;
}
