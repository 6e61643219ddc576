// What a language must supply. The lists are written in the notation of `phrases`; verbs stand in their dictionary form.
import type { Language } from "../protocol.ts";
import type { Phrases } from "../text/phrases.ts";

export interface Lexicon {
  language: Language;
  grammar: Grammar;
  hedges: Hedges;
  vagueness: Vagueness;
  identity: Identity;
  layout: Layout;
  results: Results;
  flow: Flow;
  wording: Wording;
}

export interface Verb {
  /** The dictionary form. */
  lemma: string;
  /** An English base form is `imperative`. `present` states a duty as a fact: "Checks the totals". */
  form: "imperative" | "infinitive" | "gerund" | "present";
  /** Set where the form tells ты from вы. */
  isPolite?: boolean;
}

export interface Grammar {
  /** Whether an imperative is told by its form wherever it stands, and not by opening its clause. */
  hasFreeWordOrder: boolean;
  verbOf(key: string): Verb | undefined;
  /** The dictionary form, if this word can be a verb in the present tense. A guess: many nouns end alike. */
  presentOf(key: string): string | undefined;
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
  politeAddress: Phrases;
  familiarAddress: Phrases;
  numberWords: Phrases;
  /** A full stop after these does not end a sentence. */
  abbreviations: Phrases;
}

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
}

export interface Vagueness {
  /** A count that is not one: "a few". */
  counts: Phrases;
  /** Those of them that a number can simply replace. */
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
  /** Those of them that point down, so that their value is an upper bound. */
  lows: Phrases;
  /** Adjectives that leave the value to taste: "reasonable". */
  judgements: Phrases;
  /** Nouns that have a value: "budget", "delay". */
  measures: Phrases;
  /** Those of them that are money, which even technical prose must give a figure for. */
  sums: Phrases;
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
  /** Show that a sentence defines a word. */
  definers: Phrases;
  /** Bounds and dates that are values without a digit: "today", "by Friday". */
  namedValues: Phrases;
  /** State a need, so that the sentence is a datum of the task: "has to". */
  needs: Phrases;
}

export interface Speciality {
  /** Words of a task that point to this trade. */
  topics: Phrases;
  title: string;
}

export interface Identity {
  /** Open a sentence that says who the model is: "you are", "act as". */
  openers: Phrases;
  /** Change role in mid-text: the openers that are orders, and "as". */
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
}

export interface Layout {
  /** Open a header that names a role outright: "Role 2". */
  roleWords: Phrases;
  /** Those of them that make a header with no number: "Role: Editor". */
  roleLabels: Phrases;
  /** Those that stand beside a name and are no part of it: "the Editor role". */
  roleNouns: Phrases;
  /** Open a header that may carry a role: "Step 2". */
  stepWords: Phrases;
  /** In order from "first". */
  ordinals: Phrases[];
  /** "Final", "next": ordinals with no number. */
  places: Phrases;
  /** Open a sentence that changes role: "then". */
  transitions: Phrases;
  /** Titles of sections that speak to all roles. */
  sharedSections: Phrases;
  /** Titles of other sections that are no role. */
  sections: Phrases;
  /** Names of material that is pasted in, and so is no instruction. */
  pastedMaterial: Phrases;
  /** Verbs that introduce somebody else's words. */
  reportingVerbs: Phrases;
  /** Those who take turns in a chat. */
  speakers: Phrases;
  /** Open a letter. */
  greetings: Phrases;
  examples: Phrases;
  /** Ask the user for something: "paste". */
  requests: Phrases;
  /** Close such a request: "here". */
  here: Phrases;
  /** Stand before a bracketed word that is a mark to put, not a value to give. */
  marking: Phrases;
  /** Show that brackets in their sentence are spoken of, not to be filled. */
  markNouns: Phrases;
  /** Labels of a role's task. */
  taskLabels: Phrases;
  /** Words by which a template describes its own slots: "role name". */
  templateWords: Phrases;
  /** Labels of a remark, which is no field: "Note". */
  asides: Phrases;
  everyRole: Phrases;
}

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
  /** Further titles of a section about an agent's result. */
  resultTitles: Phrases;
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
  /** Tie a verb of thinking to its subject. */
  aboutWords: Phrases;
  /** Whoever comes next. */
  recipients: Phrases;
  /** Documents that a role writes for the next one. */
  resultNouns: Phrases;
  /** Results that have no named parts: "findings". */
  vagueResults: Phrases;
  /** Those of them that stay vague even when singled out by "only". */
  emptyResults: Phrases;
  /** Results that are whole in themselves: "email", "query". */
  artefacts: Phrases;
  /** Those of them that an editor corrects. */
  writings: Phrases;
  /** Speak of the last role, or of the end of the whole task. */
  atTheEnd: Phrases;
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
  oneRecord: Phrases;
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

export interface Flow {
  /** Stand before the role that something comes from. */
  sources: Phrases;
  receivingVerbs: Phrases;
  /** Nouns for a value of which a task has one: "budget". */
  settledValues: Phrases;
  /** Mark a value as another one on purpose: "revised". */
  variations: Phrases;
  /** Lead from a name to its value, and are no part of the name: "equals". */
  valueLeads: Phrases;
  currencies: [words: Phrases, sign: string][];
  /** Words that multiply the number before them. */
  multipliers: [words: Phrases, factor: number][];
  /** Verbs that are costly to get wrong when a tool carries them out. */
  consequentialVerbs: Phrases;
}

/** A kind of work, and the parts that its result has. */
export interface WorkKind {
  topics: Phrases;
  fields: [name: string, hint: string][];
}

export type Phrasing = (isPolite: boolean) => string;

export interface Closure {
  topics: Phrases;
  text: Phrasing;
}

/** Text that fixes put into a prompt. */
export interface Wording {
  prohibition: string;
  handoffLeadIn: Phrasing;
  /** For an agent or a task of another tool, which has no next role to speak of. */
  resultLeadIn: string;
  /** The hint of a field whose value is text, has a size, or is yes or no. */
  hints: { text: string; measure: string; yesOrNo: string };
  /** A noun phrase that was a verb's object, as a field's name. Undefined when that form is not known for sure. */
  fieldName(words: string[]): string | undefined;
  workKinds: WorkKind[];
  /** The parts of any piece of analysis. */
  defaultFields: [name: string, hint: string][];
  /** For a last role that speaks of a thing which is still to be written, or to be approved. */
  closures: Closure[];
  /** For a last role that reviews a text which an earlier role wrote. */
  editorialClosure: Phrasing;
  closure: Phrasing;
  decision: Phrasing;
  /** Stand in for what the author has to type. */
  placeholders: { speciality: string; value: string };
  /** Join a value to the words before it: "a discount of", "a balance over", "reply by". */
  links: { exactly: string; over: string; under: string; by: string };
  inputNames: { count: string; time: string; amount: string };
  /** "a" or "an" for the word that follows, where the language has articles. */
  articleFor?(word: string): string;
}
