import * as languages from "./languages.ts";
import { partsOf } from "./registry.ts";

/** A model tends to answer in the language that it is addressed in, so it is addressed in the prompt's. */
export const MODEL_TEXTS = partsOf(languages, "requests", "authoring");
