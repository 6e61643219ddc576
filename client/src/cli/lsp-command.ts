import { t } from "@vscode/l10n";
import { type Command, Option } from "commander";

export function addLspCommand(program: Command): void {
  program
    .command("lsp")
    .description(t("start the language server, for any editor"))
    .option("--stdio", t("talk over standard input and output (the default)"))
    // Some editors add this by themselves, and the server's library reads it.
    .addOption(new Option("--clientProcessId <id>").hideHelp())
    .action(async () => (await import("./lsp.ts")).serve());
}
