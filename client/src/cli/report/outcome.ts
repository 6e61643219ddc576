import { relativePath } from "../../../../server/src/host/paths.ts";
import { UNREADABLE_FILE } from "../../../../server/src/lint/legibility.ts";
import type { Finding } from "../../../../server/src/protocol.ts";

/** What linting one file gave. */
export interface Outcome {
  text: string;
  findings: Finding[];
  /** Those that the baseline holds. */
  hidden?: Finding[];
  /** It is known to have a finding that `--fix --unsafe-fixes` would mend. */
  hasFix?: boolean;
}

/** What a baseline did to the report. */
export interface BaselineSummary {
  file: string;
  /** The findings that it holds, and that were left out. */
  hidden: number;
  /** The findings that it held, and that are gone. */
  fixed: number;
  isWritten: boolean;
}

/** A path as reports give it: from the working folder, with forward slashes. */
export function shownPath(path: string): string {
  return relativePath(process.cwd(), path) || ".";
}

export function refusal({ path, message }: { path: string; message: string }): Outcome {
  const place = { line: 1, column: 1, endLine: 1, endColumn: 1 };
  return {
    text: "",
    findings: [{ file: shownPath(path), rule: UNREADABLE_FILE, severity: "error", message, ...place }],
  };
}
