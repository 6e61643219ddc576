import { t } from "@vscode/l10n";
import { Option } from "commander";

/** `--format`, with `text` as its default. */
export function formatOption(...others: string[]): Option {
  return new Option("--format <format>", t("how to print the result"))
    .choices(["text", "json", ...others])
    .default("text");
}
