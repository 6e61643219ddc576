import { t } from "@vscode/l10n";
import type { Finding, Severity } from "#compiler";
import { type LintResult, type Piece, printable, type Style, styled } from "#host";
import type { BaselineSummary } from "../lint-baseline.ts";
import { write } from "../terminal.ts";

const STYLES: Record<Severity, Style> = { error: "red", warning: "yellow", info: "blue" };

/** A long line is cut to this many UTF-16 units, with at most `CONTEXT_BEFORE` of them before the marked span. */
const EXCERPT_LENGTH = 110;
const CONTEXT_BEFORE = 35;
/** A long report is written in batches, so that it is never held in memory whole. */
const PIECES_PER_WRITE = 2000;

/** Anything but Latin, Cyrillic, their punctuation and the signs of arithmetic may take more or less than one column. */
const ODD_WIDTH = /[^ -¬®-ſЀ-ӿ‐-‧₽№←-↓∀-⋿]/;

type Width = (text: string) => number;

export async function printReport(
  stream: NodeJS.WriteStream,
  outcomes: LintResult[],
  fixed?: number,
  baseline?: BaselineSummary,
): Promise<void> {
  await printFindings(stream, outcomes);
  const all = outcomes.flatMap(({ findings }) => findings);
  const count = (severity: Severity): number => all.filter((finding) => finding.severity === severity).length;
  const summary = [
    t("Files: {0}.", outcomes.length),
    ...(fixed === undefined ? [] : [t("Fixed: {0}.", fixed)]),
    all.length === 0
      ? t("No findings.")
      : t("Errors: {0}. Warnings: {1}. Info: {2}.", count("error"), count("warning"), count("info")),
  ];
  write(stream, [styled(all.length === 0 ? "green" : "bold", summary.join(" ")), "\n"]);
  if (baseline) write(stream, [baselineLine(baseline), "\n"]);
  if (outcomes.some(({ hasFix }) => hasFix)) {
    write(stream, [styled("dim", t("Some have a ready fix. Add --diff --unsafe-fixes to see the fixes.")), "\n"]);
  }
}

function baselineLine({ file, hidden, fixed, isWritten }: BaselineSummary): string {
  if (isWritten)
    return t("Wrote the baseline {0}. Findings recorded: {1}. Fixed entries dropped: {2}.", file, hidden, fixed);
  const counts = t("Hidden by the baseline: {0}. Its entries that are fixed: {1}.", hidden, fixed);
  return fixed === 0 ? counts : `${counts} ${t("Add --write-baseline to drop them.")}`;
}

/** Each finding with its line, and the span marked. */
export async function printFindings(stream: NodeJS.WriteStream, outcomes: LintResult[]): Promise<void> {
  const pieces: Piece[] = [];
  for (const { findings, hidden = [], text } of outcomes) {
    if (findings.length === 0) continue;
    const lines = withoutSecrets(text.split(text.includes("\r") ? /\r\n?|\n/ : "\n"), [...findings, ...hidden]);
    const hasOddWidths = findings.some(({ line, column, endLine, endColumn }) =>
      ODD_WIDTH.test(
        (lines[line - 1] ?? "").slice(
          Math.max(0, column - 1 - EXCERPT_LENGTH),
          endLine === line ? endColumn : column + EXCERPT_LENGTH,
        ),
      ),
    );
    const widthOf = hasOddWidths ? await loadWidths() : (shown: string): number => shown.length;
    for (const finding of findings) {
      pieces.push(...heading(finding), ...excerpt(lines[finding.line - 1] ?? "", finding, widthOf), "\n");
      if (pieces.length >= PIECES_PER_WRITE) write(stream, pieces.splice(0));
    }
  }
  if (pieces.length > 0) write(stream, pieces);
}

function heading({ file, line, column, severity, message, rule }: Finding): Piece[] {
  return [
    styled("bold", `${file.replaceAll("\n", "\\n")}:${line}:${column}:`),
    " ",
    styled(STYLES[severity], `${severity}:`),
    ` ${message.replace(/\s*[\r\n]\s*/g, " ")} `,
    styled("dim", `[${rule}]`),
    "\n",
  ];
}

/** Secrets are masked, because a report ends up in build logs that more people can read than the prompt. */
function withoutSecrets(lines: string[], findings: Finding[]): string[] {
  const masked = new Map<number, string[]>();
  for (const { line, column, endLine, endColumn } of findings.filter(({ rule }) => rule === "secret-in-prompt")) {
    for (let at = line; at <= endLine; at++) {
      const units = masked.get(at) ?? (lines[at - 1] ?? "").split("");
      masked.set(at, units.fill("*", at === line ? column - 1 : 0, at === endLine ? endColumn - 1 : undefined));
    }
  }
  for (const [line, units] of masked) lines[line - 1] = units.join("");
  return lines;
}

function excerpt(source: string, { line, column, endLine, endColumn, severity }: Finding, widthOf: Width): Piece[] {
  if (!/\S/.test(source)) return [];
  const start = column - 1;
  const from = wholeCharacter(source, Math.max(0, Math.min(start - CONTEXT_BEFORE, source.length - EXCERPT_LENGTH)));
  const to = wholeCharacter(source, from + EXCERPT_LENGTH);
  const end = Math.min(endLine === line ? endColumn - 1 : source.length, to);
  const show = (text: string): string => printable(text).replaceAll("\t", "  ");
  const before = (from > 0 ? "…" : "") + show(source.slice(from, start));
  const marked = show(source.slice(start, end));
  const after = show(source.slice(end, to)) + (to < source.length ? "…" : "");

  const gutter = String(line).padStart(4);
  const marks = "^".repeat(Math.max(1, widthOf(marked)));
  return [
    styled("dim", `${gutter} | `),
    `${before}${marked}${after}\n`,
    styled("dim", `${" ".repeat(gutter.length)} | `),
    " ".repeat(widthOf(before)),
    styled(STYLES[severity], marks),
    "\n",
  ];
}

/** Moves a cut out of the middle of an emoji. */
function wholeCharacter(text: string, offset: number): number {
  return /[\udc00-\udfff]/.test(text.charAt(offset)) ? offset - 1 : offset;
}

/** The library is slow to load, and most lines do not need it. */
async function loadWidths(): Promise<Width> {
  const { default: measure } = await import("string-width");
  return (text) => (ODD_WIDTH.test(text) ? measure(text) : text.length);
}
