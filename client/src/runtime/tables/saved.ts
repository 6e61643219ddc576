// Finds the run that a row already has, so that nothing finished is paid for twice.
import { createHash } from "node:crypto";
import { resolve } from "node:path";
import type { Plan } from "#compiler";
import { relativePath } from "#host";
import { groupBy } from "#language";
import type { Preview, RunSummary, Runs } from "../engine/api.ts";
import { RunError } from "../engine/problem.ts";
import type { RunState } from "../engine/state.ts";
import { Ledger } from "../journal/ledger.ts";

/** Where a prompt lies, and where its parts lie in it, changes no request. */
const PLACES = new Set(["file", "line", "endLine"]);

/** Each prompt has its own for each table, by their paths in the project. */
export function ledgerOf(root: string, { file }: Plan, table: string): Ledger {
  return new Ledger(root, `table-${hash([file, table].map((path) => relativePath(root, resolve(path))))}`);
}

/** A row's key changes with its inputs, the prompt and the models, and not with its place. Equal rows are counted. */
export function rowKeys(plan: Plan, { provider, mode, roles }: Preview): (inputs: Record<string, string>) => string {
  const version = [planVersion(plan), provider, mode, roles.map(({ model }) => model)];
  const seen = new Map<string, number>();
  return (inputs) => {
    const key = hash([version, inputs]);
    const count = (seen.get(key) ?? 0) + 1;
    seen.set(key, count);
    return count === 1 ? key : `${key}-${count}`;
  };
}

export interface SavedRuns {
  /** The newest of a run and its reruns, as it is listed. */
  newest(id: string): RunSummary | undefined;
  /** The newest of them that has this prompt and these inputs. */
  load(id: string, inputs: Record<string, string>): Promise<RunState | undefined>;
}

export async function savedRuns(runs: Pick<Runs, "list" | "load">, plan: Plan): Promise<SavedRuns> {
  const version = planVersion(plan);
  const all = await runs.list({ file: plan.file });
  const listed = new Map(all.map((summary) => [summary.id, summary]));
  const reruns = groupBy(
    all.filter(({ origin }) => origin),
    ({ origin = "" }) => origin,
  );
  const rerunsOf = (id: string): RunSummary[] => {
    const family = new Set<RunSummary>(reruns.get(id));
    for (const member of family) for (const rerun of reruns.get(member.id) ?? []) family.add(rerun);
    return [...family].sort((a, b) => b.startedAt.localeCompare(a.startedAt));
  };
  return {
    newest: (id) => rerunsOf(id)[0] ?? listed.get(id),
    async load(first, inputs) {
      for (const id of [...rerunsOf(first).map((rerun) => rerun.id), first]) {
        const run = await runs.load(id).catch(ignoreLost);
        if (run && planVersion(run.plan) === version && hash(run.inputs) === hash(inputs)) return run;
      }
      return undefined;
    },
  };
}

/** A row whose run was deleted or damaged is run again. */
function ignoreLost(error: unknown): undefined {
  if (error instanceof RunError && (error.code === "unknown-run" || error.code === "run-file")) return undefined;
  throw error;
}

/** The same for two plans that would send the same requests. */
export function planVersion(plan: Plan): string {
  return hash(JSON.stringify(plan, (key, value) => (PLACES.has(key) ? undefined : value)));
}

function hash(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest().toString("hex", 0, 16);
}
