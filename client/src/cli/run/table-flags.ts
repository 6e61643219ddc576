import { t } from "@vscode/l10n";
import { UsageError } from "#host";
import type { RunFlags } from "./flags.ts";

const TABLE_FLAGS = ["out", "column", "sheet", "concurrency", "budget", "fresh"] as const;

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
