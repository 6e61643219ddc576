// Each format reads its files into the one chain model, and spells fixes back. None of them touches a disk.
import type { SourceFile } from "../language/span.ts";
import { claudeSubagent } from "./agents/claude.ts";
import { promptFile, vscodeAgent } from "./agents/vscode.ts";
import { claudeCommand, procedurePart, skill } from "./commands/command.ts";
import { pluginManifest } from "./commands/manifest.ts";
import { classicCrew } from "./crew/classic.ts";
import { projectCrew } from "./crew/project.ts";
import type { Format, Neighbours } from "./format.ts";
import { roleFile } from "./role-file/index.ts";
import { testsFile } from "./tests/index.ts";

export { includedFile } from "./included.ts";
export { roleFile };

/** An ending says more than a folder does, so a role file or a prompt file among agents stays what it is. */
const FORMATS: Format[] = [
  roleFile,
  testsFile,
  promptFile,
  skill,
  vscodeAgent,
  claudeSubagent,
  claudeCommand,
  procedurePart,
  pluginManifest,
  classicCrew,
  projectCrew,
];

/** Undefined for a file that no format claims. */
export function formatOf(file: SourceFile, neighbours: Neighbours): Format | undefined {
  return FORMATS.find((format) => format.mayClaim(file.path) && format.claims(file, neighbours));
}

export function mayBeClaimed(path: string): boolean {
  return FORMATS.some((format) => format.mayClaim(path));
}

/** Whether a file that cannot be read is likely a prompt. A large `agents/data.json` of another tool is no fault. */
export function isClaimedUnread(path: string, neighbours: Neighbours): boolean {
  return FORMATS.some((format) => format.mayClaim(path) && (format.claimsUnread?.(path, neighbours) ?? true));
}
