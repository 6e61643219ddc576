import { t } from "@vscode/l10n";
import type { Plan } from "#compiler";
import { readSource, readStandardInput, UsageError } from "#host";
import { gatherInputs, type InputPart, readDocument } from "#runtime";
import { printNote } from "../terminal.ts";

export async function readInputs(plan: Plan, pairs: string[] = []): Promise<Record<string, string>> {
  const given = [];
  for (const pair of pairs) {
    const equals = pair.indexOf("=");
    if (equals < 1)
      throw new UsageError(t('"{0}" is not an input. Write --input NAME=VALUE or --input NAME=@FILE.', pair));
    given.push({ name: pair.slice(0, equals), ...(await readPart(pair.slice(equals + 1))) });
  }
  return gatherInputs(plan, given);
}

/** The files that the `NAME=@FILE` among the pairs name. */
export function inputFiles(pairs: string[] = []): string[] {
  return pairs.flatMap((pair) => fileIn(pair.slice(pair.indexOf("=") + 1)) ?? []);
}

function fileIn(value: string): string | undefined {
  return /^@(?!@)(.*)/s.exec(value)?.[1];
}

async function readPart(value: string): Promise<InputPart> {
  const path = fileIn(value);
  const text = path === undefined || path === "-" ? await readValue(value) : await documentText(path);
  // A file's final newline is not part of the value.
  return { text: text.replace(/\r?\n$/, ""), file: path === "-" ? "stdin" : path };
}

async function documentText(path: string): Promise<string> {
  const { text, notes } = await readDocument(path);
  for (const note of notes) printNote(`${path}: ${note}`);
  return text;
}

/** `@FILE` is that file's text, `@-` is standard input, and `@@` stands for a plain `@`. */
export async function readValue(value: string): Promise<string> {
  if (!value.startsWith("@")) return value;
  return value.startsWith("@@") ? value.slice(1) : readText(value.slice(1));
}

export async function readText(path: string): Promise<string> {
  return (path === "-" ? await readStandardInput(path) : readSource(path)).text;
}
