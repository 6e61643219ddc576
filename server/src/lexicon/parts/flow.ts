import type { Phrases } from "../../text/phrases.ts";

export interface Flow {
  /** Stand before the role that something comes from. */
  sources: Phrases;
  receivingVerbs: Phrases;
  /** Nouns for a value of which a task has one: "budget". */
  settledValues: Phrases;
  /** Mark a value as another one on purpose: "revised". */
  variations: Phrases;
  /** Lead from a name to its value, and are no part of the name: "equals". */
  valueLeads: Phrases;
  currencies: [words: Phrases, sign: string][];
  /** Words that multiply the number before them. */
  multipliers: [words: Phrases, factor: number][];
  /** Verbs that are costly to get wrong when a tool carries them out. */
  consequentialVerbs: Phrases;
}
