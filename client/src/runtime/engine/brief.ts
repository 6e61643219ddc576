import type { Plan, PlanRole } from "#compiler";
import { fieldsToQuote } from "../checkpoint/index.ts";
import type { Mode } from "./events.ts";
import type { RunState } from "./state.ts";

const MOST_RETURNS = 2;

/** What one conversation is asked for. The request and the reading of its reply both follow from it. */
export interface Brief {
  plan: Plan;
  mode: Mode;
  role: PlanRole;
  /** The roles that the reply plays: `role`, and in `mode: single` all after it. */
  cast: PlanRole[];
  /** A person will see the reply in a chat, so it is asked for as lines and not as JSON. */
  isChat: boolean;
  /** The fields that need a quotation from a long input. */
  quoted: string[];
  /** The role to which the work may still be sent back. */
  returnsTo?: string;
}

export function briefFor(run: RunState, role: PlanRole): Brief {
  const { plan, mode } = run;
  const isChat = run.service.provider === "paste" && !role.agent;
  const returned = run.returns.filter((sent) => sent.role === role.name).length;
  return {
    plan,
    mode,
    role,
    cast: mode === "single" ? plan.roles.slice(plan.roles.indexOf(role)) : [role],
    isChat,
    quoted: mode === "single" || isChat || role.agent ? [] : fieldsToQuote(plan, role, run.inputs),
    returnsTo: returned < MOST_RETURNS ? role.returnsTo : undefined,
  };
}

export function asksForJson({ isChat, cast, role }: Brief): boolean {
  return !isChat && (cast.length > 1 || role.handoff.length > 0);
}

export function isLast(plan: Plan, role: PlanRole): boolean {
  return plan.roles.at(-1) === role;
}

/** The name under which a role's part stands in a JSON reply that plays several. */
export function roleKey(plan: Plan, role: PlanRole): string {
  return isLast(plan, role) ? "answer" : `role_${plan.roles.indexOf(role) + 1}`;
}

/** The earlier roles whose handoffs the role receives. */
export function sourcesOf(plan: Plan, role: PlanRole): PlanRole[] {
  return plan.roles.filter(({ name }) => role.receives.roles.some((source) => source.role === name));
}
