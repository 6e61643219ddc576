import type { Finding } from "#compiler";
import { findTargets, lintTarget, Workspace, workspaceWith } from "#host";
import { withPublicErrors } from "./errors.ts";
import { type Source, sourceOf } from "./source.ts";

export interface LintReport {
  /** How many files were read. */
  files: number;
  findings: Finding[];
}

/** Lints files, folders and patterns, or one text. A finding is no error: it is in the report. */
export function lint(what: string | string[] | Source = "."): Promise<LintReport> {
  return withPublicErrors(async () => {
    if (typeof what !== "string" && !Array.isArray(what)) {
      const source = sourceOf(what);
      return { files: 1, findings: lintTarget(source, workspaceWith(source)).findings };
    }
    const workspace = new Workspace();
    // A list that was filtered down to nothing does not mean the working folder.
    const targets = what.length === 0 ? [] : await findTargets([what].flat(), workspace);
    return { files: targets.length, findings: targets.flatMap((target) => lintTarget(target, workspace).findings) };
  });
}
