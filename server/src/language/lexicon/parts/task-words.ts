// Every string here is a list in the notation of `phrases`.

/** The words that tell the checkpoint what a role was asked for, and what a row, a fact or a sentence is. */
export interface TaskWords {
  /** Orders to bring in what the role knows. */
  knowing: string;
  /** Before the number or the date of a law, a standard or a classification. */
  citations: string;
  /** Before a value that the writer puts forward. */
  suggesting: string;
  /** Those of `choosing` that ask for a thing with many details, such as a menu. */
  devising: string;
  /** Orders to make such a thing, by a verb that could order anything. */
  planning: string;
  /** Names of fields in which a role sets the times. */
  timetables: string;
  /** They open a clause that says what a choice must fit, and not what is chosen. */
  relatives: string;
  /** Things whose making calls for arithmetic. */
  billing: string;
  /** Results that need more than the four operations. */
  formulas: string;
  /** Orders to change what was received. */
  revising: string;
  /** Orders to pick rows by judgement, or to merge them. */
  selecting: string;
  /** Says that no row may be left out. */
  everyRow: string;
  /** Orders to make up somebody's words, or to translate them. */
  rewording: string;
  /** Orders to put something into the answer. */
  including: string;
  /** Calls a figure the sum of others. */
  totals: string;
  /** Marks an amount that is taken off. */
  deductions: string;
  /** Marks a row that does not count. */
  exclusions: string;
  /** Near a date on which something ends or falls due. */
  deadlines: string;
  /** Names of fields from which nothing may be dropped. */
  criticalNames: string;
  /** Those of `criticalNames` under which an allergy belongs. */
  restrictions: string;
  /** Those under which a ban belongs. */
  banNames: string;
  /** Those for a deadline alone. */
  dueNames: string;
  /** Those under which a deadline belongs among other things. */
  termsNames: string;
  allergies: string;
  /** What can do harm to a person if it is overlooked. */
  hazards: string;
  /** Each of these has a hazard, and the words by which it is heeded: "gluten-free" for a coeliac. */
  ofGluten: string;
  ofDairy: string;
  ofShellfish: string;
  ofDiabetes: string;
  ofAsthma: string;
  ofAccess: string;
  /** Makes a sentence a ban, a duty or a deadline. */
  bans: string;
  /** Says that a thing may go. */
  optional: string;
  /** Before "allergy", and no allergen. */
  degreeWords: string;
  /** Names of fields in which each role gives its own view. */
  judgements: string;
  /** Names that many values in one text may have. */
  commonNames: string;
  /** Before a name, makes it another thing's: "target weight". */
  narrowing: string;
  /** Between a figure and the one that it is set against. */
  contrasts: string;
  /** Names of figures whose sign is part of their meaning. */
  signedNames: string;
  /** May stand between a name and its value. */
  nameLinks: string;
  /** Words that say which sort of a thing is meant. */
  qualities: string;
  /** Between a thing and words that say more of it: "a seat for the child". */
  complementLinks: string;
  /** Between a name and the amount that it has: "came to". */
  valuing: string;
  /** Open a clause without which what goes before it does not hold. */
  provisos: string;
  /** Before a price that is only the lowest. */
  fromPrices: string;
  /** Before a measure that is only the highest. */
  upTo: string;
  /** Say by themselves that a figure is a limit, or is not exact. */
  limitNames: string;
  taxes: string;
  /** Open as a verb of choosing does, and only ask for what was given. */
  stating: string;
  /** Order a text to be quoted. */
  quoting: string;
  /** Names of inputs from which a role picks what it needs. */
  catalogues: string;
  /** Order a word to somebody close. */
  tellingSomeone: string;
  /** Before an "up to" that is no limit. */
  risings: string;
  /** Names of fields for an amount at a later stage, which still goes by its first name. */
  stageNames: string;
  /** Worded as a ban, and none. */
  courtesies: string;
  /** Those of `prohibitions` that forbid only where they open a clause: "my parcel never came" does not. */
  plainDenials: string;
  /** Tell a writer to keep something out. */
  withholding: string;
  /** Open what happens if a term is missed. */
  threats: string;
  /** Open a sentence that goes on about the same thing. */
  pronouns: string;
  /** Point to a text that should follow: "here is". */
  presenting: string;
  /** Names of fields for what is not yet settled. */
  openNames: string;
  /** Say that no tax is due. */
  exemptions: string;
  /** Say that there is nothing to heed: "dairy is fine", "no fee". */
  reassurances: string;
  /** Ask for a deadline. */
  byWhen: string;
  /** Between a reason and the order that follows from it. */
  consequences: string;
  /** Between a thing and what it is made with. */
  ingredientLinks: string;
  /** Names of fields that hold a thing to be supplied. */
  goodsNames: string;
  /** Near words that somebody is said to have spoken or written. */
  speech: string;
  /** Names of fields that hold quotations. */
  quoteNames: string;
  /** The writer says to have lived through something. */
  experiences: string;
  /** What a last role is asked to write. */
  works: string;
  /** Orders to write one of them. */
  writing: string;
  /** Says that a work exists. */
  announcing: string;
  /** Tells what a work holds, in place of giving it. */
  describing: string;
  /** Orders to pass on the rows that meet a condition. */
  filtering: string;
  /** They filter too, unless an order about every row comes first. */
  marking: string;
  /** A choice that is made once for each row leaves none out. */
  forEach: string;
  /** Those of `deadlines` that leave no doubt. */
  dueWords: string;
  /** Those of `bans` that leave no doubt. */
  prohibitions: string;
  /** Says that something is not known yet. */
  gaps: string;
  /** Before a figure, a bound that is no mere comparison. */
  limits: string;
  /** Shows that a date with slashes has its day first. */
  dayFirst: string;
  /** Shows that it has its month first. */
  monthFirst: string;
  /** The writer. */
  firstPerson: string;
  /** A time in the past that makes a sentence a memory. */
  recollections: string;
  /** Says that a work is somewhere else. */
  attachments: string;
  /** Opens a condition. */
  conditions: string;
  /** What any bill or budget may have a row for. */
  usualRows: string;
}
