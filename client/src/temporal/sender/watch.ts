// Temporal keeps an order for ever, so a sender with no worker or no server would wait in silence. This says why it waits.
import type { Client } from "@temporalio/client";
import { t } from "@vscode/l10n";
import { isPassing, type Server, silenceText } from "../connection.ts";

const QUIET_MS = 5000;
const REPEAT_MS = 60_000;
/** Of `PendingActivityState`. */
const SCHEDULED = 1;

export class Watch {
  /** The runs whose orders are on their way, each with the time of its last event. */
  private readonly runs = new Map<string, number>();
  private readonly timer = setInterval(() => void this.look(), QUIET_MS).unref();
  private quietSince = Date.now();
  private readonly toldAt = new Map<string, number>();

  constructor(
    private readonly client: Client,
    private readonly server: Server,
    private readonly tell: (message: string) => void,
  ) {}

  async during<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
    if (this.runs.size === 0) this.quietSince = Date.now();
    this.runs.set(id, 0);
    try {
      return await work();
    } finally {
      this.runs.delete(id);
    }
  }

  onProgress(id: string): void {
    this.quietSince = Date.now();
    if (this.runs.has(id)) this.runs.set(id, this.quietSince);
  }

  close(): void {
    clearInterval(this.timer);
  }

  private async look(): Promise<void> {
    // If any run has a worker, the one that was last heard from has.
    const [latest] = [...this.runs].sort(([, a], [, b]) => b - a).map(([id]) => id);
    const { quietSince } = this;
    if (latest === undefined || Date.now() - quietSince < QUIET_MS / 2) return;
    const reason = await this.reasonFor(latest);
    if (!reason || quietSince !== this.quietSince || !this.runs.has(latest)) return;
    if (Date.now() - (this.toldAt.get(reason) ?? 0) < REPEAT_MS) return;
    this.toldAt.set(reason, Date.now());
    this.tell(reason);
  }

  private async reasonFor(id: string): Promise<string | undefined> {
    const { address } = this.server;
    try {
      const { raw, taskQueue, status } = await this.client.withDeadline(Date.now() + QUIET_MS / 2, () =>
        this.client.workflow.getHandle(id).describe(),
      );
      if (status.name !== "RUNNING" || raw.pendingActivities?.some(({ state }) => state !== SCHEDULED))
        return undefined;
      return t(
        'No worker is free on the task queue "{0}". The work waits for one. To start one: rolechain worker --temporal {1}',
        taskQueue,
        address,
      );
    } catch (error) {
      return isPassing(error) ? silenceText(this.server) : undefined;
    }
  }
}
