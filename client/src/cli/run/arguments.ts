import { t } from "@vscode/l10n";
import { readSource, readStandardInput, UsageError } from "#host";

export async function readInputs(pairs: string[] = []): Promise<Record<string, string>> {
  const entries: [string, string][] = [];
  for (const pair of pairs) {
    const equals = pair.indexOf("=");
    if (equals < 1)
      throw new UsageError(t('"{0}" is not an input. Write --input NAME=VALUE or --input NAME=@FILE.', pair));
    const value = await readValue(pair.slice(equals + 1));
    // A file's final newline is not part of the value.
    entries.push([pair.slice(0, equals), value.replace(/\r?\n$/, "")]);
  }
  return Object.fromEntries(entries);
}

/** `@FILE` is that file's text, `@-` is standard input, and `@@` stands for a plain `@`. */
export async function readValue(value: string): Promise<string> {
  if (!value.startsWith("@")) return value;
  return value.startsWith("@@") ? value.slice(1) : readText(value.slice(1));
}

export async function readText(path: string): Promise<string> {
  return (path === "-" ? await readStandardInput(path) : readSource(path)).text;
}
