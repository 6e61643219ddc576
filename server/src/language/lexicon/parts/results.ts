import type { Phrases } from "../../phrases.ts";

export interface Results {
  /** Verbs that hand something on. */
  passingVerbs: Phrases;
  /** Tell of a result on its way, with no order given: "hands over", «уходят». */
  flowVerbs: Phrases;
  /** Verbs that set named things down. */
  recordingVerbs: Phrases;
  /** Verbs that make something. */
  makingVerbs: Phrases;
  /** Those of them whose object is new text. */
  authoringVerbs: Phrases;
  /** Verbs by which a lone agent is told what to give back. */
  returningVerbs: Phrases;
  /** Those of them that say so whatever their object. */
  handingBackVerbs: Phrases;
  /** Verbs that settle a matter. */
  decidingVerbs: Phrases;
  /** Verbs that act on the world, or end the task. */
  finishingVerbs: Phrases;
  /** Verbs that leave nothing in hand. */
  ponderingVerbs: Phrases;
  /** Verbs that only say how to work: "use", "ignore". */
  neutralVerbs: Phrases;
  /** Turn an assessment into a result: "on a scale of". */
  scoreRequests: Phrases;
  /** What pondering leaves, which is no finished result: "thoughts". */
  musings: Phrases;
  /** Verbs whose object is a thing to find out, and so a part of the result. */
  findingVerbs: Phrases;
  /** Those pondering verbs whose object is what is found, not what is looked at: "identify". */
  spottingVerbs: Phrases;
  /** Words that announce a result with no order: "Output", «на выходе». */
  leadIns: Phrases;
  /** Words that announce something else: "Input", "Criteria". */
  otherLeadIns: Phrases;
  /** Nouns for the parts of a result: "columns". */
  partNouns: Phrases;
  /** Those of them that can mean nothing else. */
  layoutNouns: Phrases;
  /** May stand before them: "following". */
  partQualifiers: Phrases;
  /** Lead to a pattern for the result: "in the form". */
  layouts: Phrases;
  /** Say what a result must hold: "should include". */
  duties: Phrases;
  /** Say that somebody awaits something. */
  wants: Phrases;
  /** Stand between a passing verb and its object: "along", "to". */
  particles: Phrases;
  /** Titles of a section about an agent's result. */
  resultTitles: Phrases;
  /** Titles of a section that is wholly the outline of an answer. */
  outputTitles: Phrases;
  /** Hold one of those words and mean something else. */
  otherTitles: Phrases;
  /** Are such a title only when they stand alone. */
  formatWords: Phrases;
  /** What a document is written to: "with this structure". */
  outlines: Phrases;
  /** What an agent tells its caller, as against what it builds. */
  reports: Phrases;
  /** Point at what has just been reported: "above". */
  lookingBack: Phrases;
  /** Heads of a table that lists fields down its first column. */
  fieldColumns: Phrases;
  /** Lead from a result to its parts: "must contain". */
  containers: Phrases;
  /** Join a result to its parts outright: "is", «это». */
  links: Phrases;
  /** Say for whom or what a result is, before its parts are named. */
  purposes: Phrases;
  /** Say only that the role is over. */
  movingOn: Phrases;
  /** Orders that speak of the next role even where they name nobody: "pass it on". */
  handingVerbs: Phrases;
  /** Tie a verb of thinking to its subject. */
  aboutWords: Phrases;
  /** Give the size of a part, and are not in its name. */
  sizeLinks: Phrases;
  /** Pondering verbs whose object is material, whatever its form. */
  readingVerbs: Phrases;
  /** Whoever comes next. */
  recipients: Phrases;
  /** Documents that a role writes for the next one. */
  resultNouns: Phrases;
  /** Results that have no named parts: "findings". */
  vagueResults: Phrases;
  /** Those of them that stay vague even when singled out by "only". */
  emptyResults: Phrases;
  /** Hold a result and give it no shape: "a set of". */
  bundles: Phrases;
  /** Results that are whole in themselves: "email", "query". */
  artefacts: Phrases;
  /** Speak of the last role, or of the end of the whole task. */
  atTheEnd: Phrases;
  /** Speak of the end in a title or in the third person. */
  endings: Phrases;
  /** Shapes of data: "JSON", "table". */
  shapes: Phrases;
  exclusives: Phrases;
  finality: Phrases;
  /** Say how to write and not what: "in British English". */
  manners: Phrases;
  /** Open such a phrase after a verb of speaking. */
  mannerWords: Phrases;
  /** Verbs that may have a manner and no object. */
  speakingVerbs: Phrases;
  perItem: Phrases;
  /** Those of them that single out each item. */
  eachItem: Phrases;
  /** Pose a choice: "whether to". */
  choices: Phrases;
  commitments: Phrases;
  /** Verbs that talk around a choice. */
  advisingVerbs: Phrases;
  reasonHints: Phrases;
  numberHints: Phrases;
  dateHints: Phrases;
  choiceJoiners: Phrases;
}
