import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";
import { commandExample } from "./examples.ts";

export const missingFile: Rule = {
  id: "missing-file",
  severity: "error",
  docs: () => ({
    summary: t(
      "A file that a prompt is sent to, or a path in a manifest, is not there; or a manifest leaves an agent out.",
    ),
    why: t(
      "The model goes on without the instructions or the script, and a plugin with a bad path does not load. A path that the prompt writes, gives as an example or allows to be absent is not reported, nor is one in the project that the prompt will be used in.",
    ),
    fix: t("Writes the path of the nearest file, or adds the agent to the manifest."),
  }),
  example: commandExample("Then follow @./checks.md", "Then follow @./send-invoice.md"),
};
