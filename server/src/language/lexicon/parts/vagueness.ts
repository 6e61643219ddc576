import type { Phrases } from "../../phrases.ts";

export interface Vagueness {
  /** A count that is not one: "a few". */
  counts: Phrases;
  /** Counts and plurals that a number can simply replace. */
  wholeCounts: Phrases;
  /** Plain plurals, in a condition: "if several tie". */
  plurals: Phrases;
  /** Vague only as a threshold: "many". */
  bulks: Phrases;
  /** A small or a large part of nothing in particular, vague when something is changed by it: "a bit". */
  dabs: Phrases;
  /** Ask for enough and do not say how much that is. */
  sufficiency: Phrases;
  times: Phrases;
  /** Times that are vague in an order or a test, and mere background in a fact: "regularly", "for a while". */
  habits: Phrases;
  /** Vague only when something is to be delivered or is tested: "quickly". */
  speeds: Phrases;
  /** Vague wherever they qualify something: "affordable". */
  amounts: Phrases;
  /** Those of them that stand for a price or a rating, which even technical prose never uses loosely. */
  prices: Phrases;
  degrees: Phrases;
  /** Those of them that imply a limit: "too". */
  excesses: Phrases;
  /** Adjectives that a number would replace: "large", "late". */
  scales: Phrases;
  /** Those of them that can only be a size, whatever the noun. */
  sizes: Phrases;
  /** Tie a noun to its quality: "with". */
  holders: Phrases;
  /** The scales that point down, so that their value is an upper bound. */
  lows: Phrases;
  /** Adjectives that leave the value to taste: "reasonable". */
  judgements: Phrases;
  /** Those of them that ask the role to fit the value to each case: "appropriate". */
  fittings: Phrases;
  /** Nouns that have a value: "budget", "delay". */
  measures: Phrases;
  /** Those of them that are money, which even technical prose must give a figure for. */
  sums: Phrases;
  /** Those of them that are set or measured, so that a level of one is a figure in any prose: "timeout". */
  metrics: Phrases;
  /** Verbs that ask for such a level: "ensure", "set". */
  securingVerbs: Phrases;
  /** Verbs that do their work once for each thing counted: "ask", "run". */
  gatheringVerbs: Phrases;
  /** Texts that are a task's whole result and may be of any length: "article". */
  pieces: Phrases;
  /** Other things that there can be enough of. */
  stuffs: Phrases;
  /** Adjectives and adverbs of length for a text, so usual that only a prompt of ours is held to them. */
  brevities: Phrases;
  /** Name a period by nearness alone. */
  recencies: Phrases;
  /** What the length of a text is counted in. */
  lengthUnits: Phrases;
  /** Fixed terms and labels that only look vague: "high level". */
  idioms: Phrases;
  /** A whole subject in place of its figure: "the financial side". */
  aspects: Phrases;
  /** Subjects that need a figure when one is only told to mind them. */
  constraints: Phrases;
  /** Those of them that bound the task, so that even a bare fact about them needs its figure. */
  limits: Phrases;
  mindingVerbs: Phrases;
  /** Complete such a verb after its object: "in mind". */
  mindingTails: Phrases;
  /** Verbs that hold something at a level: "keep". */
  keepingVerbs: Phrases;
  /** What they hold it at: "down", "to a minimum". */
  levels: Phrases;
  /** Verbs that sort things by a threshold: "flag", "drop". */
  filteringVerbs: Phrases;
  /** Verbs that filter when they are negated. */
  admittingVerbs: Phrases;
  /** Verbs that change an amount, in any of their forms. */
  changingVerbs: Phrases;
  /** Verbs that look into a thing that is already there. */
  studyingVerbs: Phrases;
  /** Verbs that leave the value for the role to find. */
  derivingVerbs: Phrases;
  /** Ask for the value: "in dollars", "the highest". */
  valueRequests: Phrases;
  /** Lead from a vague word to its value: "under", "that is". */
  valueLinks: Phrases;
  /** Those of them that reach back over an "and". */
  restatements: Phrases;
  /** Say what becomes of a class of things: "go to". */
  outcomes: Phrases;
  /** Open a sentence with the case that its order is for: "for". */
  cases: Phrases;
  /** Show that a sentence defines a word. */
  definers: Phrases;
  /** Bounds and dates that are values without a digit: "today", "by Friday". */
  namedValues: Phrases;
  /** State a need, so that the sentence is a datum of the task: "has to". */
  needs: Phrases;
  /** Before a word of recency, they pick one thing: "the most recent". */
  singlers: Phrases;
  /** Whether its form shows a noun to be of things that can be counted. */
  isCountable(noun: string): boolean;
}
