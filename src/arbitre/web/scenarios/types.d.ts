// A scenario being drawn, as docs/scenarios.md describes its file.

declare namespace Scenarios {
  /** The keys that lead to a part of the scenario, such as `["sides", 0, "zone"]`. */
  type Trail = (string | number)[];
  type Terrain = Area & Shelter & { kind: string; name?: UserText };
  type Objective = { at: Point; name?: UserText; points?: number; side?: string };
  type Entry = { id: string; at?: Point; facing?: number; arrives?: number | "summoned"; in?: string };
  type Side = { id: string; name?: UserText; zone?: Point[]; pieces: Entry[]; [own: string]: unknown };
  type Data = {
    /** The id under which it is saved. It is the page's, and no field of a scenario. */
    file: string;
    ruleset: string;
    name?: UserText;
    description?: UserText;
    rounds?: number;
    points_to_win?: number;
    options: Record<string, unknown>;
    table?: { size: Point };
    terrain: Terrain[];
    objectives: Objective[];
    sides: Side[];
  };
  type Item = { trail: Trail } & (
    | { kind: "terrain"; area: Terrain }
    | { kind: "objective"; objective: Objective }
    | { kind: "zone"; side: Side }
    | { kind: "piece"; side: Side; entry: Entry }
  );
  type GameField = {
    name: string;
    title: string;
    kind: "flag" | "choice" | "number" | "word";
    default: unknown;
    choices: [unknown, string][];
  };
  type Form = {
    grid: string | null;
    defensible_terrain: boolean;
    most_sides: number;
    options: GameField[];
    side: GameField[];
    blank: Data;
  };
  type Objection = { trail: Trail; place: string; cause: string };
  type Verdict = { objection: Objection | null; pieces: Record<string, Piece> | null };
  type Tool = { draws: "terrain"; kind: string } | { draws: "zone"; side: number } | { draws: "objective" };
}
