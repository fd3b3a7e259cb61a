// The day, as `GET /api/event` gives it.

interface Build {
  name: string;
  stretch_cm: number;
  child: boolean;
  tall: boolean;
}

interface Details {
  name: string;
  span_cm: number | null;
  height_cm: number | null;
  kind: string | null;
  group: string;
  team: string;
}

interface Person extends Build, Details {
  id: number;
  placed: boolean;
}

interface Member extends Build {
  hat: number;
  setter: boolean;
}

interface MeasuredCourse extends Course {
  team_m: number;
  floor_m: number;
  hold: string;
  paces: number;
  shortened: boolean;
  fits: boolean;
}

interface DiceSettings {
  extra_dice: string;
  blocked: string[];
  dice: string;
}

interface Settings extends DiceSettings {
  watchers_see: string;
  units: "m" | "ft";
  room_m: number | null;
  signup_open: boolean;
  countdown: number;
  assistants: boolean;
  url: string;
  stale_url: string;
}

interface Day {
  track: number;
  settings: Settings;
  people: Person[];
  teams: Record<number, { key: string; fixed: boolean; members: Member[] }>;
  board: Board;
  beaten: number[];
  course: MeasuredCourse | null;
  courses: MeasuredCourse[];
  tracks: Record<number, { screen: string; referee: string; watch: string }>;
  signup: string;
  races: { id: number; title: Phrase; winner: string | null }[];
  addresses: { address: string; interface: string }[];
  file: string;
  backups: number;
}

/** A way to play, on the start page. `games/GAME/setup.js` exports `offers`. */
interface Offer {
  id: string;
  picture(): Shown;
  options(): Shown;
  /** The fields of its `start` command. */
  fields(): object;
}

/** A link that can be shown as a QR code. */
interface Invitation {
  role: "referee" | "team" | "watch" | "signup";
  number: number;
  key: string;
  label: string;
  worm?: string;
}
