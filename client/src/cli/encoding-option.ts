import { t } from "@vscode/l10n";
import { type Command, Option } from "commander";
import { isKnownEncoding, setCodePageDefaults, shownPath, UsageError } from "#host";
import { printNote } from "./terminal.ts";

export function encodingOption(): Option {
  return new Option("--encoding <name>", t("the encoding of files that are not Unicode, such as windows-1251"));
}

/** Applies `--encoding` to every file that the command reads. Without it, a note names each detected encoding once. */
export function applyEncodingOption(command: Command): void {
  const { encoding } = command.opts<{ encoding?: string }>();
  if (encoding !== undefined && !isKnownEncoding(encoding)) {
    throw new UsageError(t('No encoding is named "{0}". Give a name such as windows-1251, koi8-r or cp866.', encoding));
  }
  const noted = new Set<string>();
  const onDetected = (path: string, detected: string): void => {
    const file = shownPath(path);
    if (!noted.has(file))
      printNote(t("{0} is not Unicode, and was read as {1}. If that is wrong, add --encoding NAME.", file, detected));
    noted.add(file);
  };
  setCodePageDefaults({ encoding: encoding?.toLowerCase(), onDetected });
}
