import { t } from "@vscode/l10n";
import { type Command, Option } from "commander";
import { encodingOption } from "./encoding-option.ts";
import { formatOption } from "./options.ts";

export function addCompilerCommands(program: Command): void {
  program
    .command("lint")
    .description(t("find faults in prompts and agent files"))
    .argument("[path...]", t("files or folders, or - for standard input (default: the working folder)"))
    .addOption(formatOption("sarif", "github"))
    .addOption(
      new Option("--fail-on <severity>", t("the least severity that gives exit code 1"))
        .choices(["error", "warning", "info", "never"])
        .default("warning"),
    )
    .option("--fix", t("apply the fixes that keep the meaning"))
    .option("--unsafe-fixes", t("with --fix or --diff, also the fixes that reword the prompt"))
    .option("--diff", t("print the fixes as a patch, and write nothing"))
    .option("--baseline <file>", t("report only the findings that are not in this baseline"))
    .option(
      "--write-baseline [file]",
      t("record the findings as a baseline (default: the file of --baseline, else .rolechain-baseline.json)"),
    )
    .option("--stdin-filename <path>", t("the path that decides the format and config of standard input"))
    .addOption(encodingOption())
    .action(async (paths, options) => (await import("./lint.ts")).lintCommand(paths, options));

  program
    .command("explain")
    .description(t("explain a lint rule, or list them all"))
    .argument("[rule]", t("the name in brackets after a finding"))
    .action(async (rule) => (await import("./explain.ts")).explainCommand(rule));

  program
    .command("plan")
    .description(t("show the roles, inputs and handoffs that a prompt is read as"))
    .argument("<file>", t("a prompt, or - for standard input"))
    .addOption(formatOption())
    .addOption(encodingOption())
    .action(async (path, options) => (await import("./plan.ts")).planCommand(path, options));
}
