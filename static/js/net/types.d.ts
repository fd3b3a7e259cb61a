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
  /** Connects again, for a screen that wants to subscribe with other options. */
  reopen(): void;
}

/** A page's way to the desk. net/transports/ has one for each edition. */
interface Transport {
  /** The event's address, which ends in a slash. Every other address follows from it. */
  base: URL;
  /** With a body it is a POST. `held` names the view that the answer may be a patch of. */
  request(
    path: string,
    options: { key: string; body?: BodyInit; signal?: AbortSignal; held?: string },
  ): Promise<Response>;
  /** Opens a connection for views, and returns the function that closes it. */
  subscribe(
    listener: Listener,
    options: { key: string; updates: boolean; device?: string; guessed?: (split: Split) => void },
  ): () => void;
  closesWhenHidden?: boolean;
  /** The first view is then also asked for by a request. */
  slowToOpen?: boolean;
  /** Keeps a list that is typed but not yet added, where the tab's storage must not. */
  typed?: { read(): string; write(text: string): void };
}

/** How a screen subscribes, for updates or for complete views. */
type Subscribe = (listener: Listener, updates: boolean) => () => void;
