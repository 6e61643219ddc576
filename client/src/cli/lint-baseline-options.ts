// Which file `--baseline` and `--write-baseline` mean.
import { basename } from "node:path";
import { t } from "@vscode/l10n";
import { mayBeClaimed } from "#compiler";
import { CONFIG_NAME, isFolder, sourcePath, UsageError } from "#host";
import { Baseline } from "./lint-baseline.ts";
import { notABaseline, readBaseline } from "./lint-baseline-file.ts";

export interface BaselineOptions {
  baseline?: string;
  writeBaseline?: string | true;
}

const DEFAULT_NAME = ".rolechain-baseline.json";

/** The argument of `--write-baseline` is taken for a path to lint when it cannot name the baseline. */
export function openBaseline(
  named: string[],
  { baseline, writeBaseline }: BaselineOptions,
): { baseline: Baseline; paths: string[] } {
  const word = typeof writeBaseline === "string" ? writeBaseline : undefined;
  if (word === "" || baseline === "") throw new UsageError(t("The name of the baseline is empty. Name a file."));
  const isSecond = word !== undefined && baseline !== undefined && sourcePath(word) !== sourcePath(baseline);
  if (isSecond && /\.json$/i.test(word) && !mayBeClaimed(sourcePath(word))) {
    throw new UsageError(t("--baseline and --write-baseline name two files. Name one."));
  }
  const isToLint = word !== undefined && (isSecond || isFolder(word) || word.includes("*"));
  const path = sourcePath(baseline ?? (isToLint ? undefined : word) ?? DEFAULT_NAME);
  const isToBeWritten = writeBaseline !== undefined;
  const entries = readBaseline(path, isToBeWritten);
  // A mistyped name of a prompt must not become a baseline either.
  if (isToBeWritten && entries.size === 0 && isNameOfSource(path)) throw notABaseline(path);
  return { baseline: new Baseline(path, entries, isToBeWritten), paths: isToLint ? [...named, word] : named };
}

function isNameOfSource(path: string): boolean {
  return /\.md$/i.test(path) || basename(path) === CONFIG_NAME || mayBeClaimed(path);
}
