import { t } from "@vscode/l10n";
import type { Plan, PlanRole } from "#compiler";
import type { Service } from "./events.ts";
import type { ProviderName, Usage } from "./model.ts";
import { RunError } from "./problem.ts";
import { messageText } from "./prompt/chat.ts";
import type { Prompt } from "./prompt/request.ts";
import { type RunState, spendingOf } from "./state.ts";

/** Dollars for a million tokens. No service reports its prices, so other models have none. */
const PRICES = new Map([
  ["claude-sonnet-5-6", { input: 2, output: 10 }],
  ["claude-opus-5-6", { input: 4, output: 20 }],
]);
const CACHE_READ = 0.1;
const CACHE_WRITE = 1.25;

/** A reply with fewer tokens than this would be paid for and then cut off. */
export const MIN_REPLY_TOKENS = 200;
/** Above this no limit is sent, since the model's own limit is the tighter one. */
export const MAX_REPLY_TOKENS = 64_000;

/** In order: the role's model, the person's, the chain's, the default. Other services skip a prompt's Claude model. */
export function modelFor(
  plan: Plan,
  role: Pick<PlanRole, "model">,
  service: Service,
  defaultModel?: string,
): string | undefined {
  const served = (model?: string): string | undefined =>
    service.provider === "anthropic" || !model?.startsWith("claude-") ? model : undefined;
  const fallback = service.defaultModel ?? defaultModel ?? role.model ?? plan.model;
  return served(role.model) ?? service.model ?? served(plan.model) ?? fallback;
}

export function priceOf(provider: ProviderName, model: string | undefined, usage: Usage): number | undefined {
  const price = provider === "anthropic" && model ? PRICES.get(model) : undefined;
  if (!price) return undefined;
  const { input, output, cacheRead = 0, cacheWrite = 0 } = usage;
  const weighed = input - cacheRead - cacheWrite + cacheRead * CACHE_READ + cacheWrite * CACHE_WRITE;
  return (weighed * price.input + output * price.output) / 1e6;
}

/** Errs on the high side. Cyrillic takes about twice the tokens of English for its length. */
export function estimateTokens(text: string): number {
  const other = text.replace(/[ -~\n]+/g, "").length;
  return Math.ceil((text.length - other) / 3.3 + other / 1.8);
}

export function estimateInput({ system, messages, tools, schema }: Prompt): number {
  const parts = [...system, ...messages.map(messageText), JSON.stringify(tools ?? ""), JSON.stringify(schema ?? "")];
  return parts.reduce((sum, part) => sum + estimateTokens(part), 0);
}

/** The most tokens that the reply may take within the budget. Throws when too few are left. */
export function replyLimit(run: RunState, model: string, prompt: Prompt): number | undefined {
  const { budget } = run.plan;
  if (!budget) return undefined;
  const spent = spendingOf(run.roles);
  const input = estimateInput(prompt);
  let tokensLeft = (budget.tokens ?? Infinity) - spent.input - spent.output - input;
  if (budget.usd !== undefined) {
    const price = (usage: Usage): number => priceOf(run.service.provider, model, usage) ?? throwUnpriced(model);
    const paid = run.roles.flatMap((role) => role.exchanges).reduce((sum, { usd }) => sum + (usd ?? 0), 0);
    const usdLeft = budget.usd - paid - price({ input, output: 0, cacheWrite: input });
    tokensLeft = Math.min(tokensLeft, usdLeft / price({ input: 0, output: 1 }));
  }
  if (tokensLeft < MIN_REPLY_TOKENS) throw overBudget(run);
  return tokensLeft < MAX_REPLY_TOKENS ? Math.floor(tokensLeft) : undefined;
}

export function overBudget(run: RunState): RunError {
  const { input, output } = spendingOf(run.roles);
  const message = t(
    "The budget does not cover this role's request and reply. Tokens used so far: {0}. Raise `budget` in the front matter, and rerun from this role.",
    input + output,
  );
  return new RunError("budget", message);
}

function throwUnpriced(model: string): never {
  throw new RunError(
    "budget",
    t(
      "The price of {0} is not known, so a budget in dollars cannot be kept. Give `budget` in tokens, and rerun.",
      model,
    ),
  );
}
