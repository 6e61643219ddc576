import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { DEFAULT_LANGUAGE, type Language, MODEL_TEXTS } from "#language";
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

/** `folder` is the package's `examples`. */
export function readExamples(folder: string): Example[] {
  return Object.values(MODEL_TEXTS).flatMap(({ language }) => {
    if (language === DEFAULT_LANGUAGE) return examplesIn(folder, language);
    return existsSync(join(folder, language)) ? examplesIn(join(folder, language), language) : [];
  });
}

function examplesIn(folder: string, language: Language): Example[] {
  const files = readdirSync(folder).filter((file) => file.endsWith(EXTENSION));
  return files.sort().map((file) => {
    const fileStem = file.slice(0, -EXTENSION.length);
    const text = readFileSync(join(folder, file), "utf8");
    const settings = parse(/^---\r?\n(.*?)^---/ms.exec(text)?.[1] ?? "");
    const { name = fileStem, description = "" } =
      fileStem === FIRST_DRAFT ? MODEL_TEXTS[language].authoring.firstDraft : (settings ?? {});
    return {
      id: language === DEFAULT_LANGUAGE ? fileStem : `${language}/${fileStem}`,
      fileStem,
      language,
      name,
      description,
      text,
    };
  });
}
