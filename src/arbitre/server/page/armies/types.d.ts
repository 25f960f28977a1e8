// An army as its file has it, and the schema that the forms follow.

// biome-ignore lint/suspicious/noExplicitAny: only the game's schema knows what a field holds.
type Datum = any;
type Fields = Record<string, Datum>;
type Schema = {
  $ref?: string;
  $defs?: Record<string, Schema>;
  title?: string;
  rare?: boolean;
  type?: string;
  default?: Datum;
  enum?: string[];
  anyOf?: Schema[];
  pattern?: string;
  minimum?: number;
  items?: Schema;
  maxItems?: number;
  properties?: Record<string, Schema>;
  required?: string[];
};
