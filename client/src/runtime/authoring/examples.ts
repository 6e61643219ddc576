import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import type { Language } from "#language";
import { EXTENSION } from "./new-file.ts";

export interface Example {
  /** `refund`, or `ru/refund`. */
  id: string;
  fileStem: string;
  language: Language;
  name: string;
  description: string;
  text: string;
}

/** The one example that has faults, for a person to fix. It is a bare prompt, with no name of its own. */
export const FIRST_DRAFT = "first-draft";
const FIRST_DRAFT_LABELS = {
  en: { name: "First draft", description: "A prompt with the usual faults, to practise the quick-fixes on." },
  ru: { name: "Черновик", description: "Промпт с обычными ошибками: на нём можно попробовать исправления." },
};

/** `folder` is the package's `examples`. */
export function readExamples(folder: string): Example[] {
  return [...examplesIn(folder, "en"), ...examplesIn(join(folder, "ru"), "ru")];
}

function examplesIn(folder: string, language: Language): Example[] {
  const files = readdirSync(folder).filter((file) => file.endsWith(EXTENSION));
  return files.sort().map((file) => {
    const fileStem = file.slice(0, -EXTENSION.length);
    const text = readFileSync(join(folder, file), "utf8");
    const settings = parse(/^---\r?\n(.*?)^---/ms.exec(text)?.[1] ?? "");
    const { name = fileStem, description = "" } =
      fileStem === FIRST_DRAFT ? FIRST_DRAFT_LABELS[language] : (settings ?? {});
    return {
      id: language === "en" ? fileStem : `${language}/${fileStem}`,
      fileStem,
      language,
      name,
      description,
      text,
    };
  });
}
