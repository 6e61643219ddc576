import { t } from "@vscode/l10n";

/** A file that gives no text. The message names the cause and the next step, and leaves the path to whoever shows it. */
export class UnreadableFile extends Error {
  constructor(
    readonly path: string,
    message: string,
  ) {
    super(message);
  }
}

/** Why the file system refused, as a person would want to hear it. */
export function explainRefusal(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  switch (code) {
    case "ENOENT":
    case "ENOTDIR":
      return t("There is no such file, or it is a link to a file that is gone. Check the path.");
    case "ELOOP":
      return t("This symbolic link leads back to itself. Point it at a real file, or remove it.");
    case "EACCES":
    case "EPERM":
    case "EROFS":
      return t("Permission was denied. Check the permissions of the file and of its folder.");
    case "ENOSPC":
    case "EDQUOT":
      return t("The disk is full. Free some space and try again.");
    default:
      return t("The file system refused: {0}", message);
  }
}

/** What was asked cannot be done as it was asked. The message says why, and is shown as it is. */
export class UsageError extends Error {}
