import type { Phrases } from "../../phrases.ts";
import type { Stretch, Token } from "../../tokens.ts";

export interface Speciality {
  /** Words of a task that point to this trade. */
  topics: Phrases;
  title: string;
}

export interface NameForms {
  /** For each grammatical case, the plain form first: its spelling, or several where the ending does not tell. */
  forms: string[][];
  /** Names with the same value take the same adjectives and verbs. */
  agreement: string;
  /** It is no simple noun phrase, so it may not fit into a sentence in any form. */
  isGuess: boolean;
}

export interface Identity {
  /** Open a sentence that says who the model is: "you are", "act as". */
  openers: Phrases;
  /** Change role in mid-text: "act as", "you are now", "as". */
  roleChanges: Phrases;
  /** End a name and begin its description: "with", "for". */
  nameEnds: Phrases;
  /** The pronoun that opens "You run the payments team". */
  addressees: Phrases;
  /** After the pronoun, these tell the role's place in the chain and not its trade. */
  plumbing: Phrases;
  genericNouns: Phrases;
  /** Praise, help and other words that narrow nothing down. */
  emptyWords: Phrases;
  /** Names that claim every job. */
  catchAlls: Phrases;
  /** Words that widen a description to everything: "any". */
  universals: Phrases;
  /** Whether a word is the name of a trade or an office. */
  isOccupation(key: string): boolean;
  /** People whom a prompt speaks of and never to: "customer". */
  outsiders: Phrases;
  specialities: Speciality[];
  /** Before a trade in small letters, these show it to be a person: "ask the editor". */
  personLeads: Phrases;
  /** And these a place or a program: "in the editor". */
  placeLeads: Phrases;
  /** Whether this form of a trade is also a form of its subject: «подготовь аналитику». */
  mayBeSubject?(word: string, isOpening: boolean): boolean;
  /** After a trade, these may begin the rest of a longer title: «юрист по налогам». */
  narrowers: Phrases;
  /** Follow a name and are no noun that it could describe: "the Refund today". */
  afterNames: Phrases;
  formsOf(name: string, isPerson: boolean): NameForms;
  /** The indices of the forms that a name may take at this place in a sentence, the likeliest first. */
  casesAt(tokens: readonly Token[], name: Stretch): number[];
  /** The spelling of an article or a preposition that suits the next word. Undefined for a word that has only one. */
  fitBefore(word: string, next: string): string | undefined;
  /** A name as it follows one of the inflecting openers. */
  inflect(name: string): string;
  /** The plain form of a name that follows one of the inflecting openers. */
  uninflect(name: string): string;
  /** Openers after which the name is inflected. */
  inflectingOpeners: Phrases;
  /** Whether its form shows a word to name a quality or an action, and so no trade. */
  isPraise(key: string): boolean;
  /** Whether a word heads a title though it has the form of an adjective: «заведующий». */
  isNounLikeModifier(key: string): boolean;
  /** False where the ending shows a thing with a person's stem, or where nouns have no cases. */
  mayBeInflectedPerson(key: string): boolean;
}
