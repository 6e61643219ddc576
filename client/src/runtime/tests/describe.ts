// A failed case in words, for a terminal, a JUnit file and the Testing view.
import { t } from "@vscode/l10n";
import { indented } from "../headless/describe.ts";
import type { Miss } from "./judge.ts";
import type { CaseReport } from "./report.ts";

const LONGEST_TEXT = 600;

export function missText({ subject, expected, actual }: Miss): string {
  return [subject, labelled(t("expected:"), expected), labelled(t("actual:"), shortened(actual))].join("\n");
}

export function missLine({ subject, expected, actual }: Miss): string {
  return t("{0} — expected: {1}; actual: {2}", subject, expected, shortened(actual)).replace(/\s+/g, " ");
}

/** Empty when no run was judged wrong. */
export function evidenceText({ role = "", received, gave }: CaseReport): string {
  if (!received) return "";
  const items = received.map(({ name, text }) => labelled(`${name}:`, shortened(text)));
  return [
    t('The first role that went wrong is "{0}".', role),
    ...(items.length > 0 ? [t("It received:"), ...items] : []),
    ...(gave ? [t("It gave:"), indented(shortened(gave))] : []),
  ].join("\n");
}

function labelled(label: string, text: string): string {
  return text.includes("\n") ? `  ${label}\n${indented(text, "    ")}` : `  ${label} ${text}`;
}

/** The JSON has the whole text. */
function shortened(text: string): string {
  const letters = [...text.trim()];
  return letters.length > LONGEST_TEXT ? `${letters.slice(0, LONGEST_TEXT).join("")}…` : text.trim();
}
