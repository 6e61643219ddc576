// All that crosses between the extension and its panel. The panel draws the state it is sent, and can be rebuilt from it.
import type { l10nJsonFormat } from "@vscode/l10n";
import type { Diagram, EditRequest, Finding, Kept, Plan } from "#compiler";
import type { Decision, Handoff, Mode, Preview, Problem, ProviderName, RunState, RunSummary } from "#runtime";
import type { TableAction, TableState } from "./table-messages.ts";

export type Page = "chain" | "run" | "history" | "table";

/** A table leaves thousands of runs. History has this many of the newest, and as many again of those that wait. */
export const HISTORY_LIMIT = 100;

export interface PanelState {
  /** Absent when no chain that can be run is open. */
  chain?: ChainState;
  /** The drawing of that chain, or of one that only its own tool can run. */
  diagram?: Diagram;
  /** Role files of the workspace, offered when none is open. */
  files: { uri: string; label: string }[];
  /** Why the last action did nothing, or why the file could not be read. */
  problem?: Problem;
  isTrusted: boolean;
}

/** Where a request goes. */
export interface Destination {
  provider: ProviderName;
  /** The models, or else the provider. */
  label: string;
  /** The host of the address. */
  place?: string;
  /** The person has named another service than the run's own. */
  isMoved?: boolean;
  /** The settings no longer give the run's address, so the person is asked before anything is sent. */
  isUnknown?: boolean;
}

/** How a failed run goes on. */
export interface Recovery {
  role: string;
  /** The word that the failure's message uses. */
  verb: "resume" | "rerun";
  /** The role starts again in a new run, with the file as it is now and with the changed `inputs`. */
  reruns: boolean;
  isFileChanged: boolean;
  inputs: string[];
}

export interface ChainState {
  uri: string;
  page: Page;
  /** The file as it is now. A run keeps the plan that it started with. */
  plan: Plan;
  blockers: Finding[];
  /** False for another tool's prompt, whose file cannot hold `keep` and `approve`. */
  hasSettings: boolean;
  /** What the person typed. An input that is absent has its default. */
  inputs: Record<string, string>;
  /** Grows when the extension fills an input, which tells the form to drop its own copy of the values. */
  inputsVersion: number;
  preview?: Preview;
  /** For a new run. Absent until the person has chosen who plays the roles. */
  destination?: Destination;
  history: RunSummary[];
  run?: RunState;
  /** Another window or a terminal is playing `run`, so it cannot be stopped here and its replies do not stream. */
  isElsewhere: boolean;
  /** For whatever takes `run` further. */
  runDestination?: Destination;
  recovery?: Recovery;
  /** The run that `run` is a rerun of. */
  original?: RunState;
  trace?: Trace;
  /** Absent until the person has chosen one. */
  table?: TableState;
}

/** What a role at work is doing, by role name. It changes many times a second, so it travels apart from the state. */
export type Live = Record<string, { text: string; retry?: Retry; silence?: Silence }>;

export interface Retry {
  seconds: number;
  attempt: number;
  attempts: number;
  problem: Problem;
}

/** The service has said nothing for `seconds`, and the role fails at `limit`. */
export interface Silence {
  seconds: number;
  limit: number;
}

/** An input, or a cell of a handoff. */
export type Selected = Kept & { record?: number };

export interface Trace {
  /** The input or field in which the value first appears. */
  source: Kept;
  stops: TraceStop[];
}

export interface TraceStop {
  /** Absent for the inputs. */
  role?: string;
  /** `unmentioned`: the role had no place for it. `vanished`: nor does any role after it mention it. */
  fate: "source" | "kept" | "changed" | "lost" | "unmentioned" | "vanished";
  /** The input or field that holds it. Absent in running text. */
  name?: string;
  text?: string;
}

export type ToPanel =
  | { type: "language"; bundle: l10nJsonFormat }
  | { type: "state"; state: PanelState }
  | { type: "live"; live: Live }
  /** The person asked for a run, but must first fill in or confirm the inputs. */
  | { type: "ask-inputs" };

export type WindowAction =
  | { type: "choose-model" }
  | { type: "manage-trust" }
  | { type: "new-chain" }
  | { type: "new-prompt" }
  | { type: "open-file"; uri: string }
  | { type: "copy"; text: string };

export type ChainAction =
  | { type: "show-page"; page: Page }
  /** The line is looked up in the file as it is now. */
  | { type: "reveal"; target: { line: number } | { input: string } | { role: string; field?: string } }
  /** An index into the places of the diagram. */
  | { type: "open-place"; place: number }
  | { type: "edit-file"; edit: EditRequest }
  | { type: "set-input"; name: string; value: string }
  | { type: "fill-input"; name: string; from: "file" | "selection" }
  | { type: "set-mode"; mode: Mode }
  | { type: "start" }
  | { type: "open-run"; id: string }
  | { type: "delete-run"; id: string }
  | { type: "trace"; value?: Selected }
  | { type: "dismiss-problem" };

/** These act on the run on show. */
export type RunAction =
  | { type: "stop" }
  | { type: "resume"; withNewKey?: boolean }
  | { type: "decide"; gate: string; decision: Decision }
  | { type: "paste-reply"; gate: string }
  | { type: "rerun"; role: string; note?: string; handoff?: Handoff }
  | { type: "save-test" }
  | { type: "save-report" };

export type ToExtension =
  | { type: "ready" }
  | { type: "new-run" }
  | { type: "table"; action: TableAction }
  | WindowAction
  | ChainAction
  | RunAction;
