// One budget for all rows. Each request sets aside the most that it could cost, so those in flight cannot overspend together.
import { t } from "@vscode/l10n";
import type { Budget } from "#compiler";
import type { Lender } from "../engine/api.ts";
import { estimateInput, estimateTokens, MAX_REPLY_TOKENS, MIN_REPLY_TOKENS, priceOf } from "../engine/cost.ts";
import type { ModelRequest, ProviderName, Throttle, Usage } from "../engine/model.ts";
import { RunError } from "../engine/problem.ts";
import type { Spending } from "../engine/state.ts";
import { DEFAULT_MODEL } from "../providers/index.ts";
import { Waiters } from "./waiters.ts";

/** How many times its estimate a run is lent, beside the longest reply. */
const MARGIN = 3;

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
      const room = await this.reserve(most, options.signal);
      try {
        const allowed = Math.floor((room - mostOf(0)) / this.costOf(request, { input: 0, output: 1 }));
        if (allowed < Math.min(wanted, this.longestReply)) throw this.exhausted();
        const reply = await model.send(allowed < wanted ? { ...request, maxTokens: allowed } : request, options);
        const usage = reply.usage ?? { input, output: estimateTokens((reply.reasoning ?? "") + reply.text) };
        this.left -= this.costOf(request, usage);
        this.longestReply = Math.max(this.longestReply, usage.output);
        return reply;
      } finally {
        this.release(most);
      }
    },
  });

  readonly lend: Lender = async ({ input, output }, signal, play) => {
    const isInTokens = this.budget.usd === undefined;
    const ample = { input: input * MARGIN, output: output * MARGIN + MAX_REPLY_TOKENS };
    // Whoever plays the run keeps to the allowance at the true price, so any price serves to size it.
    const first = isInTokens ? ample.input + ample.output : (priceOf("anthropic", DEFAULT_MODEL, ample) as number);
    for (let most = first; ; most *= 2) {
      const room = await this.reserve(most, signal);
      try {
        const { spent, isShort } = await play({ [isInTokens ? "tokens" : "usd"]: Math.min(room, most) });
        this.left -= isInTokens ? spent.input + spent.output : (spent.usd ?? 0);
        if (!isShort) return;
        if (room <= most) throw this.exhausted();
      } finally {
        this.release(most);
      }
    }
  };

  /** Gives how much was free before `most` was set aside. */
  private async reserve(most: number, signal: AbortSignal): Promise<number> {
    let room = 0;
    await this.waiters.until(() => {
      room = this.left - this.reserved;
      // Only a request that is alone may take less than it wants, since the others may yet give some back.
      if (room < most && this.inFlight > 0) return false;
      this.reserved += most;
      this.inFlight++;
      return true;
    }, signal);
    return room;
  }

  private release(most: number): void {
    this.reserved -= most;
    this.inFlight--;
    this.waiters.wake();
  }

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
