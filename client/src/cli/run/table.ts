// `run FILE --each TABLE`.
import { t } from "@vscode/l10n";
import type { Plan } from "#compiler";
import { projectRoot, styled, UsageError } from "#host";
import {
  checkResultPath,
  DEFAULT_MODEL,
  openGates,
  openTable,
  type Problem,
  type RowCounts,
  type RowRuns,
  readBudget,
  runsAt,
  type StartOptions,
  summaryOf,
  type TableOptions,
  type TableRun,
} from "#runtime";
import { oversizedInput, type TemporalRuns } from "../../temporal/index.ts";
import { EXIT, interruption } from "../exit.ts";
import { print, printJson, printNote } from "../terminal.ts";
import { inputFiles, readInputs } from "./arguments.ts";
import { decideAtTerminal } from "./attend.ts";
import { confirm, hasTerminal } from "./dialogue.ts";
import type { RunFlags } from "./flags.ts";
import { readColumns } from "./table-flags.ts";
import { closingLines, openingLines, tableSummary } from "./table-lines.ts";
import { TableProgress } from "./table-progress.ts";
import { unsentRuns, withWorkers } from "./temporal.ts";

/** Enough to keep a few workers busy. */
const ROWS_ON_WORKERS = 64;

type Players = Pick<TableOptions, "runs" | "root" | "provider" | "defaultModel" | "concurrency" | "refusalOf">;

export async function runTable(plan: Plan, path: string, given: RunFlags): Promise<void> {
  const { out, dryRun, model, mode, provider = "anthropic" } = given;
  if (out === undefined && !dryRun) throw new UsageError(t("Name the file for the result: --out result.csv"));
  if (out !== undefined) checkResultPath(out, inputFiles(given.input));
  const root = projectRoot(plan.file);
  const progress = new TableProgress();
  if (given.temporal !== undefined) return sendTable(plan, path, root, given, progress);

  const flags = dryRun ? given : await withConsents(root, { plan, inputs: {}, provider, model, mode }, given);
  const runs = runsAt(root, flags, (update) => progress.onUpdate(update));
  const defaultModel = provider === "anthropic" ? DEFAULT_MODEL : undefined;
  try {
    await playTable(plan, path, { runs, root, provider, defaultModel }, flags, progress);
  } finally {
    await runs.close();
  }
}

function sendTable(plan: Plan, path: string, root: string, flags: RunFlags, progress: TableProgress): Promise<void> {
  const play = (runs: RowRuns): Promise<void> => {
    const refusalOf: Players["refusalOf"] = (inputs) => oversizedInput(plan, inputs);
    const players = { runs, root, provider: "temporal" as const, concurrency: ROWS_ON_WORKERS, refusalOf };
    return playTable(plan, path, players, flags, progress);
  };
  if (flags.dryRun) return play(unsentRuns(root));
  const work = (runs: TemporalRuns): Promise<void> => {
    runs.onUpdate = (update) => progress.onUpdate(update);
    return play(runs);
  };
  return withWorkers(root, flags, work, (message) => progress.warn(message));
}

async function playTable(
  plan: Plan,
  path: string,
  players: Players,
  flags: RunFlags,
  progress: TableProgress,
): Promise<void> {
  const { out, dryRun, model, mode, sheet, fresh } = flags;
  const { runs, root } = players;
  const table = await openTable({
    ...{ ...players, plan, table: path, sheet, out, fresh, model, mode },
    isAddressNamed: flags.baseUrl !== undefined,
    inputs: await readInputs(plan, flags.input),
    columns: readColumns(flags.column),
    concurrency: flags.concurrency === undefined ? players.concurrency : Number(flags.concurrency),
    budget: readBudget(flags.budget),
    onRow: (index, result) => progress.onRow(index, result),
    onPause: (until) => progress.onPause(until),
  });
  const estimate = await table.estimate();
  if (dryRun && flags.format === "json") {
    const { rows: toRun, ...cost } = estimate;
    return printJson({ ...table.preview, ...table.counts(), toRun, ...cost, notes: table.table.notes });
  }
  for (const line of openingLines(plan, table, estimate)) (dryRun ? print : printNote)(...line);
  if (dryRun) return;

  const interrupt = interruption();
  interrupt.addEventListener("abort", () => table.stop());
  const problem = await progress.during(table, estimate.rows, () => table.play());
  if (!problem && !interrupt.aborted && hasTerminal()) await decideWaiting(table, runs, interrupt);

  if (flags.format === "json") printJson(tableSummary(table, problem));
  for (const line of await closingLines(table, { runs, root, problem, flags })) printNote(...line);
  process.exitCode = exitCodeOf(table.counts(), problem, interrupt);
}

/** Without this every row would wait at the same question. The agreement is added to the flags, and lasts as they do. */
async function withConsents(root: string, options: StartOptions, given: RunFlags): Promise<RunFlags> {
  const flags = { ...given };
  const preview = await runsAt(root, given).preview(options);
  for (const { kind, name, detail } of preview.consents.filter(({ granted }) => !granted)) {
    const [flag, key] =
      kind === "agent" ? (["--allow-agent", "allowAgent"] as const) : (["--allow-server", "allowServer"] as const);
    printNote(styled("yellow", t("Needs your consent: {0}", name)), detail === name ? "" : `\n  ${detail}`);
    if (!hasTerminal() || !(await confirm(t("Agree, for this table?"))))
      throw new UsageError(t("Nothing was run. To agree, add: {0}", `${flag} ${name}`));
    flags[key] = [...(flags[key] ?? []), name];
  }
  return flags;
}

async function decideWaiting(table: TableRun, runs: RowRuns, interrupt: AbortSignal): Promise<void> {
  const { waiting } = table.counts();
  if (waiting === 0 || !(await confirm(t("Rows that wait: {0}. Go through them now?", waiting)))) return;
  for (const [index, { number }] of table.table.rows.entries()) {
    for (let row = table.results[index]; row?.status === "waiting" && row.run; row = table.results[index]) {
      const run = await runs.load(row.run);
      const [gate] = openGates(run);
      printNote("\n", styled("bold", t("Row {0}", number)), styled("dim", `  ${summaryOf(run).excerpt ?? ""}`));
      const decision = gate && (await decideAtTerminal(run, gate));
      if (!decision) {
        if (await confirm(t("Go on to the next row?"))) break;
        return;
      }
      const [refusal] = await table.decide([{ index, decision, gate: gate.id }]);
      if (refusal) printNote(styled("red", refusal.message));
      if (interrupt.aborted) return;
    }
  }
}

function exitCodeOf(
  { rows, completed, failed, pending }: RowCounts,
  problem: Problem | undefined,
  interrupt: AbortSignal,
): number {
  if (completed === rows) return EXIT.ok;
  if (interrupt.aborted && pending > 0) return EXIT.interrupted;
  return failed > 0 || problem ? EXIT.failed : EXIT.waiting;
}
