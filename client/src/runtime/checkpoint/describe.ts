import { t } from "@vscode/l10n";
import type { ValueFinding } from "./types.ts";

const LONGEST_QUOTE = 120;

/** One sentence that gives both values. The role's name is for the caller to add. */
export function describeFinding(finding: ValueFinding): string {
  const { kind, source, quotation } = finding;
  const expected = shorten(finding.expected);
  const found = shorten(finding.found);
  const name = source ? ("input" in source ? source.input : source.field) : (finding.field ?? "");
  if (quotation === "missing") return t('{0} is "{1}", with no quotation from the input to show it.', name, found);
  if (quotation) return t('{0} is "{1}", but the quotation given for it is not in the input.', name, found);
  if (kind === "changed") return t('{0} changed from "{1}" to "{2}".', name, expected, found);
  if (kind === "lost") return t('{0} was lost: "{1}" was not passed on.', name, expected);
  return t('"{0}" is not in what the role received, and does not follow from it.', found);
}

function shorten(text = ""): string {
  const line = text.replace(/\s+/g, " ");
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE).replace(/[\ud800-\udbff]$/, "")}…` : line;
}
