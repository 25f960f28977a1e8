// What the host sends, as arbitre.app.views builds it, and the page's few shared types.

type Child = Node | string | number | null | undefined | false | Child[];
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>;
/** A text from a user's file: one for all readers, or one for each language. */
type UserText = string | Record<string, string>;
type Point = [number, number];

type Area = { polygon?: Point[]; hexes?: Point[] };
type Shelter = { ground?: string; defence?: number; capacity?: number };
type Terrain = Required<Area> & Shelter & { kind: string; name: string; note?: string };
type Objective = {
  at: Point;
  name: string;
  reach?: number;
  holder?: string;
  carrier?: string;
  area?: Point[];
};
type Table = {
  measured: boolean;
  grid: string | null;
  size: Point;
  terrain: Terrain[];
  objectives: Objective[];
};
type Shape = { kind: "disc" | "rectangle" | "hex" | "none"; radius?: number; width?: number; depth?: number };
type Silhouette = "foot" | "pikes" | "bows" | "guns" | "horse" | "monster" | "hero" | "engine";
type Gauge = { word: string; value: number; full: number };
type Part = { right: number; ahead: number; width: number; depth: number; value: number; full: number };
type Chart = { title: string; columns: string[]; rows: Record<string, (number | string)[]> };
/** `text` is the player's own, if any, and `reading` is what the referee will do. */
type Ability = {
  id: string;
  name: string;
  text: string;
  reading: string;
  status: "applied" | "partial" | "reminder";
  /** The sentences that do not act. */
  unread: string[];
  acts: boolean;
  interrupts: boolean;
  /** Its timing, if it is a power. */
  use: string | null;
  /** Whether something of it is left to the players at no known moment. */
  untimed: boolean;
  switched?: boolean;
  used?: number;
  granted?: boolean;
  suppressed?: boolean;
};
type DeckCard = Ability & { unseen: number; discarded: number; attached: string[] };
type Reminder = {
  ability: string;
  name: string;
  side: string;
  text: string;
  corrections: { label: string; recipients: { id: string; command: string; concerned: boolean }[] }[];
  awaited: boolean;
};
type Cause = { name: string; owner: string };
type FigureChange = { now: number | string; printed: number | string; by: Cause[] };

type BoardSlot = { word: string; help: string; piece: string | null; side: string | null };
/** What a game shows of its own state. */
type Indicator = { word: string } & (
  | { kind: "number"; value: number }
  | { kind: "side"; side: string }
  | { kind: "pieces"; pieces: string[] }
  | { kind: "slots"; slots: BoardSlot[] }
);

interface Piece {
  side: string;
  name: string;
  /** Numbered if its side has several of that name. */
  label: string;
  /** Unlike any other piece's. */
  title: string;
  at: Point | null;
  facing: number | null;
  wounds: number | null;
  present: boolean;
  removed: boolean;
  activated: boolean;
  states: string[];
  durations: Record<string, number>;
  shape: Shape;
  silhouette: Silhouette;
  gauges: Gauge[];
  badges: string[];
  figures: Record<string, number | string>;
  hands: { holds: string; spent: boolean; leads: boolean }[];
  charts: Chart[];
  parts: Part[];
  inside: string | null;
  abilities: Ability[];
  changes: Record<string, FigureChange>;
  effects: (Cause & { reading: string; unsure: boolean })[];
}

interface Side {
  name: string;
  points: number;
  score: number;
  counters: string[];
  zone: Point[];
  cards?: { deck: number; hand: number; discards: string[]; kept?: boolean };
  hand?: Ability[];
  abilities: Ability[];
  [counter: string]: unknown;
}

type Loss = { piece: string; wounds: number };

interface LogEntry {
  /** Added by the page, from the game's `losses`. */
  loss?: Loss;
  rule: string;
  key: string;
  text: string;
  args: {
    faces?: number[];
    sides?: number;
    need?: number | null;
    side?: string;
    piece?: string;
    target?: string | null;
    purpose?: string;
    ability?: string;
    card?: string;
    to?: unknown;
    at?: unknown;
  };
}

interface View {
  ruleset: string;
  name: string;
  round: number;
  goal: string | null;
  rounds: number;
  phase: string;
  active: string | null;
  table: Table | null;
  sides: Record<string, Side>;
  pieces: Record<string, Piece>;
  log: LogEntry[];
  indicators: Indicator[];
}

