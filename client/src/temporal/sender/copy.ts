// The sender's run file. Once the run is sent, only what Temporal has kept is added to it.
import { t } from "@vscode/l10n";
import { applyEvent, type EventWriter, RunError, type RunEvent, type RunState, type RunUpdate } from "#runtime";
import type { RunLog } from "../run-log.ts";

export class RunCopy {
  constructor(
    public state: RunState,
    readonly events: RunEvent[],
    private readonly writer: EventWriter,
    private readonly onUpdate?: (update: RunUpdate) => void,
  ) {}

  /** Saves the events that it lacks. */
  take({ events }: RunLog): void {
    const known = this.events.length;
    if (events.length <= known) return;
    const { id } = this.state;
    if (JSON.stringify(events[known - 1]) !== JSON.stringify(this.events.at(-1))) {
      const message = t(
        "The file of the run {0} differs from what Temporal has. Delete the run here to fetch it again.",
        id,
      );
      throw new RunError("run-file", message);
    }
    for (const event of events.slice(known)) {
      this.writer.append(event);
      this.events.push(event);
      this.state = applyEvent(this.state, event);
      this.onUpdate?.({ id, event, state: this.state });
    }
  }

  close(): void {
    this.writer.close();
  }
}
