// One line that a terminal redraws. A log gets a line now and then instead.
import { t } from "@vscode/l10n";
import { styled } from "#host";
import { dollars, listed, type RowResult, type RunUpdate, type TableRun } from "#runtime";
import { printNote, write } from "../terminal.ts";
import { countsText } from "./table-lines.ts";

const REDRAW_MS = 250;
const LOG_MS = 15_000;
const CLEAR_LINE = "\r\x1b[K";

export class TableProgress {
  private readonly isLive = Boolean(process.stderr.isTTY) && process.env.TERM !== "dumb";
  private readonly atWork = new Set<number>();
  private readonly told = new Set<string>();
  private played = 0;
  private pausedUntil = 0;

  onRow(index: number, { status }: RowResult): void {
    if (status === "running") this.atWork.add(index);
    else if (this.atWork.delete(index)) this.played++;
  }

  /** Every row records an option that the service refused, and it is told once. */
  onUpdate(update: RunUpdate): void {
    if (!("event" in update) || update.event.type !== "request-adapted") return;
    const { message } = update.event.adaptation;
    if (this.told.has(message)) return;
    this.told.add(message);
    if (this.isLive) this.draw("");
    printNote(styled("yellow", message));
  }

  onPause(until: number): void {
    this.pausedUntil = until;
  }

  /** `due` is how many rows the work is to play. */
  async during<Result>(table: TableRun, due: number, work: () => Promise<Result>): Promise<Result> {
    const start = Date.now();
    const draw = (): void => this.draw(this.lineOf(table, due, Date.now() - start));
    const timer = setInterval(draw, this.isLive ? REDRAW_MS : LOG_MS);
    try {
      return await work();
    } finally {
      clearInterval(timer);
      if (this.isLive) this.draw("");
    }
  }

  private lineOf(table: TableRun, due: number, elapsedMs: number): string {
    const counts = table.counts();
    const { input, output, usd } = table.spending();
    const pauseMs = this.pausedUntil - Date.now();
    const leftMs = (elapsedMs / this.played) * (due - this.played);
    const figures = listed(
      usd === undefined ? input > 0 && t("tokens: {0}", input + output) : dollars(usd),
      pauseMs > 0
        ? t("the service asks to wait {0}", duration(pauseMs))
        : this.played > 0 && leftMs > 0 && t("about {0} left", duration(leftMs)),
      countsText(counts),
    );
    return `${counts.rows - counts.pending}/${counts.rows}  ${figures}`;
  }

  /** A line that wrapped could not be drawn over. */
  private draw(line: string): void {
    if (!this.isLive) {
      printNote(line);
      return;
    }
    process.stderr.write(CLEAR_LINE);
    write(process.stderr, [line.slice(0, (process.stderr.columns || 80) - 1)]);
  }
}

function duration(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 100) return t("{0} s", seconds);
  const minutes = Math.round(seconds / 60);
  return minutes < 100 ? t("{0} min", minutes) : t("{0} h {1} min", Math.floor(minutes / 60), minutes % 60);
}
