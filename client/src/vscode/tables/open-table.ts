import { isDeepStrictEqual } from "node:util";
import { t } from "@vscode/l10n";
import { type ResumeOptions, type RowResult, RunError, type RunHandle, type TableRun } from "#runtime";
import type { RowFilter, TableSetup } from "../../panel/table-messages.ts";
import type { ChainTable, OpenChain } from "../chains/open-chain.ts";
import { configuredService } from "../models/settings.ts";
import { paced } from "../paced.ts";
import { type Reading, readingOf } from "./reading.ts";
import { basisOf } from "./setup.ts";

const REFRESH_MS = 500;

export interface Work {
  jobs: Set<Promise<unknown>>;
  startedAt: number;
  /** How many rows the jobs are to play, and how many they have played. */
  due: number;
  played: number;
  pausedUntil: number;
}

/** One chain's table: how it is set up, its rows as they stand, and the work on them. */
export class OpenTable implements ChainTable {
  setup?: TableSetup;
  reading?: Reading;
  work?: Work;
  isOutdated = false;
  filter: RowFilter = "all";
  first = 0;
  /** The gate at which each chosen row waited when it was chosen, by the row's index. */
  readonly chosen = new Map<number, string>();
  /** Hears that the person has decided a row, before its run goes on. */
  onDecided?: (index: number, step: ResumeOptions, handle: RunHandle) => void;
  #opening?: Promise<void>;

  constructor(
    readonly chain: OpenChain,
    readonly onChange: () => void,
  ) {
    this.setup = chain.services.context.workspaceState.get(this.#setupKey);
  }

  get #setupKey(): string {
    return `table:${this.chain.uri}`;
  }

  get run(): TableRun | undefined {
    return this.reading?.run;
  }

  get isAtWork(): boolean {
    return this.work !== undefined;
  }

  get isReading(): boolean {
    return this.#opening !== undefined;
  }

  /** The index of the row whose run is on show. */
  get shownRow(): number | undefined {
    return this.#rowOf(this.chain.run?.id);
  }

  async setUp(setup: TableSetup, reread = false): Promise<void> {
    if (this.isAtWork) throw new RunError("busy", t("Stop the table before you change it."));
    if (setup.path !== this.setup?.path) Object.assign(this, { reading: undefined, filter: "all", first: 0 });
    this.setup = setup;
    const { uri, services } = this.chain;
    if (uri.scheme !== "untitled") void services.context.workspaceState.update(this.#setupKey, setup);
    await this.open({ reread });
  }

  /** Opens the table with the prompt and the model as they are now. `reread` is for a change that its file does not show. */
  async open({ fresh = false, reread = false } = {}): Promise<void> {
    while (this.#opening) await this.#opening;
    const { chain, setup } = this;
    if (!setup || !chain.planned || this.isAtWork) return;
    const extras = {
      fresh,
      onRow: (index: number, result: RowResult) => this.#hear(index, result),
      onPause: (until: number) => this.work && Object.assign(this.work, { pausedUntil: until }),
    };
    const basis = basisOf(chain, chain.planned, setup);
    const known = !reread && isDeepStrictEqual(basis.file, this.reading?.basis.file) ? this.reading?.table : undefined;
    this.#opening = readingOf(chain, chain.planned, basis, extras, known).then((reading) => {
      this.#opening = undefined;
      // A row that was decided meanwhile is still at work in the earlier reading.
      if (!this.isAtWork) Object.assign(this, { reading, isOutdated: false });
      this.chosen.clear();
      this.onChange();
    });
    this.onChange();
    await this.#opening;
  }

  /** Follows the prompt, the model and the table's file. */
  async sync(): Promise<void> {
    while (this.#opening) await this.#opening;
    const { chain, setup, reading } = this;
    if (!setup || !chain.planned || this.isAtWork) return;
    const basis = basisOf(chain, chain.planned, setup);
    // One keystroke in the prompt must not take from view the rows that are being decided.
    const hasResults = this.run?.results.some(({ status }) => status === "completed" || status === "waiting");
    const isOutdated = Boolean(hasResults) && !isDeepStrictEqual(basis.rows, reading?.basis.rows);
    if (isOutdated !== this.isOutdated) this.onChange();
    this.isOutdated = isOutdated;
    if (!isOutdated && !isDeepStrictEqual(basis, reading?.basis)) await this.open();
  }

  /** Takes in what was done to the rows' runs elsewhere: in a terminal, or by a rerun. */
  readonly refreshSoon = paced(REFRESH_MS, async () => {
    try {
      const { run, isAtWork, isReading } = this;
      const changed = run && !isAtWork && !isReading ? await run.refresh() : [];
      if (changed.length > 0) await this.#estimate();
      // A row whose run was deleted keeps its place in the result until it is run again.
      if (changed.some(({ status }) => status !== "pending" && status !== "running")) await run?.write();
    } catch (error) {
      this.chain.report(error);
    }
  });

  /** Rows that began later would go to the new service, under the name of the old one. */
  stopIfServiceChanged(): void {
    const { address, rows } = this.reading?.basis ?? {};
    const began = { provider: rows?.provider, address, model: rows?.model };
    if (!this.isAtWork || isDeepStrictEqual(began, configuredService())) return;
    this.run?.stop();
    this.chain.report(new RunError("usage", t("Another model was chosen, so the table was stopped.")));
  }

  /** Counts `job` as work on `due` rows until it settles. */
  async during<Result>(due: number, job: Promise<Result>): Promise<Result> {
    const work = this.work ?? { jobs: new Set(), startedAt: Date.now(), due: 0, played: 0, pausedUntil: 0 };
    this.work = work;
    work.due += due;
    work.jobs.add(job);
    this.chain.onChange();
    try {
      return await job;
    } finally {
      await this.#estimate();
      work.jobs.delete(job);
      if (work.jobs.size === 0) this.work = undefined;
      this.chain.onChange();
      this.refreshSoon();
    }
  }

  resume(id: string, step: ResumeOptions): Promise<RunHandle> | undefined {
    const [run, index] = [this.run, this.#rowOf(id)];
    if (!run || index === undefined) return undefined;
    return new Promise((resolve, reject) => {
      let fail: (error: unknown) => void = reject;
      // The run's own page shows where it goes on, so the table's address does not count as named.
      const resumed = run.resume(index, { isAddressNamed: false, ...step }, (handle) => {
        fail = this.chain.report;
        resolve(handle);
        this.onDecided?.(index, step, handle);
      });
      this.during(1, resumed).then(
        () => run.problem?.code === "budget" && fail(new RunError("budget", run.problem.message)),
        (error) => fail(error),
      );
    });
  }

  /** Settles once the result is written. */
  async stop(): Promise<void> {
    this.run?.stop();
    await Promise.allSettled(this.work?.jobs ?? []);
  }

  #rowOf(id: string | undefined): number | undefined {
    const index = id === undefined ? -1 : (this.run?.results.findIndex(({ run }) => run === id) ?? -1);
    return index < 0 ? undefined : index;
  }

  async #estimate(): Promise<void> {
    const { reading } = this;
    if (reading?.run) reading.estimate = await reading.run.estimate().catch(() => reading.estimate);
    this.onChange();
  }

  #hear(index: number, { status, gate }: RowResult): void {
    if (this.work && status !== "running") this.work.played++;
    if (status !== "waiting" || this.chosen.get(index) !== gate?.id) this.chosen.delete(index);
    this.onChange();
  }
}
