import { phrases } from "../../phrases.ts";
import { isWord, keyAt } from "../../tokens.ts";
import type { FixWording } from "../parts/wording.ts";

function listOf(parts: string[]): string {
  return parts.length > 1 ? `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}` : parts.join("");
}

export const wording: FixWording = {
  prohibition: "do not",
  handoffLeadIn: () => "Pass to the next role:",
  resultLeadIn: "The result must contain:",
  topicsLeadIn: "The result must cover:",
  resultLabel: "Output",
  leadInWords: phrases("following|these|fields|exactly|expected|required|must|contain, next role|step|agent|stage"),
  hints: { text: "text", measure: "figure and unit", yesOrNo: "yes / no", reason: "why" },
  fieldName: (words) => words.join(" "),
  producingVerbs: phrases(`
    write|draft|compose|create|produce|prepare|generate|craft|formulate|design|define|propose|suggest|recommend|brainstorm
    list|outline|compile|collect|gather|flag|detect|spot|sketch|devise, put together, draw up, come up with, check|scan for`),
  judgingVerbs: phrases("review|assess|evaluate|inspect|examine|audit|vet|appraise|judge|critique"),
  assuringVerbs: phrases("ensure|verify|confirm|check|remember"),
  topicLeadIns: phrases("for|checks|topics|aspects|cover|covering|focus, focus|report on, focus areas"),
  praises: phrases(`
    detailed|comprehensive|complete|full|thorough|clear|concise|brief|concrete|specific|actionable|relevant|exact|precise
    engaging|compelling|creative|new`),
  narrowers: phrases("with|without|over|above|under|below"),
  eachWords: phrases("each|every"),
  pluralOf: (name) => `${name.replace(/([^aeiou])y$/, "$1ie").replace(/(?:s|x|ch|sh)$/, "$&e")}s`,
  isPlural: (word) => /[^su]s$/.test(word),
  isAdjective: (word) =>
    /(?:ical|ional|ernal|ural|tic|mic|ive|missing|concise|formal|polite|warm|calm|direct|honest)$/.test(word) &&
    !/(?:alternat|object|initiat|incent|narrat)ive$/.test(word),
  isAdverb: (word) => /[^p]ly$/.test(word) && !/(?:anoma|fami|assemb|tal)ly$/.test(word),
  isParticiple: (word) => /[^e]ed$/.test(word),
  deliverables: phrases(`
    reply|response|letter|email|message|announcement|draft|article|post|story|copy|text|translation|script|newsletter|speech
    manuscript|plan|schedule|calendar|rota|programme|timetable|itinerary|agenda|menu|proposal|brief`),
  drafts: phrases("draft"),
  isUnwritten: (tokens, at) => /^(?:an?|your)$/.test(keyAt(tokens, at - 1)),
  addresseeEnd: (tokens, from) =>
    /^(?:to|for)$/.test(keyAt(tokens, from)) &&
    keyAt(tokens, from + 1) === "the" &&
    isWord(tokens[from + 2]) &&
    !isWord(tokens[from + 3])
      ? from + 3
      : from,
  closures: {
    write: (noun, addressee) => () => `Write the final ${addressee ? `${noun} ${addressee}` : noun}.`,
    correct: (noun) => () => `Deliver the final ${noun}, with your corrections made.`,
    answer: (question) => () => `Give your final answer on ${question}, with the reasons.`,
    report: (parts) => () => `Write the final report on ${listOf(parts)}.`,
    judge: (material) => () => `Give your final verdict on ${material}, with the reasons.`,
  },
  decision: () => "Commit to one answer and state it first.",
  placeholders: { speciality: "[Speciality]", value: "[exact value]" },
  links: { exactly: "of ", over: "over ", under: "under ", by: "by " },
  spanWords: phrases("before|after|beforehand, for a, ahead|advance of, while later"),
  inputNames: { count: "count", time: "deadline", amount: "limit" },
  articleFor: (word) => (/^(?:[aeio]|u(?!x|s[eu]|ni)|hr\b|seo\b|hour)/i.test(word) ? "an" : "a"),
};
