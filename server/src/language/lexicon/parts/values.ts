// Every string here is a list in the notation of `phrases`. A hyphen, a dot or a sign is a word of its own.
import type { UnitName } from "../units.ts";

/** The words that spell a value, by what they mean. */
export interface FigureWords {
  cardinals: Record<number, string>;
  ordinals: Record<number, string>;
  /** Words that multiply the number before them. */
  scales: Record<number, string>;
  /** By denominator. */
  fractions: Record<number, string>;
  /** A count of times in one word: "twice". */
  repeats: Record<number, string>;
  units: Partial<Record<UnitName, string>>;
  /** Words that make an amount a rate: "monthly". */
  rates: Partial<Record<UnitName, string>>;
  /** A duration with no number in it: «полчаса». */
  halves: Partial<Record<UnitName, string>>;
  /** What follows the number inside one word, as in «трёхметровый». */
  measured: Partial<Record<UnitName, string>>;
  months: Record<number, string>;
  /** Sunday is 0. */
  weekdays: Record<number, string>;
  /** By hour. */
  namedTimes: Record<number, string>;
  /** By hours ahead of UTC. */
  zones: Record<number, string>;
  dayParts: Record<"am" | "pm" | "night" | "clock", string>;
  bounds: Record<"upper" | "lower" | "about", string>;
  operators: Record<"+" | "-" | "*" | "/", string>;
  terms: Terms;
}

/** Ways to say one thing, by its sense. Senses of one family, such as "tax.included" and "tax.excluded", rule each other out. */
export type Terms = Record<string, string>;

/** The words around values. */
export interface ValueWords {
  /** Between an amount and its period. */
  per: string;
  /** Before the time between two repeats. */
  every: string;
  /** Between two numbers that share a unit or a month. */
  rangeLinks: string;
  /** Between a whole number and its fraction, or between two parts of one amount. */
  partLinks: string;
  /** Stands for "one" before a unit or a scale. */
  articles: string;
  /** Follows the number inside one word, and is no unit: «трёхкомнатный». */
  counted: string;
  /** Between a whole number and its decimals, both in words. */
  decimalPoints: string;
  /** After a bare number of things. */
  orMore: string;
  /** Before a month, for its last day. */
  monthEnds: string;
  /** What digits take to become an ordinal. */
  ordinalEndings: string;
  /** What digits take to be inflected, and stay a cardinal. */
  caseEndings: string;
  /** May follow a year. */
  yearMarks: string;
  /** Before a number that only counts off parts of the text. */
  headings: string;
  /** Before a number that names something. */
  numberSigns: string;
  /** Before a number that is a place, however small it is. */
  places: string;
  /** Near an amount that could have been written with a minus. */
  belowZero: string;
  /** Before a number of days that is written bare. */
  paymentTerms: string;
  /** A day's distance from another day. */
  adjacentDays: string;
  /** Things that run for the period that describes them: "an annual contract". */
  lasting: string;
  /** Two of a thing. */
  pair: string;
  /** After the difference of two percentages. */
  points: string;
  /** Terms that hold digits, and are nobody's value. */
  idioms: string;
  functionWords: string;
  /** Words that a name or a term can lose and stay the same. */
  genericWords: string;
  /** Before a person's name, which may then be cut short. */
  titles: string;
  /** Between a name and its value. */
  copulas: string;
  /** Before a name that is only compared with: "within your budget". */
  comparing: string;
  /** What makes one word from another: allergy, allergic. */
  suffixes: string;
  conjunctions: string;
  negationsBefore: string;
  negationsAfter: string;
  /** May stand between a negation and what it denies. */
  negationFillers: string;
  yes: string;
  no: string;
  notStated: string;
  /** Names for things that are to be kept away, so that "no nuts" agrees with them. */
  avoided: string;
  /** Says that a thing need not be kept away. */
  tolerated: string;
  /** Take back part of what was said. */
  exceptions: string;
  /** Leave a label naming the same thing: "monthly budget". */
  qualifiers: string;
  /** Orders that leave a value to the role. */
  choosing: string;
  /** The ones among them whose object is a figure, whatever it is called: "set the timeout". */
  sizing: string;
  /** Leaves to the role whatever the task speaks of: "it is up to you". */
  freeHand: string;
  /** Orders that leave a value to the role only for something in `discretionary`. */
  naming: string;
  discretionary: string;
  /** Makes an order ask for more than one value. */
  several: string;
  /** Labels of a value that is the role's own. */
  proposals: string;
  /** Orders that start another task. */
  delivering: string;
  /** Orders and labels that call for arithmetic. */
  computing: string;
  /** Orders to say again what is given, which call for no arithmetic. */
  retelling: string;
  /** Near a figure that the writer has worked out. */
  resultCues: string;
  amountNouns: string;
  dateNouns: string;
  timeNouns: string;
  durationNouns: string;
  codeNouns: string;
  /** Ways not to give an answer. */
  evasions: string;
  /** Doubt that spoils a sentence only when the sentence is the decision. */
  doubts: string;
  deciding: string;
  /** States a decision as made. */
  commitments: string;
  /** Opens a letter. */
  greetings: string;
  /** Closes a letter. */
  farewells: string;
  addressee: string;
  /** Parts of an answer that are the answer itself, and need no label. */
  wholeParts: string;
  /** Before a word of doubt, which then states a fact: "not possibly". */
  factLeads: string;
  /** Abbreviations whose dot stands before a name, and ends no sentence. */
  beforeNames: string;
  /** After the price of one item. */
  perItem: string;
  /** Between a condition and its object: "allergic to". */
  objectLinks: string;
  /** Before a period or a unit: "in euros". */
  within: string;
  /** Function words that tell two names apart: "move in", "move out". */
  directions: string;
  /** Before an amount that is a difference: "over budget by". */
  differenceLinks: string;
  /** Before an amount that another is worked out from: "the tax on". */
  baseLinks: string;
  /** Those of `negationsAfter` that may also deny what follows them. */
  leadingNegations: string;
  /** Before the name of a value that is already known. */
  owners: string;
  listJoiners: string;
  /** Those of `computing` that start an order of their own. */
  calculating: string;
  /** After a percentage, before its base. */
  shareLinks: string;
  /** Between a score and its scale. */
  outOf: string;
  atTime: string;
  /** Before a time of day. */
  timeLeads: string;
  afterTime: string;
  /** Before a period that is a length, and no rate: "for a week". */
  lengthLeads: string;
  /** Between the sides of a size. */
  sizeLinks: string;
  /** Those that are money as well as weight. */
  pounds: string;
  minus: string;

