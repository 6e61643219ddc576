import type { RunUpdate } from "./engine/api.ts";
import type { GateDecided } from "./engine/decision.ts";
import type { Notice, RunEventBody } from "./engine/events.ts";
import { applyEvent } from "./engine/fold.ts";
import type { Decision } from "./engine/gates.ts";
import type { Services, Session } from "./engine/session.ts";
import type { RunState } from "./engine/state.ts";
import type { EventWriter } from "./store.ts";

/** A run at work in this process. No event enters its state before it is in the store. */
export class ActiveRun implements Session {
  readonly witnessed = new Set<Decision>();
  private readonly controller = new AbortController();
  readonly signal: AbortSignal = this.controller.signal;
  private onDecision?: () => void;

  constructor(
    public state: RunState,
    private readonly writer: EventWriter,
    readonly services: Services,
    private readonly onUpdate: (update: RunUpdate) => void,
  ) {}

  record(body: RunEventBody, stored = body): void {
    const event = { ...body, at: new Date().toISOString() };
    try {
      this.writer.append({ ...stored, at: event.at });
    } catch (error) {
      // What cannot be recorded must not be paid for.
      this.stop("interrupted");
      throw error;
    }
    this.state = applyEvent(this.state, event);
    this.onUpdate({ id: this.state.id, event, state: this.state });
  }

  async flush(): Promise<void> {
    await this.writer.flush?.();
  }

  notify(notice: Notice): void {
    this.onUpdate({ id: this.state.id, notice, state: this.state });
  }

  decide(event: GateDecided): void {
    this.witnessed.add(event.decision);
    this.record(event);
    if (this.state.roles.some(({ status }) => status === "rejected")) this.stop("cancelled");
    this.onDecision?.();
  }

  nextDecision(): Promise<void> {
    return new Promise((resolve) => {
      this.onDecision = resolve;
    });
  }

  stop(status: "cancelled" | "interrupted"): void {
    this.controller.abort(status);
  }
}
