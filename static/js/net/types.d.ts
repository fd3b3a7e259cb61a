/** The screen that this bundle is for, such as "phone". referee/bundling.py fills it in. */
declare const SCREEN: string;
/** The game that is bundled with every page. It is filled in likewise. */
declare const USUAL_GAME: string;

/** Made for each bundle by referee/bundling.py. */
declare module "games" {
  /** A game's code for this screen. */
  export function loadGame(game: string): Promise<GameScreen>;
}

/** What a transport tells the page. */
interface Listener {
  view(view: View): void;
  update(text: string, privatePatch?: object): void;
  beat(beat: Beat): void;
  alive(): void;
  lost(): void;
  refused(): void;
  /** For a transport that has something else to ask of the server. */
  reopen(): void;
}

/** Opens a connection, for updates or for complete views, and gives the function that closes it. */
interface Transport {
  (listener: Listener, updates: boolean): () => void;
  closesWhenHidden?: boolean;
  slowToOpen?: boolean;
}
