import { t } from "@vscode/l10n";
import { type Command, Option } from "commander";
import { UsageError } from "#host";
import { encodingOption } from "../encoding-option.ts";
import { formatOption } from "../options.ts";
import type { ResumeFlags, RunFlags, RunsFlags } from "./flags.ts";

const DECISIONS = ["approve", "reject", "answer", "edit", "from"];

export function addRunCommands(program: Command): void {
  const run = program
    .command("run")
    .description(t("run a chain, and print its answer"))
    .argument("<file>", t("the prompt"))
    .option("--dry-run", t("print the plan of the run, and send nothing"))
    .action(async (file: string, flags: RunFlags) => (await import("./run.ts")).runCommand(file, flags));
  addPlayOptions(run);
  addTableOptions(run);

  const resume = program
    .command("resume")
    .description(t("go on with a run, decide its gate, or rerun it from a role"))
    .argument("<id>", t("the run"))
    .option("--gate <id>", t("the gate to decide, when several are open"))
    .addOption(new Option("--approve", t("approve what waits")).conflicts(["reject", "answer", "edit", "from"]))
    .option("--always", t("with --approve: let this tool run unasked from now on"))
    .addOption(new Option("--reject", t("reject what waits")).conflicts(["answer", "edit", "from"]))
    .addOption(
      new Option("--end", t("end the run, at any gate")).conflicts([
        "approve",
        "reject",
        "restore",
        "retry",
        "answer",
        "edit",
        "from",
      ]),
    )
    .addOption(
      new Option("--answer <text>", t("an answer or a chat's reply; @FILE reads a file, @- standard input")).conflicts([
        "edit",
        "from",
      ]),
    )
    .addOption(
      new Option("--restore", t("put back the values that the role changed or lost")).conflicts([
        "retry",
        ...DECISIONS,
      ]),
    )
    .addOption(new Option("--retry", t("ask the role again, and tell it its faults")).conflicts(DECISIONS))
    .option("--edit <file>", t("replace the handoff with this file's JSON, `Field: value` lines or text"))
    .addOption(new Option("--from <role>", t("rerun from this role, under a new id")).conflicts("gate"))
    .option("--note <text>", t("with --from or --retry: a note for that role"))
    .addOption(dirOption())
    .action(async (id: string, flags: ResumeFlags) => (await import("./resume.ts")).resumeCommand(id, flags));
  addPlayOptions(resume);

  program
    .command("runs")
    .description(t("list the runs, or show or delete one"))
    .argument("[id]", t("the run"))
    .option("--delete", t("delete the run, with all that it remembers"))
    .option("--limit <n>", t("list only so many of the newest; 50 by default, and all in JSON"))
    .addOption(new Option("--all", t("list them all")).conflicts("limit"))
    .addOption(dirOption())
    .addOption(formatOption())
    .action(async (id: string | undefined, flags: RunsFlags) => (await import("./runs.ts")).runsCommand(id, flags));
}

function addTableOptions(command: Command): void {
  command
    .option("--each <table>", t("run once for each row of a CSV, TSV, xlsx or JSON Lines, or each file of a folder"))
    .option("--out <file>", t("with --each: the result, as .csv, .tsv, .xlsx or .jsonl"))
    .option("--column <input=header>", t("with --each: the column for an input of another name"), each)
    .option("--sheet <name>", t("with --each: the sheet of an xlsx"))
    .option("--concurrency <n>", t("with --each: how many rows run at once; 4 by default, and 64 on Temporal"))
    .option("--budget <amount>", t("with --each: the most for the whole table, in dollars (5) or tokens (200k)"))
    .option("--fresh", t("with --each: run every row again, whatever is saved"));
}

function addPlayOptions(command: Command): void {
  command.option("--input <name=value>", t("an input; NAME=@FILE reads a file, NAME=@- standard input"), each);
  addModelOptions(command, t("the model, in place of the chain's"));
  command.addOption(
    new Option("--mode <mode>", t("a request for each role, or one for all")).choices(["chain", "single"]),
  );
  addConsentOptions(command);
  addTemporalOptions(command, t("have it played by the workers of this Temporal server"));
  command.addOption(encodingOption()).addOption(formatOption());
}

export function addModelOptions(command: Command, modelHelp: string): void {
  command
    .addOption(new Option("--provider <name>", t("the model service")).choices(["anthropic", "openai", "paste"]))
    .option("--model <name>", modelHelp)
    .option("--base-url <url>", t("the address of the model service"))
    .option("--keys-file <file>", t("read the service's key and address from this dotenv file"))
    .option("--timeout <seconds>", t("how long the service may send nothing (default: 240)"), seconds);
}

function seconds(value: string): number {
  if (Number(value) > 0) return Number(value);
  throw new UsageError(t('--timeout cannot be "{0}". Give a number of seconds, such as 600.', value));
}

export function addConsentOptions(command: Command): void {
  command
    .option("--allow-server <name>", t("agree, for this command only, to use this MCP server"), each)
    .option("--allow-agent <url>", t("agree, for this command only, to use this remote agent"), each)
    .option("--allow-tool <server/tool>", t("let a tool that is set to `allow` run unasked"), each)
    .option("--waive-untrusted <server/tool>", t("the same, even after the role has read untrusted text"), each);
}

export function addTemporalOptions(command: Command, help: string): void {
  command
    .option("--temporal [address]", help)
    .option("--task-queue <name>", t("on Temporal: the workers' task queue; `rolechain` by default"));
}

function each(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function dirOption(): Option {
  return new Option("--dir <folder>", t("the project that holds the runs, when it is not the working folder's"));
}
