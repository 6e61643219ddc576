// Commander words its errors and parts of its help by itself, in English. Here they are put into the user's language.
import { t } from "@vscode/l10n";
import type { HelpConfiguration, Option } from "commander";

type Rewording = [pattern: RegExp, word: (...parts: string[]) => string];

const ERRORS: Rewording[] = [
  [/error: unknown option '(.*)'/, (flag) => t("There is no flag {0}.", flag)],
  [/error: unknown command '(.*)'/, (name) => t('There is no command "{0}".', name)],
  [/error: missing required argument '(.*)'/, (name) => t("The argument <{0}> is missing.", name)],
  [/error: option '(\S*).*' argument missing/, (flag) => t("{0} needs a value.", flag)],
  [/error: too many arguments.*/, () => t("There are too many arguments. Put a value that has spaces in quotes.")],
  [
    /error: option '(\S*).*' argument '(.*)' is invalid\. Allowed choices are (.*)\./,
    (flag, value, choices) => t('{0} cannot be "{1}". Use one of: {2}.', flag, value, choices),
  ],
  [
    /error: option '([^\s']*).*' cannot be used with option '([^\s']*).*'/,
    (flag, other) => t("{0} cannot be used with {1}.", flag, other),
  ],
  [/\n\(Did you mean (?:one of )?(.*)\?\)/, (names) => ` ${t("Did you mean {0}?", names)}`],
];

/** An error of another kind is left as it is. */
export function rewordError(message: string): string {
  return ERRORS.reduce(
    (text, [pattern, word]) => text.replace(pattern, (_, ...parts: string[]) => word(...parts)),
    message,
  );
}

export function helpWording(): HelpConfiguration {
  const headings: Record<string, string> = {
    "Usage:": t("Usage:"),
    "Arguments:": t("Arguments:"),
    "Options:": t("Options:"),
    "Commands:": t("Commands:"),
  };
  return { styleTitle: (title) => headings[title] ?? title, optionDescription };
}

function optionDescription({ description, argChoices, defaultValue }: Option): string {
  const choices = argChoices ? `: ${argChoices.join(", ")}` : "";
  return description + choices + (typeof defaultValue === "string" ? ` ${t("(default: {0})", defaultValue)}` : "");
}
