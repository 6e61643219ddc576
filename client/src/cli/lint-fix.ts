import { setImmediate } from "node:timers/promises";
import { t } from "@vscode/l10n";
import { crashMessage, fixFile } from "#compiler";
import {
  encode,
  explainRefusal,
  type LintTarget,
  replaceFile,
  type SavedFile,
  shownPath,
  UnreadableFile,
  unencodableIn,
  type Workspace,
} from "#host";
import { interruption } from "./exit.ts";
import { patchBytes, patchOf } from "./report/patch.ts";
import { printData, printNote } from "./terminal.ts";

export interface Mending {
  /** As they stand afterwards. */
  targets: LintTarget[];
  /** The fixes that took effect. Absent for a patch. */
  count?: number;
  hasFailed: boolean;
  isInterrupted: boolean;
}

interface MendOptions {
  destination: "file" | "output" | "patch";
  unsafe: boolean;
}

export async function mendTargets(
  targets: LintTarget[],
  workspace: Workspace,
  { destination, unsafe }: MendOptions,
): Promise<Mending> {
  const writing = new AbortController();
  const interrupt = interruption(writing.signal);
  const mended: LintTarget[] = [];
  let count = 0;
  let hasFailed = false;

  function mend(listed: SavedFile): LintTarget {
    // Read afresh: it may have been edited meanwhile, or fixed already by way of a link.
    if (destination === "file") workspace.recheck(listed.path);
    const file = destination === "file" ? workspace.saved(listed.path) : listed;
    if (file instanceof UnreadableFile) return file;
    const fixed = fixFile(file, workspace.surroundingsOf(file.path), { unsafe });
    const { text } = fixed.analysis.file;
    const unencodable = unencodableIn(text, file.encoding);
    if (unencodable !== undefined) return refuse(file, unencodable);
    if (destination === "output") printData(text, encode(text, file.encoding));
    if (text === file.text) return file;
    if (destination === "patch") {
      const patch = patchOf(file, text);
      printData(patch, patchBytes(patch, file.encoding));
      return file;
    }
    if (destination === "file" && !save(file, text)) return file;
    count += fixed.count;
    return { ...file, text };
  }

  function refuse(file: SavedFile, character: string): LintTarget {
    printNote(
      t(
        '{0} is left as it was: a fix needs "{1}", which {2} cannot hold. Save the file as UTF-8.',
        shownPath(file.path),
        character,
        file.encoding.name,
      ),
    );
    if (destination === "output") printData(file.text, encode(file.text, file.encoding));
    hasFailed = true;
    return file;
  }

  function save({ path, encoding }: SavedFile, text: string): boolean {
    try {
      replaceFile(path, encode(text, encoding));
      workspace.forget(path);
      return true;
    } catch (error) {
      printNote(t("{0} could not be written, and is left as it was. {1}", shownPath(path), explainRefusal(error)));
      hasFailed = true;
      return false;
    }
  }

  for (const target of targets) {
    try {
      mended.push(target instanceof UnreadableFile ? target : mend(target));
    } catch (error) {
      mended.push(new UnreadableFile(target.path, crashMessage(error)));
    }
    // Ctrl-C is heard only here, between two files.
    await setImmediate();
    if (interrupt.aborted) break;
  }
  // From here on nothing is written, so Ctrl-C may end the process at any point.
  writing.abort();
  return {
    targets: mended,
    count: destination === "patch" ? undefined : count,
    // With no text on standard output, a caller that took exit code 1 for success would empty its file.
    hasFailed: hasFailed || (destination === "output" && mended.some((target) => target instanceof UnreadableFile)),
    isInterrupted: interrupt.aborted,
  };
}
