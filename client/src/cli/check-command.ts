import { t } from "@vscode/l10n";
import type { Command } from "commander";
import { encodingOption } from "./encoding-option.ts";
import { formatOption } from "./options.ts";

export function addCheckCommand(program: Command): void {
  program
    .command("check")
    .description(t("find values that a handoff changed, lost or invented"))
    .argument("<file>", t('JSON lines of "task", "inputs", "keep" and "output", or - for standard input'))
    .addOption(formatOption())
    .addOption(encodingOption())
    .action(async (file, options) => (await import("./check.ts")).checkCommand(file, options));
}
