import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import { type CodePageOptions, isUnicode } from "#host";

/** How a file that is not Unicode is read. `tell` hears which encoding was guessed. */
export function codePageOf(uri: vscode.Uri, tell: (note: string) => void): CodePageOptions {
  const setting = vscode.workspace.getConfiguration("files", uri).get("encoding", "utf8");
  return {
    encoding: isUnicode(setting) ? undefined : setting,
    onDetected(path, detected) {
      const file = vscode.workspace.asRelativePath(path);
      tell(t("{0} is not Unicode, and was read as {1}. If that is wrong, set files.encoding.", file, detected));
    },
  };
}
