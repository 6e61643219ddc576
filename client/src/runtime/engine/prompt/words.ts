import type { Plan } from "#compiler";
import { en, type Words } from "./en.ts";
import { ru } from "./ru.ts";

/** A model that is addressed in English tends to answer in it, so it is addressed in the prompt's language. */
export function wordsFor(plan: Plan): Words {
  return plan.language === "ru" ? ru : en;
}

export function quotedList(names: string[]): string {
  return names.map((name) => `"${name}"`).join(", ");
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
