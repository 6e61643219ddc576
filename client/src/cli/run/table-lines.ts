// What the command says before a table and after it.
import { t } from "@vscode/l10n";
import type { Plan } from "#compiler";
import { styled } from "#host";
import {
  dollars,
  explainProblem,
  type InputSource,
  indented,
  type Line,
  listed,
  type Problem,
  type RowCounts,
  type RowResult,
  type RowRuns,
  type RowStatus,
  resumeCommands,
  spendingText,
  type Table,
  type TableEstimate,
  type TableRun,
} from "#runtime";
import type { RunFlags } from "./flags.ts";

const MOST_SHOWN = 5;

export function openingLines(plan: Plan, run: TableRun, { rows, tokens, usd }: TableEstimate): Line[] {
  const { table, preview, sources } = run;
  const counts = run.counts();
  const estimate = t("Estimated tokens: {0} in, {1} out", tokens.input, tokens.output);
  const kept = counts.completed + counts.waiting;
  const unfit = run.results.filter((result) => result.status === "failed" && !result.run).length;
  const models = [...new Set(preview.roles.map(({ model }) => model))];
  return [
    [
      styled("bold", plan.name),
      styled("dim", `  ${listed(t("provider: {0}, mode: {1}", preview.provider, preview.mode), ...models)}`),
    ],
    ...table.notes.map((note): Line => [styled("yellow", note)]),
    ...sources.map((source): Line => [styled("dim", `  ${source.input} ← ${sourceText(source, table)}`)]),
    [
      listed(
        t("Rows: {0}", counts.rows),
        t("to run: {0}", rows),
        kept && t("kept from before: {0}", kept),
        unfit && t("cannot run: {0}", unfit),
      ),
    ],
    ...rowLines(run, "failed", (result) => !result.run),
    ...(rows > 0 ? [[usd === undefined ? estimate : `${estimate} (${dollars(usd)})`]] : []),
  ];
}

export function tableSummary(run: TableRun, problem: Problem | undefined): object {
  return { ...run.counts(), usage: run.spending(), error: problem };
}

export function countsText({ completed, waiting, failed }: RowCounts): string {
  return listed(
    t("completed: {0}", completed),
    waiting && t("waiting: {0}", waiting),
    failed && t("failed: {0}", failed),
  );
}

interface Ending {
  runs: RowRuns;
  root: string;
  flags: RunFlags;
  problem?: Problem;
}

export async function closingLines(run: TableRun, { runs, root, flags, problem }: Ending): Promise<Line[]> {
  const counts = run.counts();
  const spending = run.spending();
  const waiting = run.results.find(({ status }) => status === "waiting")?.run;
  const commands = waiting ? resumeCommands(await runs.load(waiting), root, flags) : [];
  const isOpen = run.results.some(({ status, run }) => status === "pending" || (status === "failed" && run));
  return [
    ...rowLines(run, "failed", (result) => result.problem?.message !== problem?.message),
    ...rowLines(run, "rejected"),
    ...rowLines(run, "waiting"),
    ...(problem
      ? [[styled("red", `${t("The table was stopped.")} `), explainProblem(problem, run.preview.provider)]]
      : []),
    [
      styled(
        "bold",
        listed(
          t("Rows: {0}", counts.rows),
          countsText(counts),
          counts.pending && t("not finished: {0}", counts.pending),
        ),
      ),
      styled("dim", spending.input > 0 ? ` (${spendingText(spending)})` : ""),
    ],
    [t("The result is in {0}.", flags.out ?? "")],
    ...(waiting
      ? [
          [t("The result has each row's run ID, and `rolechain resume ID` shows what that row waits for.")],
          [t("Decide the waiting rows, and give this command again to fill in the result. For the first:")],
        ]
      : []),
    ...commands.map((command) => [`  ${command}`]),
    ...(isOpen ? [[t("Finished work is kept. The same command, without --fresh, goes on with the rest.")]] : []),
  ];
}

function sourceText({ column, value }: InputSource, { headers }: Table): string {
  if (column !== undefined) return t('the column "{0}"', headers[column] ?? "");
  return value === undefined ? t("its default") : "--input";
}

function rowLines({ table, results }: TableRun, status: RowStatus, isShown = (_: RowResult): boolean => true): Line[] {
  const rows = table.rows.flatMap(({ number }, index) => {
    const result = results[index];
    return result?.status === status && isShown(result) ? [{ number, result }] : [];
  });
  const lines = rows.slice(0, MOST_SHOWN).map(({ number, result }): Line => {
    const row = t("Row {0}", number);
    const text = status === "rejected" ? t("rejected") : indented(result.findings).trimStart();
    return [status === "waiting" ? styled("yellow", `? ${row}: `) : styled("red", `✗ ${row}: `), text];
  });
  return rows.length > MOST_SHOWN
    ? [...lines, [styled("dim", `  ${t("and {0} more", rows.length - MOST_SHOWN)}`)]]
    : lines;
}
