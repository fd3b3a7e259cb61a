// The tablet's own types. Those of what the server sends are generated into views.d.ts.

/** A way to play, on the start page. `games/GAME/setup.js` exports `offers`. */
interface Offer {
  id: string;
  picture(): Shown;
  options(): Shown;
  /** The fields of its `start` command. */
  fields(): object;
  /** What is left to do once the race has started. */
  started?(): unknown;
}

/** A link that can be shown as a QR code. */
interface Invitation {
  role: "referee" | "team" | "watch" | "signup" | "person";
  number: number;
  key: string;
  label: string;
  worm?: string;
}
