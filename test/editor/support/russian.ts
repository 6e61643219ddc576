import { readFileSync } from "node:fs";

/** The translation that ships, so that a test does not have to repeat its wording. */
export function inRussian(english: string): string {
  const translation = JSON.parse(readFileSync("l10n/bundle.l10n.ru.json", "utf8"))[english];
  if (!translation) throw new Error(`"${english}" has no translation.`);
  return translation;
}
