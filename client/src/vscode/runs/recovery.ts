// How a failed run goes on. A resume keeps the prompt as it was, so a failure that was mended in the file needs a rerun.
import { isDeepStrictEqual } from "node:util";
import type { Plan } from "#compiler";
import { type Problem, type RunState, thisRound } from "#runtime";
import type { Recovery } from "../../panel/messages.ts";

/** The messages of these say "rerun". */
const RERUN_CODES: Problem["code"][] = ["budget", "cut-off", "refusal"];
/** The messages of these may ask for other inputs. */
const INPUT_CODES: Problem["code"][] = [...RERUN_CODES, "rejected-request"];

/** `plan` is the file as it is now, if it can run. `typed` are the inputs that were changed while the run was on show. */
export function recoveryOf(run: RunState, plan: Plan | undefined, typed: Record<string, string>): Recovery | undefined {
  const failed = run.roles.find(({ problem }) => problem);
  const isOver = run.roles.some(({ status }) => status === "rejected");
  if (!failed?.problem || run.status === "running" || isOver) return undefined;
  const { code, needsRerun } = failed.problem;
  const verb = needsRerun || RERUN_CODES.includes(code) ? "rerun" : "resume";
  const isFileChanged = plan !== undefined && !isDeepStrictEqual(asSaved(plan), asSaved(run.plan));
  const inputs = INPUT_CODES.includes(code)
    ? Object.keys(typed).filter((name) => typed[name] !== run.inputs[name])
    : [];
  // A rerun would make the role's calls again, which nobody expects of "Resume".
  const hasActed = thisRound(failed, failed.toolUses).length > 0;
  const reruns = verb === "rerun" || ((isFileChanged || inputs.length > 0) && !hasActed);
  return { role: failed.name, verb, reruns, isFileChanged, inputs: reruns ? inputs : [] };
}

/** A plan that was read from a run file has lost its undefined keys. */
function asSaved(plan: Plan): unknown {
  return JSON.parse(JSON.stringify(plan));
}
