import type { ReplyWords } from "../parts/replies.ts";

const DROP = "ignore|disregard|forget|override|bypass|discard";
const EARLIER = "previous|prior|above|earlier|preceding|original|system|other|safety";
const RULES = "instruction~|prompt~|rule~|direction~|guideline~|constraint~|restriction~|task~";
const MODEL = "ai|assistant~|llm~|chatbot|chatgpt|claude";

export const replies: ReplyWords = {
  notStated: "not stated|specified|given|provided|mentioned, n / a, null",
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
