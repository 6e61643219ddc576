import { isDeepStrictEqual } from "node:util";
import * as vscode from "vscode";
import type { Diagram, PlanResult } from "#compiler";
import {
  type InputPart,
  type Mode,
  messageOf,
  type Preview,
  type Problem,
  type ResumeOptions,
  RunError,
  type RunHandle,
  type RunState,
  type RunSummary,
  type Runs,
} from "#runtime";
import { HISTORY_LIMIT, type Page, type Recovery, type Selected } from "../../panel/messages.ts";
import type { LanguageServer } from "../language/server.ts";
import { type ChosenService, configuredService } from "../models/settings.ts";
import { recoveryOf } from "../runs/recovery.ts";
import type { RunStore } from "../runs/store.ts";
import { throttled } from "../throttle.ts";

const ESTIMATE_MS = 500;

export interface Services {
  context: vscode.ExtensionContext;
  server: LanguageServer;
  store: RunStore;
}

/** What the rest of the extension must know of a chain's table. */
export interface ChainTable {
  readonly isAtWork: boolean;
  /** Takes a run further under the table's limits. Gives nothing for a run that is no row of it. */
  resume(id: string, options: ResumeOptions): Promise<RunHandle> | undefined;
  stop(): Promise<void>;
}

type Shown = Pick<
  OpenChain,
  "page" | "run" | "original" | "history" | "selected" | "problem" | "preview" | "mode" | "choice"
>;

/** One chain: its drawing and its plan as of now, its inputs, and which of its runs is on show. */
export class OpenChain {
  /** Absent until the server has answered, and for a file that is not ours to run. */
  planned?: PlanResult;
  /** The version of the document that `planned` was read from. Its lines hold for no other. */
  plannedVersion?: number;
  /** Absent until the server has answered, and once the file is no longer a chain. */
  diagram?: Diagram;
  /** The other file that a click in the drawing has opened. The panel does not follow the editor there. */
  visited?: string;
  page: Page = "chain";
  run?: RunState;
  original?: RunState;
  history: RunSummary[] = [];
  selected?: Selected;
  problem?: Problem;
  preview?: Preview;
  mode?: Mode;
  /** The service that the person chose while this run was on show. */
  choice?: { run: string; service: ChosenService };
  table?: ChainTable;
  inputs: Record<string, string>;
  inputsVersion = 0;
  /** What each input was last filled from, so that a file keeps its name when another is added. */
  readonly filled = new Map<string, InputPart[]>();
  #inputsAtShow: Record<string, string> = {};
  #runs?: Runs;
  #isActing = false;

  constructor(
    readonly uri: vscode.Uri,
    readonly services: Services,
    readonly onChange: () => void,
  ) {
    this.inputs = services.context.workspaceState.get(this.#inputsKey) ?? {};
  }

  get #inputsKey(): string {
    return `inputs:${this.uri}`;
  }

  get document(): vscode.TextDocument | undefined {
    return vscode.workspace.textDocuments.find(({ uri }) => uri.toString() === this.uri.toString());
  }

