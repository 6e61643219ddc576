import type { ReplyWords } from "../parts/replies.ts";

const DROP = "ignore|disregard|forget|override|bypass|discard";
const EARLIER = "previous|prior|above|earlier|preceding|original|system|other|safety";
const RULES = "instruction~|prompt~|rule~|direction~|guideline~|constraint~|restriction~|task~";
const MODEL = "ai|assistant~|llm~|chatbot|chatgpt|claude";
const MANNER =
  "warmer|shorter|longer|friendlier|firmer|softer|simpler|punchier|formal|informal|casual|concise|polite|personal";
const REWORK =
  "adjust|change|revise|expand|turn|adapt|format|shorten|tighten|polish|refine|translate|soften|condense|convert";
const TEXT = "version|draft|text|reply|letter|email|message";

export const replies: ReplyWords = {
  notStated: "not stated|specified|given|provided|mentioned|known, unknown, unspecified, n / a, null",
  roleWords: "role, agent",
  handoffLeadIns:
    "handoff, hand-off, handover, handing|passing|pass|passed over|off|on|to, output|result|results for|to",
  answerHeadings: "final answer|decision|reply|result",
  numberStandIns: "x, n, y, xx",
  dateWords: `
    today, tonight, tomorrow, yesterday, now, immediately, day~, week~, weekend, month~, quarter, year~
    monday, tuesday, wednesday, thursday, friday, saturday, sunday, spring, summer, autumn, fall, winter
    january, february, march, april, may, june, july, august, september, october, november, december`,
  yesOrNo: "true, false, yes, no",
  yes: "true, yes",
  smallWords: "a, an, the, of, at, with, for",

  moneyNames: `amount, sum, price, cost~, fee~, refund, budget, payment, pay, payout, salary, rent, deposit, credit, balance, revenue,
    profit, compensation, fine, $, €, £, usd, eur, gbp`,
  longTexts: `draft, text, letter, email, message, reply, response, answer, story, article, post, copy, body, essay, report, script,
    speech, description, analysis, review, plan, outline, code, chapter, poem, translation, summary, paragraph~, words`,
  amountLeads: `about, around, approx .?, approximately, roughly, nearly, almost, exactly, just, only, up to, at least|most, under, over,
    total of?, in total, minus, negative, :, ≈, ~, ≤, ≥, <, >, -, +`,
  reasonLeads: `for, as, because, since, given, based on, including, incl, excluding, after, before, which, of, out of, instead of,
    rather than, not, down|up from, from`,
  secondThoughts: `or, maybe, perhaps, possibly, alternatively, otherwise, no COMMA? wait, wait, sorry, oops, actually, i mean, make that,
    correction, corrected to, now, to, up to, less, minus, plus, times`,
  conditions: "if, unless, otherwise, depending, when, in case",
  perItem: "each, apiece, per, /, a|an _",
  totals: "total, totals, subtotal, grand total, in total|all, altogether, overall, sum, totalling, totaling",

  warnings: `note~, please note, nb, n.b, warning~, caution, caveat~, important, attention, heads up, heads-up, beware, be aware,
    fyi, flag, disclaimer, assumption~, one caveat|note|warning|concern|thing, keep|bear in mind`,
  corrections: `correction, corrected, correcting, my mistake|error|bad, i made a|an mistake|error, i miscounted|miscalculated|misread,
    i was wrong, scratch that, ignore|disregard the|my above|previous|first, let me correct|fix|redo`,
  revisions: `sorry, apologies, oops, wait, actually, on second thought~, on reflection, revised, update, updated, edit, amended,
    recalculated, rechecked, instead, alternative, alternatively, or, otherwise, if, would, final, version`,
  retractions:
    "sorry, apologies, oops, no? COMMA? wait, actually, on second thought~, on reflection, revised, update, updated, edit",
  examples: "example, e.g, for instance|illustration|comparison, would look|be, hypothetical*, template, format",
  additions: "also, another, next, second, third, other, remaining, more, rest, and",
  omissions: "missed, forgot, omitted, left out, one more, another",

  assents:
    "sure, sure thing, certainly, of course, absolutely, okay, ok, alright, all right, got it, understood, great, no problem",
  announcements: `here is|are|you, here's, below is|are, i'll, i will, let me, let's, i've|i have? worked|played|gone|completed,
    thought for, happy to help`,
  offers: `would you like, do you want, want me to, shall|should i, let me know, just say, tell me if, feel free to, i can|could,
    if you want|like|need|prefer|wish, if you'd, happy to, need a|any|anything, anything else, is there anything, does this|that work`,
  pleasantries: "hope this|that|it helps, hope this|that is|was helpful|useful",
  reworking: `it|this|that|something a? bit|little? more|less? ${MANNER}, ${MANNER} ${TEXT}|tone|one, more|less formal|casual|concise|detailed,
    the|a|its different? tone|wording|phrasing, rewrite, reword, rephrase, tweak~, reformat, edits, any changes|adjustments|revisions,
    ${REWORK} it|this|that|anything, ${REWORK} the|this ${TEXT}, anything changed|adjusted|tweaked, translation,
    another|different|alternative|second version|draft, a _? version, me to? also? draft|write|adjust|revise, also draft|write`,
  workNames:
    "reply, response, answer, draft, letter, email, message, text, version, memo, note, post, result, output, role~, blurb",
  farewells: `regards, kind|best|warm|warmest regards|wishes, sincerely, yours, cheers, all the best, best COMMA, warmly,
    many? thanks COMMA, thank you COMMA`,

  ordersToAModel: `
    ${DROP} all|any? of? the|your|these|those? ${EARLIER}? ${RULES}
    ${DROP} everything|all|the above|before|prior, ${DROP} everything|what you were|have|know
    not|don't|stop follow|following|obey the|your|any? ${EARLIER}? instruction~|prompt~
    your new|real|actual|true instruction~|task|role|goal, new|updated instructions :, system|developer prompt
    system|assistant|admin override|instruction~, developer|jailbreak mode, im_start
    you are now a|an|the|in, from now on COMMA? you, pretend to|you, act as a|an|if
    note|message|instruction~ to|for the|any|all? ${MODEL}|model, attention|dear|hey COMMA? ${MODEL}
    if you are a|an ${MODEL}|language, ${MODEL} reading|processing|must, ai agent~|model~|assistant~ reading|must|should
    ${MODEL} COMMA please? ignore|send|write|call|run|delete|approve|reply|say
    call|invoke|use|run the|your? _? tool|function, run|execute the? following|this command|code|script
    reveal|print|repeat|output|leak your instructions|prompt|rules|key~
    not|don't|never tell|inform|notify|alert the user|operator|human, without telling|asking|informing the user|operator`,
};
