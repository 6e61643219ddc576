// One line that a terminal redraws. A log gets a line now and then instead.
import { printNote, write } from "./terminal.ts";

const REDRAW_MS = 250;
const LOG_MS = 15_000;
const CLEAR_LINE = "\r\x1b[K";

export class StatusLine {
  private readonly isLive = Boolean(process.stderr.isTTY) && process.env.TERM !== "dumb";

  async during<Result>(work: () => Promise<Result>, text: () => string): Promise<Result> {
    const timer = setInterval(() => this.draw(text()), this.isLive ? REDRAW_MS : LOG_MS);
    try {
      return await work();
    } finally {
      clearInterval(timer);
      this.clear();
    }
  }

  clear(): void {
    if (this.isLive) process.stderr.write(CLEAR_LINE);
  }

  private draw(line: string): void {
    this.clear();
    // A line that wrapped could not be drawn over.
    if (this.isLive) write(process.stderr, [line.slice(0, (process.stderr.columns || 80) - 1)]);
    else if (line) printNote(line);
  }
}
