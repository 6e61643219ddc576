// How far a table has got.
import { t } from "@vscode/l10n";
import { styled } from "#host";
import { dollars, listed, type RowResult, type RunUpdate, type TableRun } from "#runtime";
import { StatusLine } from "../status-line.ts";
import { printNote } from "../terminal.ts";
import { countsText } from "./table-lines.ts";

export class TableProgress {
  private readonly line = new StatusLine();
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
    this.warn(message);
  }

  warn(message: string): void {
    this.line.clear();
    printNote(styled("yellow", message));
  }

  onPause(until: number): void {
    this.pausedUntil = until;
  }

  /** `due` is how many rows the work is to play. */
  async during<Result>(table: TableRun, due: number, work: () => Promise<Result>): Promise<Result> {
    const start = Date.now();
    return this.line.during(work, () => this.lineOf(table, due, Date.now() - start));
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
}

function duration(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 100) return t("{0} s", seconds);
  const minutes = Math.round(seconds / 60);
  return minutes < 100 ? t("{0} min", minutes) : t("{0} h {1} min", Math.floor(minutes / 60), minutes % 60);
}
