import { t } from "@vscode/l10n";
import { styled, UsageError } from "#host";
import {
  fullResult,
  indented,
  type Line,
  openGates,
  type RunState,
  type RunSummary,
  resultLines,
  roleFigures,
  rootOfRun,
  rootsWithRuns,
  runsAt,
  statusText,
  toolLine,
} from "#runtime";
import { print, printJson, printNote } from "../terminal.ts";
import { closingLines } from "./closing.ts";
import type { RunsFlags } from "./flags.ts";
import { asUsage } from "./usage.ts";

const USUAL_LIMIT = 50;

export async function runsCommand(id: string | undefined, flags: RunsFlags): Promise<void> {
  if (id === undefined) {
    if (flags.delete) throw new UsageError(t("Name the run to delete: rolechain runs ID --delete"));
    const limit = limitOf(flags);
    // One more tells whether any are left out.
    const lists = await Promise.all(rootsWithRuns(flags.dir).map((root) => runsAt(root).list({ limit: limit + 1 })));
    const runs = lists.flat().sort((a, b) => b.startedAt.localeCompare(a.startedAt));
    printList(runs.slice(0, limit), flags);
    if (runs.length > limit && flags.format === "text")
      printNote(t("These are the newest {0}. Add --all for the rest.", limit));
    return;
  }
  const root = rootOfRun(id, flags.dir);
  await asUsage(async () => {
    if (flags.delete) {
      await runsAt(root).delete(id);
      return flags.format === "json" ? printJson({ deleted: id }) : printNote(t("The run {0} is deleted.", id));
    }
    const run = await runsAt(root).load(id);
    if (flags.format === "json") return printJson(fullResult(run));
    for (const line of [...runLines(run), ...closingLines(run, root)]) print(...line);
  });
}

function limitOf({ limit, all, format }: RunsFlags): number {
  if (limit === undefined) return all || format === "json" ? Infinity : USUAL_LIMIT;
  if (!/^[1-9]\d*$/.test(limit)) throw new UsageError(t("--limit takes a whole number above zero."));
  return Number(limit);
}

function printList(runs: RunSummary[], { format }: RunsFlags): void {
  if (format === "json") printJson({ runs });
  else if (runs.length === 0) printNote(t("There are no runs here yet. `rolechain run FILE` starts one."));
  else {
    const width = runs.reduce((most, { status }) => Math.max(most, statusText(status).length), 0);
    for (const { id, status, name, excerpt } of runs) {
      const columns = [id, statusText(status).padEnd(width), name || t("(cannot be read)")];
      print(columns.join("  "), excerpt ? styled("dim", `  ${excerpt}`) : "");
    }
  }
}

function runLines(run: RunState): Line[] {
  const inputs = Object.entries(run.inputs).map(([name, value]): Line => [indented(`${name}: ${value}`)]);
  const roles = run.roles
    .filter(({ status }) => status !== "pending")
    .flatMap((role): Line[] => [
      [styled("bold", role.name), styled("dim", `  ${roleFigures(role)}`)],
      ...role.toolUses.map(toolLine),
      // A result that waits is shown with its gate.
      ...(role.status === "waiting" ? [] : resultLines(role)),
    ]);
  const messages = openGates(run).flatMap((gate): Line[] => (gate.kind === "paste" ? [[gate.message]] : []));
  return [[styled("bold", run.plan.name), styled("dim", `  ${run.plan.file}`)], ...inputs, ...roles, ...messages];
}
