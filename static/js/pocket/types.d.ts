/** The event's folder: each file's bytes by its path. */
type Folder = Record<string, Uint8Array>;

/** What has happened to the folder. Files that `sizes` lacks are gone. */
interface FolderChanges {
  sizes: Record<string, number>;
  blocks: { path: string; offset: number; bytes: Uint8Array }[];
}

interface DeskRequest {
  role: "referee" | "watch";
  language: Language;
  path: string;
  body?: Uint8Array;
}

/** `Answer` of referee/pocket/door.py, and the state of its desk. */
interface DeskAnswer {
  status: number;
  body: Uint8Array<ArrayBuffer>;
  type: string;
  wipe: boolean;
  news: number;
  day: number;
  behind: boolean;
  changes?: FolderChanges;
}

/** In a pocket bundle, every use of `fetch` means this. */
declare var pocketFetch: (url: string, init: RequestInit) => Promise<Response>;
