import { t } from "@vscode/l10n";
import type { Budget } from "#compiler";
import { UsageError } from "#host";

const MULTIPLES: Record<string, number> = { k: 1e3, m: 1e6 };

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
