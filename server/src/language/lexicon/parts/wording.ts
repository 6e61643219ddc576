import type { Phrases } from "../../phrases.ts";
import type { Token } from "../../tokens.ts";

export type Phrasing = (isPolite: boolean) => string;

/** Orders that end a chain, each built around the file's own words. A `noun` is one of the `deliverables`, in any form. */
export interface Closures {
  write(noun: string, addressee: string | undefined): Phrasing | undefined;
  correct(noun: string): Phrasing | undefined;
  answer(question: string): Phrasing;
  report(parts: string[]): Phrasing;
  /** Absent where the words would have to change their case. */
  judge?(material: string): Phrasing;
}

/** Text that fixes put into a prompt. */
export interface FixWording {
  prohibition: string;
  handoffLeadIn: Phrasing;
  /** For an agent or a task of another tool, which has no next role to speak of. */
  resultLeadIn: string;
  /** The same before topics, which a result does not hold but speaks of. */
  topicsLeadIn: string;
  /** For a role whose lines have bold labels. */
  resultLabel: string;
  /** May stand in a handoff's lead-in without tying it to one role. */
  leadInWords: Phrases;
  /** The hint of a field whose value is text, has a size, or is yes or no, and that of its reason. */
  hints: { text: string; measure: string; yesOrNo: string; reason: string };
  /** A noun phrase that was a verb's object, as a field's name. Undefined when that form is not known for sure. */
  fieldName(words: string[]): string | undefined;
  /** Verbs whose object is what the role makes, and never its material. */
  producingVerbs: Phrases;
  /** Verbs that call for a verdict on their object. */
  judgingVerbs: Phrases;
  /** Verbs whose clause states a fact and asks nothing. */
  assuringVerbs: Phrases;
  /** End a line that announces the topics of a role's work. */
  topicLeadIns: Phrases;
  /** Say how good a thing must be, and are no part of its name: "detailed". */
  praises: Phrases;
  /** Prepositions that pick some things out of all: "modules without tests". */
  narrowers: Phrases;
  /** Put a singular noun for many things. */
  eachWords: Phrases;
  pluralOf(name: string): string;
  isPlural(word: string): boolean;
  /** Beyond what `looksLikeModifier` knows. */
  isAdjective(word: string): boolean;
  isAdverb(word: string): boolean;
  isParticiple(word: string): boolean;
  /** Texts that a chain may end in. */
  deliverables: Phrases;
  /** Those of them that are always unfinished. */
  drafts: Phrases;
  /** Whether the deliverable at `at` is spoken of as one that does not exist yet. */
  isUnwritten(tokens: readonly Token[], at: number): boolean;
  /** The index after "to the customer", where that starts at `from`; else `from`. */
  addresseeEnd(tokens: readonly Token[], from: number): number;
  closures: Closures;
  decision: Phrasing;
  /** Stand in for what the author has to type. In brackets, so that one that is left there is seen and reported. */
  placeholders: { speciality: string; value: string };
  /** Join a value to the words before it: "a discount of", "a balance over", "reply by". */
  links: { exactly: string; over: string; under: string; by: string };
  /** In a vague time or right after it, these show a stretch of time and no deadline: "for", "before". */
  spanWords: Phrases;
  inputNames: { count: string; time: string; amount: string };
  /** "a" or "an" for the word that follows, where the language has articles. */
  articleFor?(word: string): string;
}
