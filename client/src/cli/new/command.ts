import { t } from "@vscode/l10n";
import { type Command, Option } from "commander";
import { encodingOption } from "../encoding-option.ts";
import { addModelOptions } from "../run/commands.ts";
import type { NewFlags } from "./types.ts";

export function addNewCommand(program: Command): void {
  const command = program
    .command("new")
    .description(t("start a chain from an example, or have a model draft one"))
    .argument("[path]", t("the new file, or its folder (default: the working folder)"))
    .addOption(new Option("--example <name>", t("copy this example, such as refund or ru/refund")).conflicts("task"))
    .option("--task <text>", t("what the chain is to do; @FILE reads a file"))
    .addOption(encodingOption())
    .action(async (path: string | undefined, flags: NewFlags) => (await import("./new.ts")).newCommand(path, flags));
  addModelOptions(command, t("the model that drafts the chain"));
}
