import { t } from "@vscode/l10n";
import type { Plan } from "#compiler";
import { readSource, readStandardInput, UsageError } from "#host";
import { gatherInputs, type InputPart } from "#runtime";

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

async function readPart(value: string): Promise<InputPart> {
  // A file's final newline is not part of the value.
  const text = (await readValue(value)).replace(/\r?\n$/, "");
  const path = /^@(?!@)(.*)/s.exec(value)?.[1];
  return { text, file: path === "-" ? "stdin" : path };
}

/** `@FILE` is that file's text, `@-` is standard input, and `@@` stands for a plain `@`. */
export async function readValue(value: string): Promise<string> {
  if (!value.startsWith("@")) return value;
  return value.startsWith("@@") ? value.slice(1) : readText(value.slice(1));
}

export async function readText(path: string): Promise<string> {
  return (path === "-" ? await readStandardInput(path) : readSource(path)).text;
}
