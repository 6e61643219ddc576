import { t } from "@vscode/l10n";
import type { Budget } from "#compiler";
import { UsageError } from "#host";
import type { RunFlags } from "./flags.ts";

const TABLE_FLAGS = ["out", "column", "sheet", "concurrency", "budget", "fresh"] as const;
const MULTIPLES: Record<string, number> = { k: 1e3, m: 1e6 };

export function refuseTableFlags(flags: RunFlags): void {
  const given = TABLE_FLAGS.find((name) => flags[name] !== undefined);
  if (given) throw new UsageError(t("--{0} goes with --each TABLE.", given));
}

export function readColumns(pairs: string[] = []): Record<string, string> {
  const columns = new Map<string, string>();
  for (const pair of pairs) {
    const [, input, header] = /^([^=]+)=(.+)$/s.exec(pair) ?? [];
    if (!input || !header) throw new UsageError(t('"{0}" names no column. Write --column INPUT=HEADER.', pair));
    if (columns.has(input)) throw new UsageError(t('The input "{0}" is given two columns. Keep one of them.', input));
    columns.set(input, header);
  }
  return Object.fromEntries(columns);
}

/** `5` and `$5` are dollars. `200000tokens`, `200k tokens` and `2M` are tokens. */
export function readBudget(text: string | undefined): Budget | undefined {
  if (text === undefined) return undefined;
  const usd = Number(/^\$?(\d*\.?\d+) ?(?:usd)?$/i.exec(text)?.[1]);
  if (usd > 0) return { usd };
  const [, count, multiple = ""] = /^(\d*\.?\d+)([km])? ?(?:tokens)?$/i.exec(text) ?? [];
  const tokens = Math.floor(Number(count) * (MULTIPLES[multiple.toLowerCase()] ?? 1));
  if (tokens > 0) return { tokens };
  throw new UsageError(
    t('"{0}" is not a budget. Write dollars as 5 or 0.50, and tokens as 200k or 200000tokens.', text),
  );
}
