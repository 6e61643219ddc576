import { t } from "@vscode/l10n";
import type { Command } from "commander";
import { addConsentOptions, addModelOptions, type ServiceFlags } from "../run/commands.ts";

export function addMcpCommand(program: Command): void {
  const command = program
    .command("mcp")
    .description(t("offer a folder's chains, and lint and check, to an MCP client"))
    .argument("[dir]", t("the folder (default: the working folder)"))
    .action(async (dir: string | undefined, flags: ServiceFlags) => (await import("./serve.ts")).serve(dir, flags));
  addModelOptions(command, t("the model for chains that name none"));
  addConsentOptions(command);
}
