// A service's address and key come from the options, the file that they name and the environment, and from nowhere else.
import { t } from "@vscode/l10n";
import { playedByWorkers } from "../binding.ts";
import type { Provider, ProviderName } from "../engine/model.ts";
import { RunError } from "../engine/problem.ts";
import { connectProvider } from "../providers/index.ts";
import { accessTo } from "./keys.ts";
import type { ServiceOptions } from "./options.ts";

export async function connectFromEnvironment(name: ProviderName, options: ServiceOptions): Promise<Provider> {
  if (name === "paste") return connectProvider({ name });
  if (name === "temporal") throw playedByWorkers();
  if (name === "vscode") {
    throw new RunError("usage", t("This run uses the editor's models. Resume it in the editor, or add --provider."));
  }
  return connectProvider({ name, ...accessTo(name, options), timeout: options.timeout });
}

/** The problem's message, and how its next step is spelled at the command line. */
export function explainProblem(
  { code, message }: { code: string; message: string },
  provider: ProviderName = "anthropic",
): string {
  // The key and the model are a worker's.
  if (provider === "temporal" && (code.endsWith("-key") || code === "unknown-model")) return message;
  const variable = `${provider.toUpperCase()}_API_KEY`;
  const hints: Record<string, string> = {
    "missing-key": t(
      "The key is read from {0}, in the environment or in the file after --keys-file. Add --provider paste to use any chat, or --provider openai --base-url URL to use a local server.",
      variable,
    ),
    "bad-key": t("The key is read from {0}, in the environment or in the file after --keys-file.", variable),
    "missing-input": t("Give each as --input NAME=VALUE or --input NAME=@FILE."),
    "other-address": t("Add --base-url URL, with the run's own address or the one to move it to."),
    "missing-column": t("Name an input's column with --column INPUT=HEADER, or give all rows one value with --input."),
    "not-recorded": t("Run the tests without --replay to record them."),
    "no-consent": t("Agree with --allow-server NAME or --allow-agent URL."),
    "unknown-model": t("A model is named with --model."),
    "unknown-run": t("`rolechain runs` lists the runs, and --dir names another project."),
  };
  return [message, hints[code]].filter(Boolean).join("\n");
}
