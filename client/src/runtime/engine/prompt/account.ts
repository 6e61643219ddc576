// The form in which a role is asked to account for its work. It is the same in every language, like a JSON key.
import type { Words } from "./words.ts";

/** Each line carries the mark, because a chat's page hides tags and a model moves headings. */
export const ACCOUNT_MARK = "@account";
export const ACCOUNT_KINDS = ["derived", "taken", "left_out", "changed"] as const;

export interface AccountEntry {
  kind: (typeof ACCOUNT_KINDS)[number];
  /** The figure, the value or the row. For a change, `old -> new`. */
  value: string;
  /** The arithmetic, the source's words or the reason. */
  basis: string;
}

export function accountInLines({ account }: Words): string {
  const lines = ACCOUNT_KINDS.map((kind) => `${ACCOUNT_MARK} ${kind} | <${account[kind].join("> | <")}>`);
  return [account.inLines, ...lines].join("\n");
}

export function accountInJson({ account }: Words): string {
  const lines = ACCOUNT_KINDS.map((kind) => `- "${kind}": "value" = ${account[kind].join('; "basis" = ')}`);
  return [account.inJson, ...lines].join("\n");
}
