// Finds the files of tests that a command names.
import { existsSync } from "node:fs";
import { t } from "@vscode/l10n";
import { planTests } from "../compile.ts";
import { testsFile } from "../formats/tests/index.ts";
import { TESTS_ENDING, testsPathsOf } from "../formats/tests/paths.ts";
import type { TestsResult } from "../protocol.ts";
import { discover } from "./discover.ts";
import { UnreadableFile, UsageError } from "./errors.ts";
import { shownPath, sourcePath } from "./paths.ts";
import { findTargets, isFolder } from "./targets.ts";
import { Workspace } from "./workspace.ts";

/** A name may be a file of tests, its chain, a folder or a pattern. Throws `UsageError` when one gives no tests. */
export async function findTests(names: string[]): Promise<TestsResult[]> {
  const workspace = new Workspace();
  const paths = new Set<string>();
  for (const name of names) for (const path of await testsAt(name, workspace)) paths.add(path);
  return [...paths].map((path) => {
    const file = workspace.saved(path);
    if (file instanceof UnreadableFile) throw new UnreadableFile(shownPath(path), file.message);
    return planTests(file, workspace.surroundingsOf(path));
  });
}

/** As the workspace has it, saved or not. Absent when it is gone, or holds no tests of ours. */
export function readTestsAt(path: string, workspace: Workspace): TestsResult | undefined {
  const surroundings = workspace.surroundingsOf(path);
  const file = existsSync(path) && isOurs(path, workspace) ? surroundings.neighbours.read(path) : undefined;
  return file && planTests(file, surroundings);
}

async function testsAt(name: string, workspace: Workspace): Promise<string[]> {
  const path = sourcePath(name);
  const found = isFolder(path)
    ? discover(path, workspace, testsFile.mayClaim).files.filter((file) => isOurs(file, workspace))
    : (await findTargets([name], workspace)).flatMap((target) => testsFor(target.path));
  if (found.length > 0) return found;
  throw new UsageError(
    t('No tests were found for "{0}". The tests of NAME.roles.md go beside it, in NAME.tests.yaml.', shownPath(path)),
  );
}

function testsFor(path: string): string[] {
  if (TESTS_ENDING.test(path)) return [path];
  return testsPathsOf(path).filter((each) => existsSync(each));
}

/** Tests whose chain has been moved away must fail, and not drop out of a build unnoticed. */
function isOurs(path: string, workspace: Workspace): boolean {
  const file = workspace.saved(path);
  const { neighbours } = workspace.surroundingsOf(path);
  if (file instanceof UnreadableFile) return testsFile.claimsUnread?.(path, neighbours) ?? false;
  return testsFile.claims(file, neighbours) || existsSync(path.replace(TESTS_ENDING, ".recording.yaml"));
}
