// One run of one case, boiled down to what reports need, since a suite may have thousands.
import type { Plan } from "#compiler";
import { findValue } from "../checkpoint/index.ts";
import { cellText } from "../engine/handoff.ts";
import type { Problem, ProblemCode } from "../engine/problem.ts";
import { answerOf, openGates, type RunState, type Spending, spendingOf } from "../engine/state.ts";
import { describeGate } from "../engine/wording.ts";
import type { Case } from "./cases.ts";
import { judge, type Miss } from "./judge.ts";
import { cellsOf, handoffText, ownersOf, resultOf, roleIn } from "./observe.ts";
import type { Take } from "./take.ts";

/** What the first role that went wrong had before it, and what it made of that. */
export interface Evidence {
  received: { name: string; text: string }[];
  /** Null when it gave nothing. */
  gave: string | null;
}

export interface Trial {
  /** Why the run says nothing of the chain: the service was down, or the recording is out of date. */
  error?: Problem & { role?: string };
  misses: Miss[];
  /** It meets those expectations that both versions of the chain can be held to. */
  passesShared: boolean;
  evidence?: Evidence;
  /** The fields that the run stated, and whether the answer still has each one's value. */
  fields: { role: string; field: string; survives: boolean }[];
  spending?: Spending;
  take?: Take;
  /** What the service refused, and what was sent instead. */
  adaptations?: string[];
}

/** These come from what the model wrote, so they count against the chain, and a recording brings them back. */
const CHAIN_PROBLEMS: ProblemCode[] = ["cut-off", "runaway", "refusal", "empty-reply", "invalid-handoff", "budget"];

export function brokenTrial(error: NonNullable<Trial["error"]>, spending?: Spending): Trial {
  return { error, misses: [], passesShared: false, fields: [], spending };
}

/** `plans` are the versions of the chain that are being compared. */
export function trialOf(run: RunState, take: Take, tested: Case, plans: Plan[]): Trial {
  const spending = spendingOf(run.roles);
  const error = errorOf(run);
  if (error) return brokenTrial(error, spending);
  const judgeFor = (versions: Plan[]): Miss[] =>
    judge(run, { ...tested, expect: tested.expect.filter((it) => fitsAll(versions, it)) });
  const misses = judgeFor([run.plan]);
  return {
    misses,
    passesShared: misses.length === 0 || judgeFor(plans).length === 0,
    evidence: misses[0] && evidenceOf(run, misses[0].role),
    fields: survivalOf(run),
    spending,
    take,
    adaptations: run.adaptations?.map(({ message }) => message),
  };
}

export function fitsAll(plans: Plan[], { subject }: Case["expect"][number]): boolean {
  return plans.every((plan) => ownersOf(plan, subject).length > 0);
}

function errorOf(run: RunState): Trial["error"] {
  for (const { name, problem } of run.roles)
    if (problem && !CHAIN_PROBLEMS.includes(problem.code)) return { ...problem, role: name };
  const gate = openGates(run).find(({ kind }) => kind === "consent");
  return gate && { code: "no-consent", message: describeGate(gate), role: gate.role };
}

function evidenceOf(run: RunState, name: string): Evidence {
  const { received = [], handoff, exchanges } = roleIn(run, name);
  return {
    received: received.map((it) => ({ name: it.name, text: it.handoff ? handoffText(it.handoff) : it.text })),
    gave: handoff ? handoffText(handoff) : (exchanges.at(-1)?.reply?.text ?? null),
  };
}

function survivalOf(run: RunState): Trial["fields"] {
  const answer = answerOf(run) ?? "";
  return run.plan.roles.flatMap(({ name: role, handoff }) => {
    const result = resultOf(run, role);
    return handoff.flatMap(({ name: field }) => {
      const values = result ? cellsOf(result, field).flatMap((cell) => cellText(cell) || []) : [];
      return values.length > 0 ? { role, field, survives: values.every((value) => findValue(value, answer)) } : [];
    });
  });
}
