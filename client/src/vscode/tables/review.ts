// A person decides the waiting rows: one after another on each run's own page, or the chosen ones together.
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import { type Gate, type ResumeOptions, type RowResult, RunError, type RunHandle } from "#runtime";
import { requireTrust } from "../runs/actions.ts";
import type { OpenTable } from "./open-table.ts";

/** These hold a result that the list shows. A tool, a consent, a question or a reply is only decided on its own page. */
const RESULT_GATES: Gate["kind"][] = ["approve", "checkpoint", "verify"];

export function isApprovable({ status, gate }: RowResult): boolean {
  return status === "waiting" && gate !== undefined && RESULT_GATES.includes(gate.kind);
}

export function isPasted({ reading, isOutdated }: OpenTable): boolean {
  return reading?.basis.rows.provider === "paste" && !isOutdated;
}

/** With copy and paste a row is begun only when its turn comes, so those that have not begun need the person too. */
export function needsPerson(table: OpenTable, { status }: RowResult): boolean {
  return status === "waiting" || (status === "pending" && isPasted(table));
}

export function choose({ run, chosen, onChange }: OpenTable, row: number | "all", isChosen: boolean): void {
  for (const [index, result] of run?.results.entries() ?? []) {
    if (row !== "all" && row !== index) continue;
    if (isChosen && result.gate && isApprovable(result)) chosen.set(index, result.gate.id);
    else chosen.delete(index);
  }
  onChange();
}

export async function approveChosen(table: OpenTable): Promise<void> {
  requireTrust();
  await table.sync();
  const { run, chain } = table;
  const decisions = Array.from(table.chosen, ([index, gate]) => ({
    index,
    gate,
    decision: { kind: "approve" as const },
  }));
  if (!run || table.isOutdated || decisions.length === 0) return;
  const doubted = decisions.filter(({ index }) => run.results[index]?.gate?.kind !== "approve").length;
  const detail = doubted > 0 ? t("Rows that have a finding, and are accepted as they are: {0}.", doubted) : undefined;
  const question = t("Approve the chosen rows ({0})?", decisions.length);
  const approve = t("Approve");
  if ((await vscode.window.showWarningMessage(question, { modal: true, detail }, approve)) !== approve) return;
  // The table is read anew if the model or the prompt has changed behind the dialog.
  if (table.run !== run || table.isOutdated) return;
  table.chosen.clear();
  const decided = table.during(decisions.length, run.decide(decisions)).then(([refusal]) => {
    if (!refusal) return;
    const row = t("Row {0}", run.table.rows[refusal.index]?.number ?? "");
    throw new RunError(refusal.code, `${row}: ${refusal.message}`);
  });
  decided.catch(chain.report);
}

/** Shows the first row after `after` that needs the person, going round to the top. With none left, shows the table. */
export async function showNextRow(table: OpenTable, after = -1): Promise<void> {
  const { run, chain } = table;
  const due = run?.results.flatMap((result, index) => (index !== after && needsPerson(table, result) ? index : []));
  const index = due?.find((index) => index > after) ?? due?.[0];
  if (!run || index === undefined) return chain.change({ page: "table" });
  if (run.results[index]?.status === "pending") {
    requireTrust();
    await table.during(1, run.play(index));
  }
  const id = run.results[index]?.run;
  if (id) await chain.showRun(id);
}

/**
 * Once a result is decided, the later roles need nobody, and the person goes on at once. After a reply, an answer or a
 * tool the same row may well ask again, so it stays on show until it has ended.
 */
export function moveOn(table: OpenTable, index: number, step: ResumeOptions, { id, done }: RunHandle): void {
  const { chain } = table;
  const gate = chain.run?.roles.flatMap(({ gates }) => gates).find(({ gate }) => gate.id === step.gate)?.gate;
  if (!gate || !step.decision) return;
  const leave = async (): Promise<void> => {
    if (isPasted(table) || !RESULT_GATES.includes(gate.kind) || step.decision?.kind === "retry") {
      const { status, roles } = await done;
      if (status !== "completed" && !roles.some((role) => role.status === "rejected")) return;
    }
    if (chain.run?.id === id && chain.page === "run") await showNextRow(table, index);
  };
  leave().catch(chain.report);
}
