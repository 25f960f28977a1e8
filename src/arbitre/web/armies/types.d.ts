// An army as its file has it, and the schema that the forms follow.

// biome-ignore lint/suspicious/noExplicitAny: only the game's schema knows what a field holds.
type FieldValue = any;
type Fields = Record<string, FieldValue>;
type Schema = {
  $ref?: string;
  $defs?: Record<string, Schema>;
  title?: string;
  rare?: boolean;
  type?: string;
  default?: FieldValue;
  enum?: string[];
  anyOf?: Schema[];
  pattern?: string;
  minimum?: number;
  items?: Schema;
  maxItems?: number;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema;
  required?: string[];
  const?: string;
  control?: string;
  labels?: Labels;
  /** Of a clause's field: its menu, the fields of which it needs one, and the field that brings it along. */
  group?: string;
  offered_with?: string[];
  comes_with?: string;
  side_field?: string;
  /** Of the whole army: the words of rules. */
  conditions?: Labels;
  numbers?: Group[];
  names?: Record<string, Labels>;
};

type ArmyFile = Fields & { ruleset: string; profiles?: Record<string, Fields>; pieces?: Fields[] };
/** A line of the editor. `key` is its profile's in the file, and `entry` the rest of its piece. */
type Unit = { key?: string; profile: Fields; count: number; entry: Fields; guests: Unit[] };
/** `spare` holds the profiles that no piece has. */
type ArmyDraft = {
  ruleset: string;
  head: Fields;
  units: Unit[];
  spare: Record<string, Fields>;
  removed?: Unit[];
};
type ProfileLook = Piece & { unshown: Fields };
type CheckedArmy = { toml: string; cards: { name: string; text: string; copies: number }[] };
type FormSource = [Schema, import("../game/glossary.js").Glossary];

type ImportedUnit = {
  name: string;
  count: number;
  models: number;
  points: number;
  profile: Fields | null;
  defaulted: Fields;
  options: string[];
  inside: ImportedUnit[];
};
type ReportedRule = {
  name: string;
  status: Reading["status"];
  reading: string;
  text: string;
  abilities: Fields[] | null;
  own: string | null;
};
type Imported = {
  army: ArmyFile | null;
  preview: {
    name: string;
    ruleset: string | null;
    catalogue: boolean;
    points: number;
    models: number;
    units: ImportedUnit[];
    linked: ImportedUnit[];
    cards?: { name: string; copies: number }[];
    rules: ReportedRule[];
    unread: string[];
  };
};
