import { config } from "@vscode/l10n";
import { shippedFile } from "./paths.ts";

/** Takes an editor's `ru` or a system's `ru_RU.UTF-8`. A language with no translation leaves the messages in English. */
export function setDisplayLanguage(locale: string): void {
  const language = /^[a-z]{2}(?![a-z])/.exec(locale.toLowerCase())?.[0];
  const bundle = language && language !== "en" && shippedFile(`l10n/bundle.l10n.${language}.json`);
  if (bundle) config({ fsPath: bundle });
  // The editor's language replaces the system's, which the command has set before it starts the server.
  else config({ contents: {} });
}
