// Rules as the host describes them to the editor.

type Labels = Record<string, string>;
/** Words under a heading. */
type Group = [string, Labels];
/** A file's `[rules]`. */
type Tables = Record<string, Fields>;
type Reading = {
  id: string;
  name: string;
  text: string;
  reading: string;
  status: "applied" | "partial" | "reminder";
  uses: string[];
  parameters: Record<string, Schema>;
  written: Fields;
  corrects: boolean;
};
type OwnRules = { rules: Tables; toml: string };
type Correction = { id: string; rule: Fields; reminder: Fields };
type RuleField = import("../armies/inputs.js").FieldSpec & {
  name: string;
  form: import("../armies/schema-form.js").SchemaForm;
};
