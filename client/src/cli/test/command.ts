import { t } from "@vscode/l10n";
import { type Command, Option } from "commander";
import { UsageError } from "#host";
import { encodingOption } from "../encoding-option.ts";
import { formatOption } from "../options.ts";
import { addConsentOptions, addModelOptions } from "../run/commands.ts";
import type { TestFlags } from "./flags.ts";

export function addTestCommand(program: Command): void {
  const test = program
    .command("test")
    .description(t("run the cases in NAME.tests.yaml, and record the replies"))
    .argument("[paths...]", t("tests, their chains or folders; the working folder by default"))
    .option("--replay", t("play the recorded replies, with no model"))
    .option("--repeat <n>", t("run each case so many times, and give its pass rate"), count("--repeat", 1000))
    .option("--against <ref-or-file>", t("compare with the chain at this Git revision, or in this file"))
    .option("--case <text>", t("run only the cases whose names hold this text"))
    .addOption(new Option("--no-record", t("leave the recording as it is")))
    .option("--concurrency <n>", t("how many runs go at once; 4 by default"), count("--concurrency", 256))
    .action(async (paths: string[], flags: TestFlags) => (await import("./test.ts")).testCommand(paths, flags));
  addModelOptions(test, t("the model, in place of the chain's"));
  addConsentOptions(test);
  test.addOption(encodingOption()).addOption(formatOption("junit"));
}

function count(flag: string, most: number): (value: string) => number {
  return (value) => {
    if (/^[1-9]\d*$/.test(value) && Number(value) <= most) return Number(value);
    throw new UsageError(t('{0} cannot be "{1}". Give a whole number from 1 to {2}.', flag, value, most));
  };
}
