import { t } from "@vscode/l10n";
import { UnreadableFile } from "../../../server/src/host/errors.ts";
import { Workspace } from "../../../server/src/host/workspace.ts";
import { analyse, isAtLeast, toFindings } from "../../../server/src/lint/analyse.ts";
import { unattendedFix } from "../../../server/src/lint/fixes.ts";
import { crashMessage } from "../../../server/src/lint/legibility.ts";
import type { Severity } from "../../../server/src/protocol.ts";
import { EXIT, UsageError } from "./exit.ts";
import type { Mending } from "./lint-fix.ts";
import { findTargets, inputTarget, type Target } from "./lint-targets.ts";
import { type Outcome, refusal, shownPath } from "./report/outcome.ts";
import { printReport } from "./report/text.ts";
import { write } from "./terminal.ts";

export interface LintOptions {
  format: "text" | "json" | "sarif" | "github";
  failOn: Severity | "never";
  fix?: boolean;
  unsafeFixes?: boolean;
  diff?: boolean;
  stdinFilename?: string;
}

/** Working out a fix costs more than finding its fault, so only this many of a file are tried for the hint. */
const MOST_TRIED = 10;

export async function lintCommand(paths: string[], options: LintOptions): Promise<void> {
  const isPiped = paths.includes("-") || options.stdinFilename !== undefined;
  checkUsage(paths, options, isPiped);
  const workspace = new Workspace();
  const targets = isPiped
    ? [await inputTarget(options.stdinFilename ?? "stdin", workspace)]
    : await findTargets(paths.length > 0 ? paths : ["."], workspace);

  let mending: Mending | undefined;
  if (options.fix || options.diff) {
    const { mendTargets } = await import("./lint-fix.ts");
    const destination = options.diff ? "patch" : isPiped ? "output" : "file";
    mending = await mendTargets(targets, workspace, { destination, unsafe: options.unsafeFixes === true });
  }
  if (mending?.isInterrupted) {
    process.exitCode = EXIT.interrupted;
    return;
  }

  // Linted only now, because a fix in one file may change the findings of another.
  const outcomes: Outcome[] = [];
  let wantsHint = options.format === "text" && !options.unsafeFixes;
  for (const target of mending?.targets ?? targets) {
    const outcome = lintTarget(target, workspace, wantsHint);
    outcomes.push(outcome);
    wantsHint &&= !outcome.hasFix;
  }
  // When standard output carries a patch or the fixed text, the findings make way for it.
  const stream = options.diff || (isPiped && options.fix) ? process.stderr : process.stdout;
  if (options.format === "text") await printReport(stream, outcomes, mending?.count);
  else write(stream, [(await import("./report/machine.ts")).machineReport(options.format, outcomes)]);

  const { failOn } = options;
  const fails =
    failOn !== "never" && outcomes.some(({ findings }) => findings.some(({ severity }) => isAtLeast(severity, failOn)));
  process.exitCode = mending?.hasFailed ? EXIT.usage : fails ? EXIT.failed : EXIT.ok;
}

function checkUsage(paths: string[], { fix, diff, unsafeFixes }: LintOptions, isPiped: boolean): void {
  if (unsafeFixes && !fix && !diff) throw new UsageError(t("--unsafe-fixes does nothing alone. Add --fix or --diff."));
  if (isPiped && paths.some((path) => path !== "-")) {
    throw new UsageError(t("Standard input cannot be linted together with files. Give one or the other."));
  }
}

export function lintTarget(target: Target, workspace: Workspace, wantsHint = false): Outcome {
  if (target instanceof UnreadableFile) return refusal(target);
  try {
    const file = shownPath(target.path);
    const analysis = analyse(target, workspace.surroundingsOf(target.path));
    const findings = toFindings(target, analysis.faults).map((finding) => ({ ...finding, file }));
    const hasFix =
      wantsHint && analysis.faults.slice(0, MOST_TRIED).some((fault) => unattendedFix(analysis, fault, true));
    return { text: target.text, findings, hasFix };
  } catch (error) {
    return refusal({ path: target.path, message: crashMessage(error) });
  }
}
