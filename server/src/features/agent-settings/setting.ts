import { t } from "@vscode/l10n";

/** A key in the front matter of another tool's file. */
export interface Setting {
  /** In Markdown. */
  about: string;
  /** The values to offer, each with what it means where the word does not say. Others may be valid too. */
  values?: Record<string, string>;
  /** What its values name. */
  names?: "claude-tool" | "vscode-tool" | "vscode-agent" | "claude-part";
  /** The keys of each entry, for a list of maps. */
  entries?: Settings;
  /** It has hover, but is not offered. */
  isUnwanted?: boolean;
}

export type Settings = Record<string, Setting>;

export function plain(...values: string[]): Record<string, string> {
  return Object.fromEntries(values.map((value) => [value, ""]));
}

export function flag(about: string): Setting {
  return { about, values: plain("true", "false") };
}

export function unwanted(about: string): Setting {
  return { about, isUnwanted: true };
}

export function argumentHint(): Setting {
  return { about: t("What to type after its name. It is shown as a hint in the chat box.") };
}
