// The other version of a chain: a file, or the chain as it was at a Git revision.
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { t } from "@vscode/l10n";
import type { Plan, TestSuite } from "#compiler";
import { decode, readPlan, readSource, shownPath, testsPathOf } from "#host";
import type { SourceFile } from "#language";
import { RunError } from "../engine/problem.ts";
import { parseRecording, RECORDING_LIMIT, readRecording, recordingPathOf } from "./recording.ts";
import type { Baseline } from "./suite.ts";

export function isBaselineFile(name: string): boolean {
  return statSync(name, { throwIfNoEntry: false })?.isFile() ?? false;
}

/** Absent when the revision has no such chain. Throws a `RunError`. */
export function baselineOf(name: string, { chain, file }: TestSuite): Baseline | undefined {
  if (isBaselineFile(name)) {
    const source = readSource(name);
    const recording = recordingPathOf(testsPathOf(source.path));
    return { name, plan: runnable(name, source), recording: () => readRecording(recording) };
  }
  const commit = git(chain, "rev-parse", "--verify", "--end-of-options", `${name}^{commit}`)?.toString().trim();
  if (!commit) {
    const message = t(
      '"{0}" is neither a file nor a Git revision of the repository that holds {1}.',
      name,
      shownPath(chain),
    );
    throw new RunError("usage", message);
  }
  const savedAt = (path: string): Buffer | undefined => git(path, "cat-file", "blob", `${commit}:./${basename(path)}`);
  const bytes = savedAt(chain);
  if (!bytes) return undefined;
  return {
    name,
    plan: runnable(name, { path: chain, text: decode(bytes, chain).text }),
    recording() {
      const path = recordingPathOf(file);
      const text = savedAt(path)?.toString();
      return text === undefined ? [] : parseRecording(text, `${name}:${shownPath(path)}`);
    },
  };
}

function runnable(name: string, source: SourceFile): Plan {
  const { plan, blockers, hostNeed } = readPlan(source);
  const fault = hostNeed ?? blockers[0]?.message;
  if (fault) throw new RunError("usage", t('The version "{0}" cannot run. {1}', name, fault));
  return plan;
}

/** Runs in the folder of `path`. Absent when Git refuses. */
function git(path: string, ...args: string[]): Buffer | undefined {
  try {
    return execFileSync("git", ["-C", dirname(path), ...args], { stdio: "pipe", maxBuffer: RECORDING_LIMIT });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") return undefined;
    throw new RunError("usage", t("Git was not found, so only a file can be compared with."));
  }
}
