import { t } from "@vscode/l10n";
import type { Command } from "commander";
import type { ServiceOptions } from "#runtime";
import { encodingOption } from "./encoding-option.ts";
import { interruption } from "./exit.ts";
import { addConsentOptions, addModelOptions } from "./run/commands.ts";
import { printNote } from "./terminal.ts";

export function addMcpCommand(program: Command): void {
  const command = program
    .command("mcp")
    .description(t("offer a folder's chains, and lint and check, to an MCP client"))
    .argument("[dir]", t("the folder (default: the working folder)"))
    .addOption(encodingOption())
    .action(async (dir: string | undefined, flags: ServiceOptions) =>
      (await import("../mcp/index.ts")).serve(dir, flags, { log: printNote, signal: interruption() }),
    );
  addModelOptions(command, t("the model for chains that name none"));
  addConsentOptions(command);
}
