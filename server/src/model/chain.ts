// The one model that every format is read into. It knows no format, no language and no file system.

import type { Edit, Range, Span } from "../language/span.ts";
import type { Passage } from "../prose/passage.ts";
import type { Prose, Sentence } from "../prose/prose.ts";
import type { Call, Exit } from "./joints.ts";
import type { InputSettings, Named, RoleSettings, Settings } from "./settings.ts";

export interface Chain {
  /** The file that sets the order of the roles. */
  file: string;
  /** True for a prompt that Rolechain runs, false for another tool's file. */
  isNative: boolean;
  /** Its roles are steps or a roster inside a longer text, of which only the plainest wording is judged. */
  isProcedure?: boolean;
  /** Whose wording is judged, where not all of it is. A skill holds knowledge more than orders, outside its roles. */
  judged?: "roles" | "nothing";
  /** Why only its own tool can run it, as a sentence for the user. */
  hostNeed?: string;
  roles: Role[];
  /** For an agent whose steps are the roles: the agent itself, as its own caller sees it. */
  caller?: Role;
  /** Apart from the roles, because in a crew one agent plays several tasks, from another file. */
  personas: Persona[];
  /** Text outside the roles. */
  shared: Prose[];
  inputs: Input[];
  /** Every mention of a role, field or input, in the text and in the settings, in file order. */
  references: Reference[];
  /** Words that may be a name and may be ordinary words. No rule reads them, and a rename asks about each. */
  doubtfulReferences?: () => Reference[];
  /** Slots of a template that were never filled in. */
  leftovers?: Leftover[];
  /** Backslashes that only say how to read the braces after them. The model is not sent them. */
  escapes?: Span[];
  settings: Settings;
  /** What the reader itself found wrong. Each is reported under its rule. */
  problems: Problem[];
}

export interface Role {
  name: Named;
  /** The number in its header, if it has one. */
  number?: number;
  /** The last number of a header that several roles share: "Agents 1 and 2". */
  lastNumber?: number;
  /** Where a finding about the whole role is shown. */
  header: Span;
  span: Span;
  prose: Prose[];
  /** What the role says that it returns. */
  handoff?: Handoff;
  /** For the last role of a prompt, in place of a handoff: what the final answer is told to hold. Read on demand. */
  answer?: () => Handoff | undefined;
  /** `handoff`: another role or a caller needs its result. `closure`: it ends a chain of two or more. */
  owes: "handoff" | "closure" | "nothing";
  settings?: RoleSettings;
  /** The agent that this step is delegated to. Absent when the model plays the role itself. */
  actor?: Call;
  /** Other agents that are given the same step. */
  partners?: Call[];
  /** The title of the step, where that is not the role's name. */
  step?: string;
  /** It works beside the role before it, and does not wait for that one's result. */
  isParallel?: boolean;
  /** The only earlier roles whose results it gets, where another tool's file lists them. */
  sources?: Role[];
  /** What a crew's task expects as its output, in the file's words. */
  expected?: Named;
  /** The role, this one or an earlier one, that the text sends the work back to. */
  loopsTo?: Role;
  /** The handoffs of a VS Code agent. */
  exits?: Exit[];
}

/** Who the model is told to be. */
export interface Persona {
  name: Named;
  /** The sentences that say who this is: "You are…", a description, a goal. */
  identity: Sentence[];
  /** The roles that it plays. */
  roles: Role[];
}

export interface Handoff {
  span: Span;
  /** Empty when the role passes one artefact, or a shape that is defined elsewhere. */
  fields: Field[];
  /** Names that it gives a second time. */
  repeated?: Named[];
  /** The fields stand in a sentence that no colon or word such as "sections" marks as a list of parts. */
  isLoose?: boolean;
  allowsRows: boolean;
}

export interface Field {
  name: Named;
  /** What stands beside the name. `readHint` makes a type of it, which no rule needs. */
  written: string;
}

export interface Input {
  /** Its declaration, else its first use. */
  name: Named;
  /** The words of a bracketed request. */
  request?: string;
  settings?: InputSettings;
}

export type Target =
  { kind: "role"; role: Role } | { kind: "field"; role: Role; field: Field } | { kind: "input"; input: Input };

export interface Reference {
  /** The name alone, as a rename would replace it. */
  name: Named;
  /**
   * `slot`: filled at run time. `number`: "Role 2". `prose`: a name in running text. `setting`: in the front matter.
   * `qualifier`: the role in `Role.Field`.
   */
  form: "slot" | "number" | "prose" | "setting" | "qualifier";
  /** The front matter key under which it stands. */
  setting?: "inputs" | "keep" | "roles" | "receives" | "verify" | "returns_to";
  /** The whole slot, brackets included. */
  slot?: Span;
  /** The role whose text or settings hold it. */
  from?: Role;
  /** Absent when nothing has that name. */
  target?: Target;
}

/** Why the author should see an edit first: the words may mean something else, or the new ones may be in a wrong form. */
export type Doubt = "mention" | "namesake" | "form";

export interface RenameEdit extends Edit {
  doubt?: Doubt;
}

export interface Leftover {
  slot: Named;
  place: "role-name" | "field-name" | "instruction";
}

/** A fault at a place, before config gives it a severity. */
export interface Report {
  span: Span;
  message: string;
  /** A function where they take long to work out. A getter would not do: V8 keeps it, and its chain, until a full collection. */
  fixes?: Fix[] | (() => Fix[]);
  /** Lowers the rule's severity for this report. */
  atMost?: "warning" | "info";
  /** The chain must not run while this stands. */
  blocksRun?: boolean;
  /** It stands for all that its rule would have found from here on. */
  isCutOff?: boolean;
}

export function fixesOf({ fixes = [] }: Report): Fix[] {
  return typeof fixes === "function" ? fixes() : fixes;
}

export interface Problem extends Report {
  rule: string;
}

export interface Fix {
  title: string;
  /** `safe` keeps the meaning. `rewords` changes the prompt. `manual` needs the author to type or choose. */
  safety: "safe" | "rewords" | "manual";
  intents: Intent[];
}

/** What a fix wants. The format spells it, and a fix is offered only when all of its intents can be spelled. */
export type Intent =
  | { kind: "replace"; passage: Passage; range: Range; text: string }
  /** Like `replace`, and the editor then selects `select` (a range of `text`) for the author to type over. */
  | { kind: "fill-in"; passage: Passage; range: Range; text: string; select: Range }
  | { kind: "make-input"; passage: Passage; range: Range; name: string; description?: string; default?: string }
  | { kind: "rename-persona"; persona: Persona; name: string }
  /** Corrects a name in a slot or a setting. */
  | { kind: "replace-name"; name: Named; text: string }
  /** Adds lines, parted by `\n`, to what the role is told to return. */
  | { kind: "add-handoff"; role: Role; text: string }
  | { kind: "add-closure"; role: Role; text: string }
  | { kind: "set-approve"; role: Role; on: boolean }
  | { kind: "set-keep"; name: string; on: boolean }
  /** Edits that are already spelled, as a reader's own fixes are. */
  | { kind: "edit"; edits: Edit[] };
