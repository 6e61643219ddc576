import { t } from "@vscode/l10n";
import type { Finding, Plan, PlanActor, PlanField, PlanInput } from "#compiler";
import { readPlan, shownPath } from "#host";
import { RolechainError, withPublicErrors } from "./errors.ts";
import { asJson } from "./json.ts";
import { type Source, sourceOf } from "./source.ts";

export interface PlanReport {
  name: string;
  inputs: Pick<PlanInput, "name" | "type" | "description" | "default">[];
  roles: {
    name: string;
    line: number;
    /** The agents of another tool that the step is delegated to. */
    actors?: PlanActor[];
    parallel?: boolean;
    handoff: Pick<PlanField, "name" | "type" | "choices">[];
  }[];
  /** Faults that forbid a run. */
  blockers: Finding[];
  /** Why only the tool that it was written for can run it. */
  hostNeed?: string;
}

/** The inputs, roles and handoffs that a prompt is read as. */
export function plan(file: string | Source): Promise<PlanReport> {
  return withPublicErrors(async () => {
    const { plan, blockers, hostNeed } = readPlan(sourceOf(file));
    return asJson({ ...publicPart(plan), blockers, hostNeed });
  });
}

export function runnablePlan(file: string | Source): Plan {
  const { plan, blockers, hostNeed } = readPlan(sourceOf(file));
  if (hostNeed) throw new RolechainError("cannot-run", `${t("Rolechain does not run this file.")} ${hostNeed}`);
  if (blockers.length === 0) return plan;
  const faults = blockers.map(({ file, line, column, message }) => `${file}:${line}:${column}: ${message}`);
  const message = [t("This chain cannot run until these faults are mended:"), ...faults].join("\n");
  throw new RolechainError("cannot-run", message, blockers);
}

/** Scripts rely on these keys, so the rest of a plan stays free to change. */
function publicPart({ name, inputs, roles }: Plan): Omit<PlanReport, "blockers"> {
  return {
    name,
    inputs: inputs.map(({ name, type, description, default: value }) => ({ name, type, description, default: value })),
    roles: roles.map(({ name, line, handoff, actors, isParallel }) => ({
      name,
      line,
      actors: actors?.map((actor) => ({ ...actor, file: actor.file && shownPath(actor.file) })),
      parallel: isParallel,
      handoff: handoff.map(({ name, type, choices }) => ({ name, type, choices })),
    })),
  };
}
