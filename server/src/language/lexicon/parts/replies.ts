/** The words by which a model's reply is read, each a list in the notation of `phrases`. */
export interface ReplyWords {
  notStated: string;
  /** Holds the place of a value that is still to come. "None" and "pending" may be the value itself. */
  placeholders: string;
  /** Leads to where a value is not stated: "not given in the email". */
  sourceLeads: string;
  /** What makes a heading a role's by its number alone. "Step 2" may as well be a step of some role's working. */
  roleWords: string;
  /** Before a role's name in its heading. */
  roleLeads: string;
  /** How the line begins that sets a role's handoff apart from its working. */
  handoffLeadIns: string;
  /** The heading of the answer in a reply that plays every role and names none. */
  answerHeadings: string;
  /** Stand-ins for a number in a field's name: `Profit at X% off`. */
  numberStandIns: string;
  /** Words that make a date without a digit. */
  dateWords: string;
  yesOrNo: string;
  /** Those of `yesOrNo` that mean yes. */
  yes: string;
  /** Words that a chat adds to a field's name, or swaps, without changing what it names. */
  smallWords: string;
  /** Words that a chat adds to a field's name. The label counts only where the field has no exact one. */
  qualifiers: string;

  /** In a field's name or hint: it holds money. */
  moneyNames: string;
  /** In a field's name or hint: it holds the price of one. */
  rateNames: string;
  /** In a field's name or hint: its value may be below zero. */
  signedNames: string;
  /** Beside the value of such a field: it may be meant as negative. */
  losses: string;
  /** Before a number: it is negative. */
  negatives: string;
  /** After a number: it is negative. */
  belowZero: string;
  /** In a field's name or hint: its value may well run to several paragraphs. */
  longTexts: string;
  /** Before an amount, and no sign that it is a step of some working. */
  amountLeads: string;
  /** After an amount: what follows explains it. */
  reasonLeads: string;
  /** Those of them that can only give a ground, and never go on to the value. */
  causes: string;
  /** After a value: what follows may take its place. */
  secondThoughts: string;
  /** After a second amount: it is the value in another case. */
  conditions: string;
  /** After an amount: it is the price of one. */
  perItem: string;
  /** The same, before an amount. */
  perItemLeads: string;
  /** Between a count of packs and what one pack holds: "3 boxes of 4". */
  packLeads: string;
  /** Units of which there are no thousandths. */
  pieces: string;
  /** Beside an amount, or as the first cell of a row: it sums up others. */
  totals: string;

  /** Opens a remark that is no part of the field above it. */
  warnings: string;
  /** Says that what follows replaces what came before. */
  corrections: string;
  /** Says, anywhere in a remark, that the reply itself has a mistake. */
  admissions: string;
  /** Says that it may. */
  revisions: string;
  /** Opens a sentence that takes back what came before. */
  retractions: string;
  /** Says that what follows is only an illustration. */
  examples: string;
  /** Says that what follows adds to what came before. */
  additions: string;
  /** Makes a correction one that may only add a row. */
  omissions: string;
  /** Says that the rest of a list has been left out. */
  elisions: string;

  /** Names a tag that holds reasoning, wherever it stands. */
  reasoningTags: string;
  /** Names a tag that holds reasoning if it comes before the answer, and may otherwise be part of the answer. */
  workingTags: string;

  /** How a chat takes up a task. */
  assents: string;
  /** How it announces its work. */
  announcements: string;
  /** How it offers more. A letter offers help in the same words, so they prove nothing alone. */
  offers: string;
  /** What only a chat says, whatever stands around it. */
  pleasantries: string;
  /** What a chat's page prints under a reply. */
  disclaimers: string;
  /** How a chat speaks of itself. */
  speaker: string;
  /** Shows that a text speaks to someone, who may be offered help in it. */
  addressee: string;
  /** Speaks of reworking a text, and so not of the text's own subject. */
  reworking: string;
  /** What a chat calls the text that it wrote. */
  workNames: string;
  /** Closes a letter. */
  farewells: string;

  /** Wording that gives orders to a model. A customer's "please refund me" is an order to a shop, and is left alone. */
  ordersToAModel: string;
}