type Value = string | number | boolean | Point | string[] | number[] | Point[];
type Choice = { value: string; label: string };
type Argument = { slot: string; kind: string; value: Value; label: string };
type Option = { command: string; verb: string; label: string; args: Argument[]; sentence?: boolean };
type Slot = { name: string; label: string; kind: string; required: boolean; choices: Choice[] };
type Verb = { label: string; help: string; slots: Slot[]; attack: boolean };
type Reach = Area & { word: string; label: string; radius?: number };
type Sketch = { piece: string; at: Point; facing?: number | null; path?: Point[]; distance?: number | null };
type Chances = { piece: string; wounds: Record<string, number>; destroyed: number };
type Odds = {
  target: Chances | null;
  attacker: Chances | null;
  others: Chances[];
  contact: number | null;
  estimated: boolean;
};
type Luck = { dice: number; got: number; expected: number; better_than: number };
type Meaning = Option & { sketch: Sketch | null; odds: Odds | null };
type Hint = Meaning & { why?: string };
type Refusal = { text: string; rule?: string; command?: string | null };
type Preview = {
  legal: boolean;
  command: string | null;
  distance: number | null;
  meanings: Meaning[];
  refusal: Refusal | null;
};
type Measurement = { ends: { at: Point; on_piece: boolean }[]; distance: number };
type Order = ({ command: string } | { verb: string; args: Record<string, Value> }) & {
  depth?: number;
  answers?: Record<string, string[]>;
};
type Question = { key: string; given: string[] | null } & (
  | { kind: "pieces" | "choice"; choices: Choice[] }
  | { kind: "number"; low: number; high: number }
);
type RuleInPlay = {
  owner: string;
  id: string;
  name: string;
  text: string;
  bearing: "reminder" | "counts" | "optional" | "follows";
};
type OutcomeField = {
  name: string;
  label: string;
  piece: string | null;
  most: number;
  usual: number | null;
  choices: Choice[];
  fatal: number | null;
  follows: string;
};
type Outcome = { fields: OutcomeField[]; rules: RuleInPlay[] };
type CatchingUp = { phases: Choice[]; next_round: string; lives: Record<string, number>; points: boolean };

interface Pending {
  seat: string;
  kind: string;
  piece: string | null;
  dice: number | null;
  sides: number | null;
  need: number | null;
  purpose: string | null;
  prompt: string;
  rule: string;
  default?: string;
}

interface Controls {
  depth: number;
  options: Option[];
  verbs: Record<string, Verb>;
  movable: Record<string, Reach[]>;
  window: boolean;
  decline: string | null;
  beyond: { pending: Pending; controls: Controls } | null;
  question: Question | null;
  roll: { totals: [number, number] | null; watched: number[] } | null;
  rules: RuleInPlay[];
  outcome: Outcome | null;
}

interface Proposal {
  id: string;
  kind: "undo" | "override" | "save";
  text: string;
  /** The lines that the log would lose, after the first, and how many more. */
  lines: string[];
  more: number;
  awaiting: string[];
  yours: boolean;
  may_answer: boolean;
  granted: boolean;
}

type Handover = {
  kind: "joined" | "offered-again" | "taken-again" | "recovered";
  sides: string[];
  at: number;
  text: string;
};

interface Master {
  hidden: string[];
  links: { id: string; pieces: string[]; online: boolean }[];
  /** Null while it is the game master who is awaited. */
  awaited: string | null;
  awaited_online: boolean;
  previous: string | null;
  next: string | null;
}

interface Game {
  version: number;
  view: View;
  pending: Pending | null;
  lesson: { done: number; steps: number; text: string | null; example: Meaning | null } | null;
  result: { winner: string | null; reason: string } | null;
  log_start: number;
  log_gap: boolean;
  warnings: { id: string; text: string }[];
  losses: Record<number, Loss>;
  you: { seats: string[]; pieces: string[]; master: boolean; can_undo: boolean; invitable: string[] };
  controls: Controls | null;
  ahead: { depth: number; view: View; losses: Record<number, Loss> } | null;
  catching_up: CatchingUp | null;
  luck: Record<string, { successes?: Luck; pips?: Luck }> | null;
  overrides: Record<string, Verb>;
  proposal: Proposal | null;
  settled: { id: string; ending: string; text: string; yours: boolean } | null;
  handovers: Handover[];
  bots: Record<string, string>;
  online: string[];
  invited: string[];
  auto_pass: Record<string, boolean>;
  muted: Record<string, Choice[]>;
  reminders: Reminder[];
  master: Master | null;
  seed_chosen: boolean;
  url: string;
}

type Named = { id: string; name: string };
type Scenario = Named & { description: string; sides: Named[]; uploaded: boolean; shared: boolean };
type Ruleset = Named & {
  table: boolean;
  bots: string[];
  lesson: boolean;
  sides: (Named & { army: string | null; cards: boolean })[];
  scenarios: Scenario[];
  armies: Named[];
};
type Catalogue = { rulesets: Ruleset[]; server: { url: string; reach: "computer" | "network" | "public" } };
type Created = { id: string; seats: Record<string, string>; table: string };
type Summary = Named & {
  ruleset: string;
  round: number;
  rounds: number;
  round_word: string;
  awaited: string | null;
  result: Game["result"];
  sides: Named[];
  updated: number;
};

/** How the app stands on this device. It has a `change` event. */
interface Installation extends EventTarget {
  offline: "ready" | "downloading" | "failed" | "impossible";
  /** Whether a reload would bring a newer version. */
  outdated: boolean;
  /** Whether the browser has promised not to clear what is stored. */
  persistent: boolean;
  readonly installed: boolean;
  /** Asks the browser to install it, where that can be done. */
  install: (() => unknown) | null;
}
/** What a host offers when it runs in the browser, with no server. */
type Device = {
  installation: Installation;
  licences: string;
  recoverSeats(): Promise<void>;
  dropSeat(token: string): Promise<unknown>;
  backUp(): Promise<Blob>;
  restore(file: File): Promise<{ games: number; files: number; differing: number }>;
};
type HeldSummary = Summary & {
  you: {
    names: string[];
    master: boolean;
    one_screen: boolean;
    to_play: boolean;
    to_answer: boolean;
    awaited: string | null;
  } | null;
};