  // A language leaves out those of the rest that it has no use for.
  /** Between a part and its whole. */
  of?: string;
  definite?: string;
  indefinite?: string;
  /** Inside one amount: "a hundred and five". */
  numberJoiners?: string;
  /** Between two hours: "9 to 5". */
  rangeEnds?: string;
  andAHalf?: string;
  /** Those that name no scale. */
  degrees?: string;
  decadeEndings?: string;
  /** Ordinals that are also a unit. */
  unitOrdinals?: string;
  /** A fraction that ends in an ordinal. */
  fractionOrdinals?: string;
  /** Between minutes and the hour before them. */
  pastHour?: string;
  /** Between minutes and the hour after them. */
  toHour?: string;
  /** Months that are also a modal verb. */
  verbMonths?: string;
  /** Months that are other words unless they have a capital. */
  doubtfulMonths?: string;
  /** Inside the name of a thing: "mark up". */
  particles?: string;
  /** Those of `choosing` that are no label, even before a colon. */
  plainOrders?: string;
  /** Show that the word after them is a verb. */
  orderLeads?: string;
  /** Before minutes and the hour after them: «без четверти восемь». */
  shortOfHour?: string;
  /** After an hour, though after a bare number it counts days. */
  afternoon?: string;
  night?: string;
  /** A period that is a moment, and makes no rate: «в день заезда». */
  occasions?: string;
  /** Those of `per` that after a unit say what it is for. */
  purposeLinks?: string;
  /** Between "about" and its amount. */
  aboutLinks?: string;
  /** Scales before which a comma is always a decimal point. */
  decimalScales?: string;
  /** Endings that are a unit or a sign unless a hyphen joins them. */
  hyphenatedEndings?: string;
  clippedThousands?: string;
  clippedQuarter?: string;
  /** A unit that with its dot may be years. */
  clippedYears?: string;
  yearOrWeight?: string;
}
