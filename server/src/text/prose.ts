import type { Language } from "../protocol.ts";
import type { Passage } from "./passage.ts";
import type { Range } from "./span.ts";

export interface Sentence extends Range {
  passage: Passage;
  language: Language | undefined;
}

/** A passage cut into lines and sentences. */
export interface Prose {
  passage: Passage;
  sentences: Sentence[];
}
