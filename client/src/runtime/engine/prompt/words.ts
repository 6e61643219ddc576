import type { Plan } from "#compiler";
import { DEFAULT_LANGUAGE, type LanguagePack, MODEL_TEXTS } from "#language";

export type Words = LanguagePack["requests"];

export function wordsFor(plan: Plan): Words {
  // A run file may come from a version that knew more languages.
  return (MODEL_TEXTS[plan.language] ?? MODEL_TEXTS[DEFAULT_LANGUAGE]).requests;
}

export function quotedList(names: string[]): string {
  return names.map((name) => `"${name}"`).join(", ");
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
