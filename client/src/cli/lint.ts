import { t } from "@vscode/l10n";
import { isAtLeast, type Severity } from "#compiler";
import { findTargets, inputTarget, type LintResult, lintTarget, UsageError, Workspace } from "#host";
import { EXIT } from "./exit.ts";
import type { BaselineOptions } from "./lint-baseline-options.ts";
import type { Mending } from "./lint-fix.ts";
import { printReport } from "./report/text.ts";
import { write } from "./terminal.ts";

export interface LintOptions extends BaselineOptions {
  format: "text" | "json" | "sarif" | "github";
  failOn: Severity | "never";
  fix?: boolean;
  unsafeFixes?: boolean;
  diff?: boolean;
  stdinFilename?: string;
}

export async function lintCommand(named: string[], options: LintOptions): Promise<void> {
  const isPiped = named.includes("-") || options.stdinFilename !== undefined;
  checkUsage(named, options, isPiped);
  // Opened first, so that a bad baseline stops the command before any file is fixed.
  const { baseline, paths } =
    (options.baseline ?? options.writeBaseline) === undefined
      ? { baseline: undefined, paths: named }
      : (await import("./lint-baseline-options.ts")).openBaseline(named, options);
  const places = paths.length > 0 ? paths : ["."];
  const workspace = new Workspace();
  const targets = isPiped
    ? [await inputTarget(options.stdinFilename ?? "stdin", workspace)]
    : await findTargets(places, workspace);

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
  const outcomes: LintResult[] = [];
  let wantsHint = options.format === "text" && !options.unsafeFixes;
  for (const target of mending?.targets ?? targets) {
    const outcome = lintTarget(target, workspace, wantsHint, baseline);
    outcomes.push(outcome);
    wantsHint &&= !outcome.hasFix;
  }
  const summary = baseline?.finish(isPiped ? [] : places);
  // When standard output carries a patch or the fixed text, the findings make way for it.
  const stream = options.diff || (isPiped && options.fix) ? process.stderr : process.stdout;
  if (options.format === "text") await printReport(stream, outcomes, mending?.count, summary);
  else write(stream, [(await import("./report/machine.ts")).machineReport(options.format, outcomes, summary)]);

  const { failOn } = options;
  const fails =
    failOn !== "never" && outcomes.some(({ findings }) => findings.some(({ severity }) => isAtLeast(severity, failOn)));
  process.exitCode = mending?.hasFailed ? EXIT.usage : fails ? EXIT.failed : EXIT.ok;
}

function checkUsage(paths: string[], { fix, diff, unsafeFixes, writeBaseline }: LintOptions, isPiped: boolean): void {
  if (unsafeFixes && !fix && !diff) throw new UsageError(t("--unsafe-fixes does nothing alone. Add --fix or --diff."));
  if (isPiped && paths.some((path) => path !== "-")) {
    throw new UsageError(t("Standard input cannot be linted together with files. Give one or the other."));
  }
  if (writeBaseline !== undefined && (diff || isPiped || writeBaseline === "-")) {
    throw new UsageError(
      t("--write-baseline records saved files in a file. Use it without --diff and standard input."),
    );
  }
}
