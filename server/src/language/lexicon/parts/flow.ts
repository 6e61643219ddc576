import type { Phrases } from "../../phrases.ts";

export interface Flow {
  /** Stand before the role that something comes from. */
  sources: Phrases;
  receivingVerbs: Phrases;
  /** Say that the name beside them is a field. */
  fieldNouns: Phrases;
  /** Whoever came before, when no name is given. */
  predecessors: Phrases;
  /** Nouns for a value of which a task has one: "budget". */
  settledValues: Phrases;
  /** Mark a value as another one on purpose: "revised". */
  variations: Phrases;
  /** Lead from a name to its value, and are no part of the name: "equals". */
  valueLeads: Phrases;
  /** Make a date of the number before them. */
  months: Phrases;
  currencies: [words: Phrases, sign: string][];
  /** Words that multiply the number before them. */
  multipliers: [words: Phrases, factor: number][];
  /** Verbs that are costly to get wrong when a tool carries them out. */
  consequentialVerbs: Phrases;
  /** Between an amount and its period. */
  rateLinks: Phrases;
}
