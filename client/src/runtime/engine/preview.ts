// What a run would do and roughly cost, worked out from the very requests that it would send.
import type { PlanRole } from "#compiler";
import type { Preview, RolePreview, StartOptions } from "./api.ts";
import { briefFor, sourcesOf } from "./brief.ts";
import { consentsFor } from "./consent.ts";
import { estimateInput, modelFor, priceOf } from "./cost.ts";
import { readsUntrustedInput, receivedBy } from "./flow.ts";
import { startState } from "./fold.ts";
import { openingPrompt } from "./prompt/request.ts";
import type { Services } from "./session.ts";
import { runStarted } from "./start.ts";
import type { RunState } from "./state.ts";
import { usableTools } from "./tools/offer.ts";

/** Guesses, in tokens, at what has not been written yet. */
const FIELD = 60;
const TEXT = 400;
const WORKING = 300;

/** With no `services` it lists no consents, as for a run that is played elsewhere. */
export async function previewOf(
  options: StartOptions & { defaultModel?: string },
  services?: Services,
): Promise<Preview> {
  const run = startState({ ...runStarted("", options, true), at: "" });
  const { plan, mode, service } = run;
  const roles: RolePreview[] = [];
  for (const role of plan.roles) {
    const { name, receives, tools, agent, returnsTo } = role;
    const isModelled = !agent && service.provider !== "paste" && service.provider !== "temporal";
    const model = isModelled ? modelFor(plan, role, service, options.defaultModel) : undefined;
    const gates = (["approve", "verify"] as const).filter((gate) => role[gate]);
    const untrusted = isUntrusted(run, role, roles);
    roles.push({ name, receives, tools, agent, returnsTo, model, gates, untrusted, tokens: tokensOf(run, role) });
  }
  const prices = roles
    .filter(({ agent }) => !agent)
    .map(({ model, tokens }) => priceOf(service.provider, model, tokens));
  const needs = services ? await consentsFor(plan, plan.roles, services) : [];
  return {
    provider: service.provider,
    mode,
    roles,
    tokens: {
      input: sum(roles.map(({ tokens }) => tokens.input)),
      output: sum(roles.map(({ tokens }) => tokens.output)),
    },
    usd: prices.every((price) => price !== undefined) ? sum(prices) : undefined,
    budget: plan.budget,
    consents: needs.map(({ consent }) => ({ ...consent, granted: Boolean(services?.consents.has(consent)) })),
  };
}

function tokensOf(run: RunState, role: PlanRole): RolePreview["tokens"] {
  if (run.mode === "single" && role !== run.plan.roles[0]) return { input: 0, output: 0 };
  const brief = briefFor(run, role);
  const input =
    estimateInput(openingPrompt(brief, receivedBy(run, role))) + sum(sourcesOf(run.plan, role).map(resultTokens));
  const output = sum(brief.cast.map((part) => resultTokens(part) + WORKING));
  return role.verify ? { input: 2 * input, output: output + WORKING } : { input, output };
}

function resultTokens({ handoff }: PlanRole): number {
  return handoff.length * FIELD || TEXT;
}

function isUntrusted({ plan }: RunState, role: PlanRole, earlier: RolePreview[]): boolean {
  return (
    Boolean(role.agent) ||
    usableTools(role).length > 0 ||
    readsUntrustedInput(plan, role) ||
    earlier.some(({ name, untrusted }) => untrusted && role.receives.roles.some((source) => source.role === name))
  );
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
