import type { Phrases } from "../../phrases.ts";

export interface Verb {
  /** The dictionary form. */
  lemma: string;
  /** An English base form is `imperative`. `present` states a duty as a fact: "Checks the totals". */
  form: "imperative" | "infinitive" | "gerund" | "present";
  /** Set where the form tells ты from вы. */
  isPolite?: boolean;
}

export interface Grammar {
  /** A verb is told by its form wherever it stands, and a noun cannot pass for one, as "Review" can. */
  hasDistinctVerbForms: boolean;
  /** An object may stand before its verb, and a word of need or doubt anywhere in its clause. */
  hasFreeWordOrder: boolean;
  /** A noun's ending shows its part in the sentence, so a name changes with its place. */
  hasCases: boolean;
  /** Nouns describe the noun after them, so the last is the head: "the plan owner". */
  stacksNouns: boolean;
  /** Commas stand around every subordinate clause, and so do not show that it is an aside. */
  setsOffEveryClause: boolean;
  /** A statement in the present needs no "is". */
  omitsCopula: boolean;
  verbOf(key: string): Verb | undefined;
  /** The dictionary form, if this word can be a verb in the present tense. A guess: many nouns end alike. */
  presentOf(key: string): string | undefined;
  /** A quick test: false only where the word is its own dictionary form, or no verb. */
  mayBeInflected(key: string): boolean;
  /** Whether a word is a verb that asks the reader for something without being an imperative: «посчитаешь». */
  isRequest(key: string): boolean;
  /** Whether a word shows a statement: a subject pronoun, or a verb in the past or the third person. */
  isTelling(key: string): boolean;
  /** Whether a word that is in no list could be a verb, when it opens a sentence and an object follows. */
  mayBeVerb(key: string): boolean;
  /** Undefined when the form is not known for sure. */
  imperativeOf(lemma: string, isPolite: boolean): string | undefined;
  /** A word that describes a noun and is not one. A guess from its form. */
  looksLikeModifier(key: string): boolean;
  /** False for a form of an adjective that cannot stand before its noun, such as a comparative. */
  mayBeAttribute(key: string): boolean;
  /** Guesses from the ending, for words that are in no list. */
  looksLike: Partial<
    Record<"plural" | "possessive" | "genitive" | "dative" | "gerund" | "participle" | "afterHeadNoun", RegExp>
  >;
  functionWords: Phrases;
  articles: Phrases;
  possessives: Phrases;
  determiners: Phrases;
  /** Those that point to something already known. */
  definites: Phrases;
  prepositions: Phrases;
  coordinators: Phrases;
  /** The "and" that closes an enumeration. */
  listJoiners: Phrases;
  /** Open a clause that is not itself an order. */
  subordinators: Phrases;
  conditionals: Phrases;
  questionWords: Phrases;
  /** Make a question of the word before them: «ли». */
  questionParticles: Phrases;
  /** Open a clause that only explains: "because". */
  reasons: Phrases;
  /** Open what is said: "say that". */
  complements: Phrases;
  /** Ask a question whose answer is yes or no. */
  yesOrNoWords: Phrases;
  /** Lead to what something is compared with. */
  comparers: Phrases;
  /** Those conditionals that set a rule even where nothing is ordered, unlike "when". */
  ifWords: Phrases;
  /** Open a statement that is added after an order. */
  remarkOpeners: Phrases;
  /** Nouns that look like an order and take a plural verb. */
  collectives: Phrases;
  /** Open a clause that narrows a noun. */
  relatives: Phrases;
  /** May stand before a verb without changing what is ordered. */
  fillers: Phrases;
  negations: Phrases;
  /** Make an order of the verb after them: "you must", «нужно». */
  obligations: Phrases;
  /** Make an order of the verb after them, when a role is their subject: "shall". */
  duties: Phrases;
  /** Show that the word before them is a subject, not an order. */
  finiteVerbs: Phrases;
  copulas: Phrases;
  /** Stand for something said before, and mean nothing apart from it. */
  pronouns: Phrases;
  firstPerson: Phrases;
  /** Show that a wish is somebody else's. */
  thirdPersons: Phrases;
  /** Subjects that are not the one addressed. */
  otherSubjects: Phrases;
  /** Stand for a role that is spoken of in the third person. */
  officeHolders: Phrases;
  politeAddress: Phrases;
  familiarAddress: Phrases;
  numberWords: Phrases;
  /** A full stop after these does not end a sentence. */
  abbreviations: Phrases;
  /** Single words that a reader must tell from the rest of their class, by their English sense. Any may be empty. */
  word: Record<"and" | "or" | "of" | "to" | "per" | "the" | "any" | "one" | "not" | "please", Phrases>;
  /** Verbs that `word.of` may follow, where it otherwise shows a noun. */
  verbsBeforeOf: Phrases;
}
