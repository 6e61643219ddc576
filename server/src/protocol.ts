// What the compiler tells the runtime, as plain data. A plan is stored in run files, so its keys are only ever added to.

import type { Language } from "./language/lexicon/registry.ts";
import type { AddedTest, NewCase, TestSuite } from "./test-suite.ts";

export type Severity = "error" | "warning" | "info";

/** Lines and columns count from 1, columns in UTF-16 units. The end is exclusive. */
export interface Finding {
  file: string;
  rule: string;
  severity: Severity;
  message: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** Prompt text with its slots cut out, so that the runtime never has to parse a prompt. */
export type Template = TemplatePart[];
/** `orInput`: the slot is spelled otherwise than the field, and means the input of that name if a run is given one. */
export type TemplatePart = string | { input: string } | (FieldAddress & { orInput?: string });

export interface FieldAddress {
  role: string;
  field: string;
}

export type InputType = "text" | "number" | "date" | "boolean";

export interface PlanInput {
  name: string;
  line: number;
  type: InputType;
  /** From the front matter, else the words of a bracketed request. */
  description?: string;
  default?: string;
  untrusted: boolean;
  /** It is named like a field, which its slots stand for in a run that is not given it. */
  isNamesake?: true;
}

export type FieldType = "text" | "number" | "date" | "choice";

export interface PlanField {
  name: string;
  line: number;
  type: FieldType;
  /** The options of a `choice`. */
  choices?: string[];
  /** What the author wrote beside the name: `[high / low] — [why]`. */
  hint?: string;
  /** The hint asks for a reason beside the value. */
  withReason: boolean;
}

export type ToolPermission = "allow" | "ask" | "block";

export interface PlanTool {
  /** `server/tool`, `server/*`, or a bare tool name. */
  name: string;
  permission: ToolPermission;
}

export type Effort = "low" | "medium" | "high" | "xhigh" | "max";

/** A value that must survive: an input, or a field of an earlier handoff. */
export type Kept = { input: string } | FieldAddress;

export interface PlanActor {
  name: string;
  /** The rest is absent when no file of the project defines it. */
  file?: string;
  /** Absent when it has every tool. */
  tools?: string[];
  /** The parts of its result that its file names. */
  returns?: string[];
}

export interface PlanRole {
  /** Unique in the plan. Every other mention of a role uses it. */
  name: string;
  line: number;
  endLine: number;
  /** The role's own text, header included. */
  section: Template;
  /** Empty when the role hands on its text, and for the last role. */
  handoff: PlanField[];
  /** False only when the handoff is plainly one record. */
  allowsRows: boolean;
  /** For the last role: the parts that the final answer is told to have. */
  answerParts: string[];
  /** The same parts, as the fields that are read from the answer. Absent when there are none, and in old run files. */
  answerFields?: PlanField[];
  /** Always resolved: with no `receives` setting, every input and every earlier role. */
  receives: {
    inputs: string[];
    /** `fields` is absent when the whole handoff is passed. */
    roles: { role: string; fields?: string[] }[];
  };
  /** The role's own `keep`: values that it owes. */
  keep: Kept[];
  approve: boolean;
  /** `true` takes everything the role received as sources; a list names the inputs that count. */
  verify: boolean | string[];
  tools: PlanTool[];
  model?: string;
  effort?: Effort;
  returnsTo?: string;
  /** The address of a remote A2A agent that plays this role. */
  agent?: string;
  /** The agents of another tool that the step is delegated to. */
  actors?: PlanActor[];
  /** In another tool's file: it works beside the role before it. */
  isParallel?: boolean;
}

export interface Budget {
  tokens?: number;
  usd?: number;
}

export interface Plan {
  /** An absolute path, or the editor's name for a document that was never saved. */
  file: string;
  name: string;
  description?: string;
  language: Language;
  /** Absent when the file does not say. */
  mode?: "chain" | "single";
  /** False when a role setting needs a request of its own for each role. */
  fitsSingleMode: boolean;
  model?: string;
  budget?: Budget;
  inputs: PlanInput[];
  /** Values that no role may change. */
  keep: Kept[];
  /** The text outside the roles. */
  shared: Template;
  /** The whole prompt in the author's order, for `mode: single`. */
  prompt: Template;
  roles: PlanRole[];
}

export interface PlanResult {
  /** As much as could be read. */
  plan: Plan;
  /** Faults that forbid a run, whatever the config says of their rules. */
  blockers: Finding[];
  /** Why only the tool that it was written for can run it. */
  hostNeed?: string;
}

export interface TestsResult {
  suite: TestSuite;
  /** Absent when the chain is not found. */
  plan?: Plan;
  /** Faults of the tests or of their chain, which forbid running any case. */
  blockers: Finding[];
}

/** A chain as the panel draws it. Roles and places are named by their index in its lists. */
export interface Diagram {
  name: string;
  file: string;
  /** Absent for a chain that the editor can run. */
  whyNotRun?: string;
  /** Its file can hold `keep` and `approve`. */
  hasSettings: boolean;
  inputs: DiagramLabel[];
  /** The chain's own roles in order, then the agents that its handoffs lead to, the nearest first. */
  roles: DiagramRole[];
  /** Broken joints that lie in no role. */
  faults: DiagramFault[];
  /** A limit left some roles or agents out. */
  isCutShort: boolean;
  /** All that a click may open. */
  places: EditorLocation[];
}

export interface EditorLocation {
  uri: string;
  range: EditorRange;
}

/** Words of a prompt, and the place where they are written. */
export interface DiagramLabel {
  text: string;
  place: number;
}

export interface DiagramRole {
  name: DiagramLabel;
  step?: string;
  /** Roles that work at the same time share it. Absent for an agent that is tied to the others by handoffs alone. */
  stage?: number;
  /** Who plays it, where that is defined apart from the step. */
  actors: DiagramActor[];
  /** The named parts of its result. */
  passes: DiagramLabel[];
  /** What is said of a result that has no named parts. */
  result?: DiagramLabel;
  /** Absent when it gets every input and all that the earlier stages made. */
  receives?: { names: string[]; roles: number[] };
  loopsTo?: number;
  exits: DiagramExit[];
  faults: DiagramFault[];
}

export interface DiagramActor {
  /** The name of its file, or of a crew's agent. */
  source: DiagramLabel;
  description?: string;
  /** Absent when its file does not limit them. */
  tools?: string[];
}

export interface DiagramExit {
  label: DiagramLabel;
  prompt: string;
  agent: string;
  /** Absent when that agent is not drawn. */
  to?: number;
  faults: DiagramFault[];
}

export interface DiagramFault {
  rule: string;
  severity: Severity;
  message: string;
  place: number;
  /** The name of its file and its line, when it lies in the file of the agent that plays the step. */
  elsewhere?: string;
  /** It concerns what the role passes on, and not the role itself. */
  isOnArrow: boolean;
}

/** An edit that the editor asks for and the file's format spells. */
export type EditRequest =
  | { kind: "keep"; value: Kept; on: boolean }
  | { kind: "approve"; role: string; on: boolean }
  | { kind: "rename-role"; role: string; name: string }
  | { kind: "add-handoff"; role: string; fields: { name: string; hint?: string }[] }
  | { kind: "add-closure"; role: string; order: string }
  | { kind: "replace"; range: EditorRange; text: string };

/** As in LSP: counted from 0. */
export interface EditorRange {
  start: { line: number; character: number };
  end: { line: number; character: number };
}

export interface EditorEdit {
  uri: string;
  range: EditorRange;
  newText: string;
}

/** The argument of the `rolechain.assist` command, which the server offers as a code action where only a model can help. */
export interface AssistTask {
  kind: "name-role" | "propose-fields" | "propose-closure" | "reword-hedge";
  uri: string;
  role: string;
  /** The role's name, or the sentence to reword. */
  range: EditorRange;
  /** The role's text, followed by the text of the roles after it, or for a closure by the rest of the prompt. */
  context: string;
}

/** What an editor may give as `initializationOptions`. */
export interface EditorOptions {
  /** The commands of ours that it has. */
  commands?: string[];
  /** Which files' findings are listed. The whole workspace's, unless it says otherwise. */
  problems?: "workspace" | "openFiles";
  /** The URIs of the files that the person chose to have read as role files. */
  roleFiles?: string[];
}

/** What an editor tells the server beyond LSP, by method name. */
export interface Notifications {
  /** Replaces `roleFiles`. */
  "rolechain/roleFiles": { uris: string[] };
}

/** Our additions to LSP, by method name. */
export interface Requests {
  "rolechain/plan": { params: { uri: string }; result: PlanResult | null };
  /** Null for a file that is no chain, such as a lone agent or a plain skill. */
  "rolechain/diagram": { params: { uri: string }; result: Diagram | null };
  /** The folder that keeps the runs of the file at this path. */
  "rolechain/project": { params: { path: string }; result: string };
  "rolechain/edit": { params: { uri: string; edit: EditRequest }; result: EditorEdit[] };
  /** The file need not be open. Null when it is gone, or holds no tests of ours. */
  "rolechain/tests": { params: { uri: string }; result: TestsResult | null };
  /** `text` is that of the file of tests at `uri`, and `chain` is the URI of the prompt. */
  "rolechain/addTest": { params: { uri: string; text: string; chain: string; added: NewCase }; result: AddedTest };
  /** Applies every fix that needs no typing to a draft that is not a document yet. */
  "rolechain/mend": { params: { text: string }; result: { text: string; findings: Finding[] } };
}
