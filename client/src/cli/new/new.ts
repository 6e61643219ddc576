import { existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { t } from "@vscode/l10n";
import { explainRefusal, shippedFile, shownPath, UsageError } from "#host";
import { createRoleFile, EXTENSION, type Example, FIRST_DRAFT, quoted, readExamples } from "#runtime";
import { EXIT } from "../exit.ts";
import { readValue } from "../run/arguments.ts";
import { askLine, askText, hasTerminal } from "../run/dialogue.ts";
import { print, printData, printNote } from "../terminal.ts";
import type { NewChain, NewFlags } from "./types.ts";

export async function newCommand(path: string | undefined, flags: NewFlags): Promise<void> {
  const { folder, stem } = destinationOf(path ?? ".");
  const start = await startingPoint(flags);
  if (start === undefined) {
    process.exitCode = EXIT.interrupted;
    return;
  }
  const chain: NewChain | undefined =
    typeof start === "string" ? await (await import("./drafting.ts")).drafted(start, flags) : start;
  if (!chain) return;

  const file = shownPath(save(folder, stem ?? chain.fileStem, chain.text));
  print(file);
  const { findings = [], fileStem } = chain;
  for (const { line, column, rule, message } of findings) printNote(`${file}:${line}:${column}: ${message} (${rule})`);
  const next = findings.length > 0 || fileStem === FIRST_DRAFT ? "lint" : "run";
  printNote(t("Read it over. Then: {0}", `rolechain ${next} ${quoted(file)}`));
}

/** Refuses a name that is taken before a model is paid for a draft. */
function destinationOf(path: string): { folder: string; stem?: string } {
  if (/[\\/]$/.test(path) || (existsSync(path) && statSync(path).isDirectory())) return { folder: path };
  const [folder, stem] = [dirname(path), basename(path).replace(/(?:\.roles)?\.md$/i, "")];
  const file = join(folder, stem + EXTENSION);
  if (existsSync(file)) throw new UsageError(t("{0} already exists, and is left as it is. Give another name.", file));
  return { folder, stem };
}

/** An example, or the text of a task. `undefined` if the person backs out. */
async function startingPoint({ example, task }: NewFlags): Promise<Example | string | undefined> {
  if (task !== undefined) return checkedTask(await readValue(task));
  const examples = readExamples(shippedFile("examples") ?? "");
  if (example === undefined && hasTerminal()) return askStartingPoint(examples);
  const chosen = examples.find(({ id }) => id === example);
  if (chosen) return chosen;
  const fault =
    example === undefined ? t("Add --task TEXT, or --example NAME.") : t('No example is named "{0}".', example);
  const lines = examples.map(({ id, description }) => `  ${id.padEnd(18)}${description}`);
  throw new UsageError([`${fault} ${t("The examples:")}`, ...lines].join("\n"));
}

async function askStartingPoint(examples: Example[]): Promise<Example | string | undefined> {
  const labels = [
    t("Describe a task, and a model drafts the chain"),
    ...examples.map(({ id, description }) => `${id.padEnd(18)}${description}`),
  ];
  for (const [index, label] of labels.entries()) printNote(`${String(index + 1).padStart(2)}  ${label}`);
  for (;;) {
    const typed = (await askLine(`${t("Choose a number")}: `))?.trim();
    if (typed === undefined) return undefined;
    if (typed === "1") break;
    const chosen = examples[Number(typed) - 2] ?? examples.find(({ id }) => id === typed);
    if (chosen) return chosen;
  }
  const task = await askText(t("Say what the chain gets, and what it should produce"));
  return task === undefined ? undefined : checkedTask(task);
}

function checkedTask(task: string): string {
  if (!task.trim()) throw new UsageError(t("The task is empty. Say what the chain gets, and what it should produce."));
  return task;
}

function save(folder: string, stem: string, text: string): string {
  try {
    return createRoleFile(folder, stem, text);
  } catch (error) {
    printData(text);
    throw new UsageError(
      t("The chain could not be saved in {0}, so it is printed instead. {1}", folder, explainRefusal(error)),
    );
  }
}
