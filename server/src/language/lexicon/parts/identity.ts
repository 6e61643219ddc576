import type { Phrases } from "../../phrases.ts";

export interface Speciality {
  /** Words of a task that point to this trade. */
  topics: Phrases;
  title: string;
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
  /** `name` in the grammatical case in which `model` stands. */
  inflectLike(name: string, model: string): string;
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
