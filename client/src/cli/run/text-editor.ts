// A long text is changed in the person's own editor, and not typed again.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { t } from "@vscode/l10n";
import { messageOf, quoted } from "#runtime";
import { printNote } from "../terminal.ts";

/** Absent when no editor is set, or it fails. */
export function editedInEditor(text: string): string | undefined {
  const editor = process.env.VISUAL || process.env.EDITOR;
  if (!editor) return undefined;
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), "rolechain-"));
    const path = join(folder, "result.md");
    writeFileSync(path, `${text}\n`);
    // The variable may hold arguments (`code --wait`), and standard output may be a pipe that waits for the answer.
    const { status } = spawnSync(`${editor} ${quoted(path)}`, { shell: true, stdio: [0, 2, 2] });
    if (status !== 0) throw new Error(t("exit code {0}", String(status)));
    return readFileSync(path, "utf8");
  } catch (error) {
    printNote(t("{0} gave no text ({1}).", editor, messageOf(error)));
    return undefined;
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}
