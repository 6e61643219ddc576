import type { SourceFile } from "../language/span.ts";
import { analyse, type Fault, toFindings } from "../lint/analyse.ts";
import { unattendedFix } from "../lint/fixes.ts";
import { crashMessage, UNREADABLE_FILE } from "../lint/legibility.ts";
import type { Finding } from "../protocol.ts";
import { UnreadableFile } from "./errors.ts";
import { shownPath } from "./paths.ts";
import type { Workspace } from "./workspace.ts";

/** What linting one file gave. */
export interface LintResult {
  text: string;
  findings: Finding[];
  /** Those that the baseline holds. */
  hidden?: Finding[];
  /** It is known to have a finding that `--fix --unsafe-fixes` would mend. */
  hasFix?: boolean;
}

interface Sifter {
  sift(file: SourceFile, faults: Fault[]): { fresh: Fault[]; known: Fault[] };
}

/** Working out a fix costs more than finding its fault, so only this many of a file are tried for the hint. */
const MOST_TRIED = 10;

export function lintTarget(
  target: SourceFile | UnreadableFile,
  workspace: Workspace,
  wantsHint = false,
  baseline?: Sifter,
): LintResult {
  if (target instanceof UnreadableFile) return refusal(target);
  try {
    const file = shownPath(target.path);
    const analysis = analyse(target, workspace.surroundingsOf(target.path));
    const { fresh, known } = baseline?.sift(target, analysis.faults) ?? { fresh: analysis.faults, known: [] };
    const findings = toFindings(target, fresh).map((finding) => ({ ...finding, file }));
    const hasFix = wantsHint && fresh.slice(0, MOST_TRIED).some((fault) => unattendedFix(analysis, fault, true));
    return { text: target.text, findings, hidden: toFindings(target, known), hasFix };
  } catch (error) {
    return refusal({ path: target.path, message: crashMessage(error) });
  }
}

function refusal({ path, message }: { path: string; message: string }): LintResult {
  const place = { line: 1, column: 1, endLine: 1, endColumn: 1 };
  return {
    text: "",
    findings: [{ file: shownPath(path), rule: UNREADABLE_FILE, severity: "error", message, ...place }],
  };
}
