// One budget for all rows. Each request sets aside the most that it could cost, so those in flight cannot overspend together.
import { t } from "@vscode/l10n";
import type { Budget } from "#compiler";
import { estimateInput, estimateTokens, MAX_REPLY_TOKENS, MIN_REPLY_TOKENS, priceOf } from "../engine/cost.ts";
import type { ModelRequest, ProviderName, Throttle, Usage } from "../engine/model.ts";
import { RunError } from "../engine/problem.ts";
import type { Spending } from "../engine/state.ts";
import { Waiters } from "./waiters.ts";

export class SharedBudget {
  private left: number;
  private reserved = 0;
  private inFlight = 0;
  /** A reply that is allowed less than this would probably be paid for and then cut off. */
  private longestReply: number;
  private readonly waiters = new Waiters();

  constructor(
    /** In dollars if it has them, and else in tokens. */
    private readonly budget: Budget,
    private readonly provider: ProviderName,
    spent: Spending,
    repliesBefore: number,
    /** It is called with nothing in flight, so that stopping every row wastes nothing. */
    private readonly onExhausted: (problem: RunError) => void,
  ) {
    this.longestReply = Math.max(MIN_REPLY_TOKENS, spent.output / (repliesBefore || 1));
    this.left =
      budget.usd === undefined ? (budget.tokens ?? 0) - spent.input - spent.output : budget.usd - (spent.usd ?? 0);
  }

  readonly throttle: Throttle = (model) => ({
    send: async (request, options) => {
      const input = estimateInput(request);
      const wanted = request.maxTokens ?? MAX_REPLY_TOKENS;
      const mostOf = (output: number): number => this.costOf(request, { input, output, cacheWrite: input });
      const most = mostOf(wanted);
      let room = 0;
      await this.waiters.until(() => {
        room = this.left - this.reserved;
        // Only a request that is alone may take less than it wants, since the others may yet give some back.
        if (room < most && this.inFlight > 0) return false;
        this.reserved += most;
        this.inFlight++;
        return true;
      }, options.signal);
      try {
        const allowed = Math.floor((room - mostOf(0)) / this.costOf(request, { input: 0, output: 1 }));
        if (allowed < Math.min(wanted, this.longestReply)) throw this.exhausted();
        const reply = await model.send(allowed < wanted ? { ...request, maxTokens: allowed } : request, options);
        const usage = reply.usage ?? { input, output: estimateTokens((reply.reasoning ?? "") + reply.text) };
        this.left -= this.costOf(request, usage);
        this.longestReply = Math.max(this.longestReply, usage.output);
        return reply;
      } finally {
        this.reserved -= most;
        this.inFlight--;
        this.waiters.wake();
      }
    },
  });

  private costOf({ model }: ModelRequest, usage: Usage): number {
    const cost = this.budget.usd === undefined ? usage.input + usage.output : priceOf(this.provider, model, usage);
    if (cost === undefined) throw unpriced();
    return cost;
  }

  private exhausted(): RunError {
    const problem = new RunError("budget", t("The table's budget does not cover the next request. Raise it to go on."));
    this.onExhausted(problem);
    return problem;
  }
}

export function unpriced(): RunError {
  return new RunError(
    "usage",
    t("The model's price is not known, so a budget in dollars cannot be kept. Give it in tokens."),
  );
}
