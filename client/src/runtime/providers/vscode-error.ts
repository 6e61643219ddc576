import { t } from "@vscode/l10n";
import { messageOf, RunError } from "../engine/problem.ts";

/** The editor's own errors have a `code`, and those of Copilot only a `name`. */
export function editorError(error: unknown): RunError {
  if (error instanceof RunError) return error;
  const detail = messageOf(error);
  const { code, name, cause } = Object(error);
  const is = (kind: string): boolean => [code, name, cause?.name].includes(kind);
  if (is("NoPermissions")) {
    const message = t(
      "The editor has not let Rolechain use its models ({0}). Resume, and allow it when asked.",
      detail,
    );
    return new RunError("bad-key", message);
  }
  if (is("ChatRateLimited")) {
    const message = t("The editor's model has hit its rate limit ({0}). Wait a little, and resume.", detail);
    return new RunError("rate-limit", message, {});
  }
  if (is("Blocked") || is("ChatQuotaExceeded")) {
    const message = t("The editor blocked the request ({0}). Wait until its quota allows, and resume.", detail);
    return new RunError("rate-limit", message);
  }
  const message = t("The editor's model failed ({0}). Resume to try again, or choose another model.", detail);
  return new RunError("connection", message);
}