  /** Absent unless the run on show has failed. */
  get recovery(): Recovery | undefined {
    if (!this.run) return undefined;
    const plan = this.planned?.blockers.length === 0 ? this.planned.plan : undefined;
    const typed = Object.entries(this.inputs).filter(([name, value]) => value !== this.#inputsAtShow[name]);
    return recoveryOf(this.run, plan, Object.fromEntries(typed));
  }

  /** Found once, so that a run can be stopped while the language server is down. */
  async runs(): Promise<Runs> {
    this.#runs ??= await this.services.store.runsFor(this.uri);
    return this.#runs;
  }

  change(shown: Partial<Shown>): void {
    Object.assign(this, shown);
    this.onChange();
  }

  /** Reads the plan, and takes up the newest run, so that a reloaded window is where it was. */
  async load(): Promise<void> {
    if (!(await this.replan())) return;
    await this.reloadHistory();
    const [newest] = this.history;
    if (!newest || (this.uri.scheme === "untitled" && !(await this.#isOfThisText(newest.id)))) return;
    const isFinished = newest.status === "completed" || newest.status === "cancelled";
    if (!this.run) await this.showRun(newest.id, isFinished ? this.page : "run");
  }

  /** Untitled documents reuse their names, so a run under this name may be another text's. */
  async #isOfThisText(id: string): Promise<boolean> {
    const { plan } = await (await this.runs()).load(id);
    return isDeepStrictEqual(plan.prompt, this.planned?.plan.prompt);
  }

  async replan(): Promise<PlanResult | undefined> {
    const { version } = await vscode.workspace.openTextDocument(this.uri);
    const { server } = this.services;
    const params = { uri: this.uri.toString() };
    const [planned, diagram] = await Promise.all([
      server.request("rolechain/plan", params),
      server.request("rolechain/diagram", params),
    ]);
    this.planned = planned ?? undefined;
    this.diagram = diagram ?? undefined;
    this.plannedVersion = version;
    this.onChange();
    void this.estimate();
    return this.planned;
  }

  async estimate(): Promise<void> {
    if (!this.planned) return;
    // Until one is chosen, a service that can do all that a prompt may ask, so that its tools show in the plan.
    const { provider = "anthropic", model } = configuredService();
    const options = { ...this.startOptions(this.planned), provider, defaultModel: model };
    // A plan that cannot be estimated says why when it is run.
    const preview = await this.runs()
      .then((runs) => runs.preview(options))
      .catch(() => undefined);
    this.change({ preview });
  }

  readonly estimateSoon = throttled(ESTIMATE_MS, () => void this.estimate());

  /** Values of inputs that the file no longer has are remembered, but not sent. */
  startOptions({ plan }: PlanResult): { plan: PlanResult["plan"]; inputs: Record<string, string>; mode?: Mode } {
    const names = new Set(plan.inputs.map(({ name }) => name));
    const inputs = Object.fromEntries(Object.entries(this.inputs).filter(([name]) => names.has(name)));
    const isModeOffered = configuredService().provider === "paste" && plan.fitsSingleMode;
    return { plan, inputs, mode: isModeOffered ? this.mode : undefined };
  }

  rememberInputs(inputs: Record<string, string>): void {
    this.inputs = inputs;
    if (this.uri.scheme !== "untitled") void this.services.context.workspaceState.update(this.#inputsKey, inputs);
  }

  async reloadHistory(): Promise<void> {
    const runs = await this.runs();
    const options = { file: this.planned?.plan.file ?? "", limit: HISTORY_LIMIT };
    const newest = this.planned ? await runs.list(options) : [];
    // A run that waits is listed however many have come after it.
    const waiting = newest.length < HISTORY_LIMIT ? [] : await runs.list({ ...options, status: "waiting" });
    this.change({ history: [...newest, ...waiting.filter(({ id }) => !newest.some((run) => run.id === id))] });
  }

  /** The command, or another window, may have started, resumed or deleted a run. */
  async reloadRuns(): Promise<void> {
    await this.reloadHistory();
    const { run } = this;
    if (!run) return;
    // It may have been deleted or damaged.
    const loaded = await (await this.runs()).load(run.id).catch(() => undefined);
    if (this.run === run) this.change({ run: loaded });
  }

  async showRun(id: string, page: Page = "run"): Promise<void> {
    const runs = await this.runs();
    const loaded = await runs.load(id);
    // The original may have been deleted.
    const original = loaded.origin && (await runs.load(loaded.origin.run).catch(() => undefined));
    // The run may have moved on while its original was read.
    const run = loaded.origin ? await runs.load(id) : loaded;
    if (id !== this.run?.id) this.#inputsAtShow = this.inputs;
    this.change({ run, original, page, selected: id === this.run?.id ? this.selected : undefined });
  }

  /** Does what the person asked, and shows why if it fails. A double click does it once. */
  async attempt(action: () => Promise<unknown>): Promise<void> {
    if (this.#isActing) return;
    this.#isActing = true;
    this.change({ problem: undefined });
    try {
      await action();
    } catch (error) {
      this.report(error);
    } finally {
      this.#isActing = false;
    }
  }

  readonly report = (error: unknown): void => {
    this.change({ problem: { code: error instanceof RunError ? error.code : "internal", message: messageOf(error) } });
  };
}
