import type { Phrases } from "../../phrases.ts";

export interface Hedges {
  /** Soften an order from anywhere in its main clause: "maybe". */
  softeners: Phrases;
  /** Soften an order only from before its verb; elsewhere they speak of the world: "probably". */
  likelihoods: Phrases;
  /** Let the model off, wherever they stand: "where feasible". */
  escapes: Phrases;
  /** Let the model off only as a whole clause: "if you can", but not "if you can find it". */
  escapeClauses: Phrases;
  /** Stand before the verb in place of a plain order: "you might want to". */
  openers: Phrases;
  /** The same, before a gerund: "it may be worth". */
  gerundOpeners: Phrases;
  /** Soften an order whose subject is a role. */
  advice: Phrases;
  /** Mere permission or advice, until a softener joins them: "you can", «стоит». */
  modals: Phrases;
  /** Those of all these that are a wish even with no verb after them: "ideally", «хорошо бы». */
  wishes: Phrases;
  /** Words in -ing that are topics, so that "consider pricing" is a plain order. */
  gerundNouns: Phrases;
  /** Make advice of "you might" wherever it stands. */
  wishingVerbs: Phrases;
  /** Belong to a hedge, and make no sense in an order without it. */
  leftovers: Phrases;
  /** After "you might", these foretell and do not order: "you might see errors". */
  stativeVerbs: Phrases;
  /** Verbs whose outcome is in doubt, so that "try to" is honest: "try to reproduce". */
  attempts: Phrases;
  /** Say what to do when an attempt fails, which makes it a real condition. */
  fallbacks: Phrases;
  /** Allow an answer that does not commit, or call a step optional. No rewrite is known for these. */
  evasions: Phrases;
  /** Give the author's own leaning in place of an order, and run on into it: "I'd be tempted to". */
  musings: Phrases;
  /** Show that the words after them are named, not used: "words like". */
  mentions: Phrases;
  /** Verbs that ban a word when negated: "do not write". */
  sayingVerbs: Phrases;
  /** End an opener after which any word with the form of a gerund is one. */
  gerundLeads: Phrases;
  /** End an opener after which the next word is surely a verb. */
  infinitiveLeads: Phrases;
  /** Do the same from three words before the verb: "see if you can". */
  questionLeads: Phrases;
}
