import type { Phrases } from "../../text/phrases.ts";

/** A kind of work, and the parts that its result has. */
export interface WorkKind {
  topics: Phrases;
  fields: [name: string, hint: string][];
}

export type Phrasing = (isPolite: boolean) => string;

export interface Closure {
  topics: Phrases;
  text: Phrasing;
}

/** Text that fixes put into a prompt. */
export interface Wording {
  prohibition: string;
  handoffLeadIn: Phrasing;
  /** For an agent or a task of another tool, which has no next role to speak of. */
  resultLeadIn: string;
  /** The hint of a field whose value is text, has a size, or is yes or no. */
  hints: { text: string; measure: string; yesOrNo: string };
  /** A noun phrase that was a verb's object, as a field's name. Undefined when that form is not known for sure. */
  fieldName(words: string[]): string | undefined;
  workKinds: WorkKind[];
  /** The parts of any piece of analysis. */
  defaultFields: [name: string, hint: string][];
  /** For a last role that speaks of a thing which is still to be written, or to be approved. */
  closures: Closure[];
  /** For a last role that reviews a text which an earlier role wrote. */
  editorialClosure: Phrasing;
  closure: Phrasing;
  decision: Phrasing;
  /** Stand in for what the author has to type. */
  placeholders: { speciality: string; value: string };
  /** Join a value to the words before it: "a discount of", "a balance over", "reply by". */
  links: { exactly: string; over: string; under: string; by: string };
  inputNames: { count: string; time: string; amount: string };
  /** "a" or "an" for the word that follows, where the language has articles. */
  articleFor?(word: string): string;
}
