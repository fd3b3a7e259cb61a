// The tablet's own types. Those of what the server sends are generated into views.d.ts.

/** A game other than the live race, on the start page. `games/GAME/setup.js` exports `offers`. */
interface Offer {
  id: string;
  picture(): Shown;
  options(): Shown;
  /** The fields of its `start` command. */
  fields(): object;
}

/** A person from the list, a new name, or with neither someone who stays unlisted. */
interface Someone {
  person?: number;
  name?: string;
}

/** A link that can be shown as a QR code. */
interface Invitation {
  role: "referee" | "team" | "watch" | "judge" | "signup" | "person";
  number: number;
  key: string;
  label: string;
  worm?: string;
  /** For one player at a table, not a team. */
  player?: boolean;
}
