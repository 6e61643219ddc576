import { anyOf, phrases } from "../../phrases.ts";
import { rememberByKey } from "../../remember.ts";
import type { Grammar } from "../parts/grammar.ts";
import { presentOf, verbOf } from "./verbs.ts";

const determiners = phrases(`
  the|a|an|each|every|all|any|this|these|those|your|our|my|their|its|his|her|both|some|it|them|everything|anything`);
const prepositions = phrases(`
  of|in|on|at|to|for|from|with|without|by|as|into|onto|about|over|under|above|below|between|against|through|across|per
  within|after|before|during|among|via|than|upon|towards|along|beside|except|like|using|based`);
const coordinators = phrases("and|or|but|then|so|plus");
const conditionals = phrases("if|when|whenever|unless|once|until|where|wherever, in case, as long as, provided that");
const questionWords = phrases("whether|what|which|how|why|who|whose");
const subordinators = anyOf(
  conditionals,
  questionWords,
  phrases("that|whatever|whoever|because|since|while|although|though|whom, so that"),
);
const finiteVerbs = phrases(`
  is|are|was|were|has|have|had|may|might|can|could|must|shall|should|will|would|does|did|cannot
  isn't|aren't|wasn't|can't|won't|doesn't|didn't|shouldn't`);
const subjects = phrases(
  `
    i|we|he|she|they|there|i'm|i've|we're|we've|it's|that's|they're|there's|he's|she's|our|my|got|came|went|said|took|seems|tend|tends
    goes|comes|costs`,
);
const functionWords = anyOf(
  determiners,
  prepositions,
  coordinators,
  subordinators,
  finiteVerbs,
  phrases(`
    i|we|you|he|she|they|me|us|him|you're|you'll|you've|we're|it's|that's|i'm|i'd|there|here|not|no|do|don't|be|been|being|one
    also|only|just|very|too|up|out|off|down|back|own|such|more|most|other|same|else|now|please|nothing|none|many|much|yourself`),
);

export const grammar: Grammar = {
  hasDistinctVerbForms: false,
  hasFreeWordOrder: false,
  hasCases: false,
  stacksNouns: true,
  setsOffEveryClause: false,
  omitsCopula: false,
  verbOf: rememberByKey(verbOf),
  presentOf: rememberByKey(presentOf),
  mayBeInflected: (key) => key.endsWith("s") || key.endsWith("ing"),
  isTelling: rememberByKey(
    (key) => finiteVerbs.has(key) || subjects.has(key) || /[^e]ed$/.test(key) || presentOf(key) !== undefined,
  ),
  isRequest: () => false,
  mayBeVerb: (key) => /^[a-z-]{3,}$/.test(key) && !/(?:[^s]s|ed|ing|ly|[^tv]est)$/.test(key) && !functionWords.has(key),
  imperativeOf: (lemma) => lemma,
  looksLikeModifier: (key) => /(?:ful|less|ous|able|ible|ly|ed|ish)$/.test(key),
  mayBeAttribute: () => true,
  looksLike: { plural: /s$/, possessive: /'s$/, gerund: /ing$/, afterHeadNoun: /(?:ed|s|ly)$/ },
  functionWords,
  possessives: phrases("your|its|their|his|her"),
  articles: phrases("a|an|the"),
  determiners,
  prepositions,
  coordinators,
  listJoiners: phrases("and|&|plus|+, as well as, along with, together with"),
  subordinators,
  conditionals,
  questionWords,
  questionParticles: phrases(""),
  reasons: phrases("because|since|although|though|while, so that"),
  complements: phrases("that"),
  yesOrNoWords: phrases("whether"),
  comparers: phrases("than"),
  ifWords: phrases("if|unless"),
  remarkOpeners: phrases("i|we|he|she|they|it|it's|they're|we're|there|there's|that's|their|our|people|most, as"),
  collectives: phrases("staff|crew|press|support"),
  relatives: phrases("that|which|who|whose|whom|whatever|whoever"),
  definites: phrases("the|this|that|these|those|its|their|his|her|your"),
  fillers: phrases(`
    please|kindly|also|first|firstly|second|next|then|now|finally|lastly|always|just|only|simply|still|again|even|otherwise
    afterwards|additionally|carefully|quickly|briefly|clearly|thoroughly|explicitly|actively|gently|politely|strictly|directly
    immediately|critically|honestly|proactively|independently|closely|really|somehow|instead|therefore|today|ok|okay
    at least, after that, in addition, go ahead and
    idk|btw|oh|hmm|um|anyway|pls|plz|actually`),
  negations: phrases("don't|never|not|dont, do not, under no circumstances"),
  obligations: phrases(`
    you|we must|should|shall|will, you|we need|have|are|ought to, you'll, you'll need|have|want to, you will need|have to
    you're going? to, you mustn't|shouldn't, make|be sure to, remember to, let's
    your only|main|first|sole? task|job|goal|role|mission|aim|purpose|responsibility here? is to
    i|we need|want|expect you to, i'd|we'd like you to, i|we would like you to, can|could|would you`),
  finiteVerbs,
  duties: phrases("shall|must|should, is|are|has|needs to"),
  copulas: phrases("is|are|was|be|stay|stays|remain|remains|seems|looks|gets|get|runs"),
  pronouns: phrases("it|they|them|this|that|you|i|we|he|she|us|me"),
  firstPerson: phrases("i|i'm|i've|i'd|i'll|my|me|hi|hello|dear|thanks|regards|cheers|sincerely"),
  thirdPersons: phrases("he|she|they"),
  otherSubjects: phrases("i|we|he|she|they"),
  officeHolders: phrases("he or she, this role|agent"),
  politeAddress: phrases(""),
  familiarAddress: phrases(""),
  numberWords: phrases(`
    zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty|thirty|forty|fifty|sixty|ninety
    hundred|thousand|million|dozen|half|single|twice, one-*|two-*|three-*|four-*|five-*|ten-*`),
  abbreviations: phrases("e.g|i.e|vs|mr|mrs|ms|dr|st|approx|incl|excl|cf|fig|art|sec|p|pp|ref"),
  word: {
    and: phrases("and"),
    or: phrases("or"),
    of: phrases("of"),
    to: phrases("to"),
    per: phrases("per"),
    the: phrases("the"),
    any: phrases("any"),
    one: phrases("one"),
    not: phrases("not"),
    please: phrases("please"),
  },
  verbsBeforeOf: phrases("think"),
};
