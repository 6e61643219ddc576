import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import { RunError } from "#runtime";

/** The chat's reply to `message`, as `pasted` or from the clipboard. Throws a `RunError` when the person has not copied one. */
export async function copiedReply(message: string, pasted = ""): Promise<string> {
  const text = pasted || (await vscode.env.clipboard.readText());
  const bare = (copied: string): string => copied.replace(/\s+/g, "");
  if (bare(text) === "") throw new RunError("usage", t("The clipboard is empty. Copy the chat's reply first."));
  if (bare(text) === bare(message)) {
    throw new RunError(
      "usage",
      t("The clipboard still holds the message. Send it in a chat, then copy the chat's reply."),
    );
  }
  return text;
}
