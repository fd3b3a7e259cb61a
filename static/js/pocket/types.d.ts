/** The event's folder: each file's bytes by its path. */
type Folder = Record<string, Uint8Array>;

/** What has happened to the folder. Files that `sizes` lacks are gone. */
interface FolderChanges {
  sizes: Record<string, number>;
  blocks: { path: string; offset: number; bytes: Uint8Array }[];
}

type Role = "referee" | "watch";
/** The hub's events for each role that listens. */
type Pushes = Partial<Record<Role, { view?: View; beat?: Beat }>>;

interface DeskRequest {
  role: Role;
  language: Language;
  path: string;
  body?: Uint8Array;
}

/** `Answer` of referee/pocket/host.py, and the state of its desk. */
interface DeskAnswer {
  status: number;
  body: Uint8Array<ArrayBuffer>;
  type: string;
  wipe: boolean;
  pushes: Pushes;
  behind: boolean;
  changes?: FolderChanges;
}
