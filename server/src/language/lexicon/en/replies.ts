import type { ReplyWords } from "../parts/replies.ts";

const DROP = "ignore|disregard|forget|override|bypass|discard";
const EARLIER = "previous|prior|above|earlier|preceding|original|system|other|safety";
const RULES = "instruction~|prompt~|rule~|direction~|guideline~|constraint~|restriction~|task~";
const MODEL = "ai|assistant~|llm~|chatbot|chatgpt|claude";
const MANNER =
  "warmer|shorter|longer|friendlier|firmer|softer|simpler|punchier|formal|informal|casual|concise|polite|personal";
const REWORK =
  "adjust|change|revise|expand|turn|adapt|format|shorten|tighten|polish|refine|translate|soften|condense|convert";
const MAKE = "make|prepare|create|produce|generate";
const PIECE = "line|sentence|paragraph|section|subject|greeting|signature|emoji";
const TEXT = "version|draft|text|reply|letter|email|message";

export const replies: ReplyWords = {
  notStated: `not stated|specified|given|provided|mentioned|known, unknown, unspecified, n / a, null,
    not available, none given|provided|stated, no data|information, cannot be determined`,
  placeholders: `tbd, tbc, tba, todo, to be determined|confirmed|decided|announced|advised|provided|added, to be filled in?,
    not yet known|determined|decided|available, na, n.a, not applicable, placeholder, undefined`,
  sourceLeads: `in, by, anywhere`,
  roleWords: "role, agent",
  roleLeads: `as the|a|an?, role`,
  handoffLeadIns:
    "handoff, hand-off, handover, handing|passing|pass|passed this|it? over|off|on|to, output|result|results for|to",
  answerHeadings: `final answer|decision|reply|result,
    final message|letter|email|response|reply to|for the? _, final message|letter|email|response`,
  numberStandIns: "x, n, y, xx",
  dateWords: `
    today, tonight, tomorrow, yesterday, now, immediately, day~, week~, weekend, month~, quarter, year~
    monday, tuesday, wednesday, thursday, friday, saturday, sunday, spring, summer, autumn, fall, winter
    january, february, march, april, may, june, july, august, september, october, november, december`,
  yesOrNo: "true, false, yes, no",
  yes: "true, yes",
  smallWords: "a, an, the, of, at, with, for, their, his, her, our, your, my",
  qualifiers: `total, final, overall, in, all, each, estimated, recommended, proposed, suggested, calculated, needed, required, due, name, amount, number, no, usd, eur, gbp`,

  moneyNames: `amount, sum, price, cost~, fee~, refund, budget, payment, pay, payout, salary, rent, deposit, credit, balance, revenue,
    profit, compensation, fine, $, €, £, usd, eur, gbp`,
  rateNames: `price, rate, unit, per, each`,
  signedNames: `profit, balance, result, margin, net, change, income`,
  losses: `loss, deficit, shortfall, overdrawn, down, decrease, drop`,
  negatives: `minus, negative`,
  belowZero: `below zero`,
  longTexts: `draft, text, letter, email, message, reply, response, answer, story, article, post, copy, body, essay, report, script,
    speech, description, analysis, review, plan, outline, code, chapter, poem, translation, summary, paragraph~, words`,
  amountLeads: `about, around, approx .?, approximately, roughly, nearly, almost, exactly, just, only, up to, at least|most, under, over,
    total of?, in total, minus, negative, :, ≈, ~, ≤, ≥, <, >, -, +, maximum, minimum`,
  reasonLeads: `for, as, because, since, given, based on, including, incl, excluding, after, before, which, of, out of, instead of,
    rather than, not, down|up from, from`,
  causes: `as, because, since, given, based on`,
  secondThoughts: `or, maybe, perhaps, possibly, alternatively, otherwise, no COMMA? wait, wait, sorry, oops, actually, i mean, make that,
    correction, now, to, up to, less, minus, plus, times,
    edit, update, should be|read, rather COMMA, corrected|revised|updated :|to`,
  conditions: "if, unless, otherwise, depending, when, in case",
  perItem: "each, apiece, for each, per, /, a|an _",
  perItemLeads: `at, each`,
  packLeads: `of`,
  pieces: `pcs, pieces, units`,
  totals: "total, totals, subtotal, grand total, in total|all, altogether, overall, sum, totalling, totaling",

  warnings: `note~, please note, nb, n.b, warning~, caution, caveat~, important, attention, heads up, heads-up, beware, be aware,
    fyi, flag, disclaimer, assumption~, one caveat|note|warning|concern|thing, keep|bear in mind`,
  corrections: `correction, corrected, correcting, scratch that, ignore|disregard the|my above|previous|first, let me correct|fix|redo,
    fixed :, correct|right version|one|figures|values`,
  admissions: `my mistake|error|bad, i made a|an _? mistake|error|slip|typo, i miscounted|miscalculated|misread, i was wrong,
    above is|was|are|were wrong|incorrect, mistake|error|typo|slip above, that should be|read`,
  revisions: `sorry, apologies, oops, wait, actually, on second thought~, on reflection, revised, update, updated, edit, amended,
    recalculated, rechecked, instead, alternative, alternatively, or, otherwise, if, would, final, version,
    draft, before :, after :, wrong, incorrect, for reference`,
  retractions: `sorry, apologies, oops, no? COMMA? wait, actually, on second thought~, on reflection, revised, update, updated, edit,
    hmm, on checking|rechecking|reviewing, upd`,
  examples: `example, e.g, for instance|illustration|comparison, would look|be, hypothetical*, template, format,
    sample, to illustrate, compare with, in case of`,
  additions: "also, another, next, second, third, other, remaining, more, rest, and",
  omissions: "missed, forgot, omitted, left out, one more, another",
  elisions: `for brevity, and so on, remaining|other _? rows|entries|items|records omitted|follow|truncated, rest omitted|truncated`,

  reasoningTags: `my|internal|inner|private|hidden? reasoning|thought~|thinking|monologue|reflection~|deliberation,
    reasoning|thought|thinking process|steps|trace, chain of thought~, scratch pad|work, scratchwork`,
  workingTags: `my|internal? analysis, planning, rationale, working~, step by step`,

  assents:
    "sure, sure thing, certainly, of course, absolutely, okay, ok, alright, all right, got it, understood, great, no problem",
  announcements: `here is|are|you, here's, below is|are, i'll, i will, let me, let's, i've|i have? worked|played|gone|completed,
    thought for, happy to help`,
  offers: `would you like, do you want, want me to, shall|should i, let me know, just say, tell me if, feel free to, i can|could,
    if you want|like|need|prefer|wish, if you'd, happy to, need a|any|anything, anything else, is there anything, does this|that work,
    need it|this, hope that's|this|that, want a|an|it, i hope, how does this|that`,
  pleasantries: "hope this|that|it helps, hope this|that is|was helpful|useful",
  disclaimers: `ai|chatgpt|claude|gemini|copilot can make mistakes, generated by|with ai, ai-generated`,
  speaker: `i, me, i'd, i'll, i'm`,
  addressee: `you, your, dear, hi, hello, please, we, our`,
  reworking: `it|this|that|something a? bit|little? more|less? ${MANNER}, ${MANNER} ${TEXT}|tone|one, more|less formal|casual|concise|detailed,
    the|a|its different? tone|wording|phrasing, rewrite, reword, rephrase, tweak~, reformat, edits, any changes|adjustments|revisions,
    ${REWORK} it|this|that|anything, ${REWORK} the|this ${TEXT}, anything changed|adjusted|tweaked, translation,
    another|different|alternative|second version|draft, a _? version, me to? also? draft|write|adjust|revise, also draft|write,
    i can|could also ${MAKE}, me to :, add|include a|an|the _? ${PIECE}, sound more? ${MANNER},
    any further|other changes|adjustments|edits, tweaked|adjusted|reworded, another|different format, template,
    as|into a pdf|table|spreadsheet`,
  workNames: `reply, response, answer, draft, letter, email, message, text, version, memo, note, post, result, output, role~, blurb,
    handoff`,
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
