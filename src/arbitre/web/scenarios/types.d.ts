// A scenario being drawn, as docs/scenarios.md describes its file.

declare namespace Drafting {
  type Text = string | Partial<Record<Language, string>>;
  /** The keys that lead to a part of the scenario, such as `["sides", 0, "zone"]`. */
  type Trail = (string | number)[];
  type Ground = Area & { kind: string; name?: Text };
  type Goal = { at: Point; name?: Text; points?: number; side?: string };
  type Entry = { id: string; at?: Point; facing?: number; arrives?: number | "summoned"; in?: string };
  type Force = { id: string; name?: Text; zone?: Point[]; pieces: Entry[]; [own: string]: unknown };
  type Data = {
    ruleset: string;
    name?: Text;
    description?: Text;
    rounds?: number;
    points_to_win?: number;
    options: Record<string, unknown>;
    table?: { size: Point };
    terrain: Ground[];
    objectives: Goal[];
    sides: Force[];
  };
  type Thing = { trail: Trail } & (
    | { kind: "terrain"; area: Ground }
    | { kind: "objective"; goal: Goal }
    | { kind: "zone"; side: Force }
    | { kind: "piece"; side: Force; entry: Entry }
  );
  type Dial = {
    name: string;
    title: string;
    kind: "flag" | "choice" | "number" | "word";
    default: unknown;
    choices: [unknown, string][];
  };
  type Form = { grid: string | null; most_sides: number; options: Dial[]; side: Dial[]; blank: Data };
  type Objection = { trail: Trail; place: string; cause: string };
  type Verdict = { objection: Objection | null; pieces: Record<string, Piece> | null };
  type Tool = { draws: "terrain"; kind: string } | { draws: "zone"; side: number } | { draws: "objective" };
}
