import { t } from "@vscode/l10n";
import { readSource, sourcePath, UsageError } from "#host";

/** A prompt that need not be saved. `path` decides its format, its config, its neighbours and where its runs are kept. */
export interface Source {
  path: string;
  text: string;
}

export function sourceOf(file: string | Source): Source {
  if (typeof file === "string") return readSource(file);
  // A program in JavaScript has no types to stop it.
  if (typeof file?.path !== "string" || typeof file.text !== "string")
    throw new UsageError(t('Give the path of a prompt, or an object with its "path" and "text".'));
  return { path: sourcePath(file.path), text: file.text };
}
