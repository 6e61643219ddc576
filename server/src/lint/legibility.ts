import { t } from "@vscode/l10n";

/** The one rule that neither config nor a comment can silence: a file that was not read must never look clean. */
export const UNREADABLE_FILE = "unreadable-file";

export const MAX_FILE_SIZE = 4 * 1024 * 1024;

export function tooLargeMessage(): string {
  return t("This file is over the limit of 4 MB. Split it, or move its data to an input.");
}

/** Why a text cannot be linted. An editor hands over whatever it has opened, however it decoded it. */
export function whyIllegible(text: string): string | undefined {
  if (text.length > MAX_FILE_SIZE) return tooLargeMessage();
  if (!text.includes("\0") && !text.includes("\ufffd")) return undefined;
  const garbled = text.length - text.replace(/[\0\ufffd]+/g, "").length;
  if (garbled * 10 <= text.length) return undefined;
  return t("This text is garbled. Reopen the file in its own encoding, such as Windows-1251, and save it as UTF-8.");
}

/** A fault of our own in one file must neither stop the others nor let that file pass. */
export function crashMessage(error: unknown): string {
  return t("Rolechain failed on this file, so it was not checked. Please report this: {0}", String(error));
}
