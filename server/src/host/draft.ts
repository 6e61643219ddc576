// One file whose text is handed in, read with the config and the neighbours that its path has on the disk.
import { plan } from "../compile.ts";
import type { SourceFile } from "../language/span.ts";
import type { PlanResult } from "../protocol.ts";
import { shownPath } from "./paths.ts";
import { requireValidConfigs } from "./targets.ts";
import { Workspace } from "./workspace.ts";

/** Throws `UsageError` when the file's config is faulty. */
export function workspaceWith({ path, text }: SourceFile): Workspace {
  const workspace = new Workspace();
  requireValidConfigs([workspace.configAbove(path)]);
  workspace.setUnsaved(path, text);
  return workspace;
}

export function readPlan(file: SourceFile): PlanResult {
  const planned = plan(file, workspaceWith(file).surroundingsOf(file.path));
  return { ...planned, blockers: planned.blockers.map((finding) => ({ ...finding, file: shownPath(finding.file) })) };
}
