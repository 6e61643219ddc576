/** The words by which a model's reply is read, each a list in the notation of `phrases`. */
export interface ReplyWords {
  notStated: string;
  /** What makes a heading a role's by its number alone. "Step 2" may as well be a step of some role's working. */
  roleWords: string;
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
  /** Wording that gives orders to a model. A customer's "please refund me" is an order to a shop, and is left alone. */
  ordersToAModel: string;
}
