import { t } from "@vscode/l10n";
import { groupBy } from "#language";
import type { Proposal, ValueFinding } from "./types.ts";

const LONGEST_QUOTE = 120;

/** One sentence: what the value was, what it became, and which role did it. */
export function describeFinding(finding: ValueFinding): string {
  const { kind, subject, source, quotation } = finding;
  const role = finding.role ? t('The role "{0}"', finding.role) : t("The role");
  const [expected, found] = [shorten(finding.expected), shorten(finding.found)];
  const origin = source && ("input" in source ? source.input : (source.field ?? source.role));
  const name = shorten(finding.name ?? origin ?? finding.field);
  if (quotation === "missing") return t('{0} gave "{1}" with no quotation from the input to show it.', role, found);
  if (quotation) return t('{0} gave "{1}" with a quotation that is not in the input.', role, found);
  if (subject === "sum" && expected) return t('{0} gave "{1}" where the figures come to "{2}".', role, found, expected);
  if (subject === "sum") return t('{0} worked out "{1}" from "{2}", which it did not receive.', role, found, name);
  if (subject === "quotation" && kind === "changed")
    return t('{0} changed the words of the quotation "{1}".', role, found);
  if (subject === "quotation") return t('{0} quoted "{1}", which is in nothing that it received.', role, found);
  if (subject === "experience")
    return t('{0} told of an experience that is in nothing that it received: "{1}".', role, found);
  if (subject === "row" && kind === "lost") return t('{0} left out the row "{1}".', role, expected);
  if (subject === "row") return t('{0} added the row "{1}", which is in nothing that it received.', role, found);
  if (kind === "lost") return t('{0} did not pass on "{1}" ({2}).', role, expected, name);
  if (kind === "changed") return t('{0} changed "{1}" to "{2}" ({3}).', role, expected, found, name);
  if (expected) return t('{0} wrote "{1}" where its source has "{2}" ({3}).', role, found, expected, name);
  return t('{0} wrote "{1}", which is not in what it received and does not follow from it.', role, found);
}

/** What a person is asked to confirm, with the role's reason if it gave one. */
export function describeProposal({ text, why = "chosen", was, reason }: Proposal): string {
  const sentence = {
    chosen: () => t('The role chose "{0}" itself.', shorten(text)),
    known: () => t('The role gave "{0}" from its own knowledge.', shorten(text)),
    unchecked: () => t('The role worked out "{0}" in a way that could not be checked.', shorten(text)),
    changed: () => t('The role changed "{0}" to "{1}".', shorten(was), shorten(text)),
    "left-out": () => t('The role left out "{0}".', shorten(text)),
    "not-compared": () =>
      t("There were too many figures to compare each with the sentence that it came from. The role gave {0}.", text),
  }[why]();
  return reason ? `${sentence} ${t("Its reason: {0}", shorten(reason))}` : sentence;
}

/** Values of one sort share a sentence, so that a menu of thirty prices takes one line. */
export function describeProposals(proposed: Proposal[]): string[] {
  const groups = groupBy(proposed, ({ why, was, reason }) => JSON.stringify([why, was, reason]));
  return [...groups.values()].map((group) =>
    describeProposal({ ...group[0], text: [...new Set(group.map(({ text }) => text))].join("; ") }),
  );
}

function shorten(text = ""): string {
  const line = text.replace(/\s+/g, " ");
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE).replace(/[\ud800-\udbff]$/, "")}…` : line;
}
