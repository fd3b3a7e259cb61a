// The view of a game of Da ist der Wurm drin. docs/wurm-drin.md explains each field.

type GardenToken = "daisy" | "strawberry";

interface GardenMove {
  worm: string;
  rolled: string;
  section: string | null;
  decided: GardenToken | null;
  right: string[];
}

interface GardenPiece {
  kind: string;
  cm: number;
}

interface GardenView extends View {
  phase: "rolling" | "picking" | "finished";
  long: boolean;
  dice: "app" | "real";
  marks: Record<GardenToken | "compost" | "edge", number>;
  to_play: string | null;
  worms: Record<string, { seen: string[]; bet: string | null }>;
  supply: Record<string, { size: number; left: "plenty" | "few" | "none" }>;
  last: GardenMove | null;
  token: GardenToken | null;
  bettors: string[];
  first: Record<string, string | null>;
  lengths?: Record<string, number>;
  pieces?: Record<string, GardenPiece[]>;
}
