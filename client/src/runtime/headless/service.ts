// The command takes a service's address and key from its flags and the environment, and from nowhere else.
import { t } from "@vscode/l10n";
import { UsageError } from "#host";
import { type Problem, type Provider, type ProviderName, RunError } from "../engine/index.ts";
import { connectProvider } from "../providers/index.ts";
import type { ServiceOptions } from "./options.ts";

export async function connectFromEnvironment(name: ProviderName, { baseUrl }: ServiceOptions): Promise<Provider> {
  if (name === "paste") return connectProvider({ name });
  if (name === "vscode") {
    throw new RunError("usage", t("This run uses the editor's models. Resume it in the editor, or add --provider."));
  }
  const prefix = name.toUpperCase();
  return connectProvider({
    name,
    apiKey: process.env[`${prefix}_API_KEY`],
    baseUrl: baseUrl ?? process.env[`${prefix}_BASE_URL`],
  });
}

/** The problem's message, and how its next step is spelled at the command line. */
export function explainProblem({ code, message }: Problem, provider: ProviderName = "anthropic"): string {
  const variable = `${provider.toUpperCase()}_API_KEY`;
  const hints: Partial<Record<Problem["code"], string>> = {
    "missing-key": t(
      "The key is read from {0}. Add --provider paste to use any chat, or --provider openai --base-url URL to use a local server.",
      variable,
    ),
    "bad-key": t("The key is read from {0}.", variable),
    "missing-input": t("Give each as --input NAME=VALUE or --input NAME=@FILE."),
    "unknown-model": t("A model is named with --model."),
    "unknown-run": t("`rolechain runs` lists the runs, and --dir names another project."),
  };
  return [message, hints[code]].filter(Boolean).join("\n");
}

/** A call that the engine turned down started nothing, so it counts as wrong usage. */
export async function asUsage<Result>(work: () => Promise<Result>, provider?: ProviderName): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof RunError ? new UsageError(explainProblem(error, provider)) : error;
  }
}
