import { t } from "@vscode/l10n";
import { messageOf, RunError } from "../engine/problem.ts";

export function writeFailure(path: string, error: unknown): RunError {
  if (error instanceof RunError) return error;
  const { code = "" } = error as NodeJS.ErrnoException;
  const message = ["ENOSPC", "EDQUOT", "EFBIG"].includes(code)
    ? t("{0} could not be written, as the disk is full. Free some space, and try again.", path)
    : t("{0} could not be written ({1}). Make the folder writable, and try again.", path, code || messageOf(error));
  return new RunError("run-file", message);
}
