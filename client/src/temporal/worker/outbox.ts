// Sends a run's new events to Temporal, in order and in pieces that fit a payload.
import type { EventWriter, RunEvent } from "#runtime";
import { bytesOf, checkRun, PIECE_LENGTH } from "../limits.ts";
import { publicEvent } from "./public.ts";

export interface Channel {
  /** Settles once Temporal has the text. */
  send(text: string): Promise<void>;
  /** Rejects if this worker was given up for lost, since what it sends may then not count. */
  confirm(): Promise<void>;
}

export class Outbox implements EventWriter {
  private unsent = "";
  private sending: Promise<void> = Promise.resolve();
  private bytes: number;
  private count: number;

  constructor(
    earlier: RunEvent[],
    private readonly worker: string,
    private readonly channel: Channel,
  ) {
    this.bytes = bytesOf(earlier);
    this.count = earlier.length;
  }

  append(event: RunEvent): void {
    const line = `${JSON.stringify(publicEvent(event, this.worker))}\n`;
    // The events of one turn go together. A failure shows at the next `flush` or `drain`.
    if (!this.unsent) setImmediate(() => this.drain().catch(() => {}));
    this.unsent += line;
    this.bytes += Buffer.byteLength(line);
    this.count++;
  }

  /** The engine calls this before each request, so a run that has outgrown its history fails before it pays. */
  async flush(): Promise<void> {
    await this.drain();
    await this.channel.confirm();
    checkRun(this.bytes, this.count);
  }

  drain(): Promise<void> {
    this.sending = this.sending.then(async () => {
      while (this.unsent) {
        const text = this.unsent.slice(0, PIECE_LENGTH);
        this.unsent = this.unsent.slice(PIECE_LENGTH);
        await this.channel.send(text);
      }
    });
    return this.sending;
  }

  close(): void {}
}
