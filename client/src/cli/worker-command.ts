import { t } from "@vscode/l10n";
import type { Command } from "commander";
import { UsageError } from "#host";
import type { WorkerFlags } from "../temporal/index.ts";
import { addConsentOptions, addModelOptions, addTemporalOptions } from "./run/commands.ts";

const MOST_CONCURRENCY = 1000;

export function addWorkerCommand(program: Command): void {
  const command = program
    .command("worker")
    .description(t("play the runs that are sent to a Temporal server"))
    .action(async (flags: WorkerFlags) => (await import("./run/temporal.ts")).workerCommand(flags));
  addTemporalOptions(command, t("the Temporal server, as HOST:PORT"));
  command.option("--concurrency <n>", t("how many runs it plays at once; 16 by default"), concurrency);
  addModelOptions(command, t("the model, in place of the chain's"));
  addConsentOptions(command);
}

function concurrency(value: string): number {
  if (/^[1-9]\d*$/.test(value) && Number(value) <= MOST_CONCURRENCY) return Number(value);
  throw new UsageError(t("The concurrency must be a whole number from 1 to {0}.", MOST_CONCURRENCY));
}
