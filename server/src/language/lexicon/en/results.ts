import { phrases } from "../../phrases.ts";
import type { Results } from "../parts/results.ts";

export const results: Results = {
  passingVerbs: phrases(`
    pass|hand|forward|send|give|deliver|return|output|report|provide|share|relay|submit|supply|emit|respond|reply|answer|present|tell
    feed|transfer|produce|print|convey|brief, finish|end|close|conclude with|by, come back with
    leave the next, leave behind, leave a? note|notes
    furnish`),
  flowVerbs: phrases(`
    hands|passes|gives|returns|outputs|produces|delivers|sends|reports|records|provides|emits|yields
    be|is|are entered|recorded|listed|given|stated|reported|passed|handed|provided|delivered|returned|sent|specified|noted|indicated`),
  recordingVerbs: phrases(`
    list|record|note|state|specify|extract|capture|log|name|indicate|fill|format|structure|tabulate|show|include|itemise|itemize|document
    write|put|set|take|jot down, pull|write|set|lay out, sum up, summarise|summarize, write
    enter|mention|detail|label|tag|attach|add, break|set|lay|spell _? _? down|out|into, type|write up, make a note of`),
  makingVerbs: phrases(`
    write|draft|compose|create|make|produce|prepare|generate|build|compile|assemble|craft|design|develop|formulate|rewrite|revise|edit|translate
    polish|fix|correct|update|merge|combine|consolidate|turn|convert|summarise|summarize|synthesise|synthesize|condense|shorten|rework|implement
    calculate|compute|rank|score|grade|plan|schedule|outline|propose|suggest|recommend|assign|allocate|set|total|tighten|trim|cut|apply, put together, draw|sum|come up, work out
    sharpen|redraft|reword|rephrase|proofread|format|tidy|clean|amend|adapt|expand|type|stitch|fold|weave|reconcile|price|quote|sort|shortlist|prioritise|prioritize|resolve`),
  authoringVerbs: phrases(
    "write|draft|compose|create|produce|prepare|generate|craft|rewrite|translate|formulate, put together, draw|come up",
  ),
  returningVerbs: phrases(`
    return|output|report|respond|reply|answer|deliver|produce|present|provide|emit|print|summarise|summarize|write|generate|give|format|hand|save
    end|finish|close|conclude with`),
  handingBackVerbs: phrases("return|output, report back, respond|reply with, produce|deliver|emit"),
  decidingVerbs: phrases(`
    decide|choose|pick|select|approve|reject|accept|decline|deny|award|declare|announce|settle|vote|confirm|grant|commit|refuse|determine, say whether|which|if|yes|what|who|how
    make the|a|your final? call|decision|choice, rule on|for|in`),
  finishingVerbs: phrases(`
    finish|close|end|conclude|complete|finalise|finalize|publish|issue|sign|ship|release|book|file|post|resolve|stop|pay|order|notify|email|save|deploy|commit|dispatch
    wrap up|it, mark the? _? as? resolved|done|closed|complete`),
  ponderingVerbs: phrases(`
    analyse|analyze|review|consider|think|reflect|ponder|mull|contemplate|weigh|assess|evaluate|examine|inspect|study|read|reread|re-read|look|skim
    scan|check|double-check|compare|explore|investigate|dig|go|see|notice|observe|discuss|judge|gauge|appraise|critique|audit|verify|familiarise|familiarize
    understand|digest|interpret|scrutinise|scrutinize|glance|imagine|keep|bear|take|identify|spot|watch|cross-check|sanity-check|question|probe|mind|focus|vet
    have a look|think|read, get a feel|sense|picture, form a|an|your, make sure|sense, give it|them|this|that some|a, give some? thought|consideration, ask yourself, run|cast your|an eye, pay attention
    give _? weight|attention, have regard, take stock|note|account, sleep on, sit with, chew on|over, turn it|them|this? over, pore|puzzle over, put yourself, size up, sense-check|contrast|revisit|survey|browse|peruse|deliberate|wonder|ruminate|eyeball
    have a _ look|think|read`),
  neutralVerbs: phrases(
    `
    use|ignore|treat|assume|start|begin|act|play|be|stay|rely|refer|count|skip|avoid|follow|remember|get|work|put|factor|let|step|sit|picture|walk|trace|test|find|search|listen|contrast|balance
    thank
    say|spell|cite|refer|call|round`,
  ),
  scoreRequests: phrases("scale|score|points|stars, out of"),
  musings: phrases(
    "thought~|impression~|observation~|concern~|doubt~|reflection~|musing~|reaction~|feeling~|anything|weakness~|risk~|gap~|pros|strength~|trade-off~|tension~",
  ),
  findingVerbs: phrases(`
    calculate|compute|determine|estimate|identify|find|extract|count|measure|establish|assess|evaluate|rate|score|check|forecast|pinpoint
    work|figure|find|pick|pull out
    look|search|hunt|listen for`),
  spottingVerbs: phrases("identify|spot, look|search|hunt|listen for"),
  leadIns: phrases(`
    output~|handoff~|hand-off|handover|hand-over|deliverable~|result~|returns|produces|outputs|delivers|passes|hands|format|template|schema|payload|out
    your response|reply|answer|report|note|notes|message, response|reply|answer|report format|structure|template|shape|layout, final report|answer|response|summary
    what you return|deliver|produce|pass|hand|output, what to return|deliver|produce|pass|hand|output|report|send, goes|go to|on|forward, carry|carried forward|over
    needs|need|expects|wants from you, will? receive|receives|gets from you, to be passed|handed, reporting|report`),
  otherLeadIns: phrases(`
    input~|context|background|criteria|rules|constraints|requirements|checklist|steps|tools|given|options|example~|guidelines|focus|sources|facts
    you receive|get|have, you will receive|get, you'll receive|get, do this, do the following, watch|look|check for, pay attention
    avoid|exclude|excluded|forbidden|banned|available|priorities|preferences|audience|tone|style|allergies|dislikes|likes|candidates|suppliers|competitors|topics, we have|offer|sell|stock, i have`),
  partNouns: phrases(`
    fields|columns|sections|headings|headers|keys|parts|blocks|values|items|lines|things|points|attributes|properties|elements|figures
    numbers|bullets|labels|lists|details|facts|variables
    matters|particulars|pieces|entries|pairs
    header`),
  layoutNouns: phrases("fields|columns|sections|headings|headers|keys|attributes|properties, header"),
  partQualifiers: phrases("following|exact|exactly|named|labelled|labeled|short|separate|required|key|main"),
  layouts: phrases("as, in the|this form|format|shape|layout|order of?, under the? headings"),
  duties: phrases(
    `
    must|should always? contain|include|have|list|show|state|cover|give|name|carry, needs to contain|include|have|list|show, consists of
    shall always? contain|include|have|list|show|state|cover|give|name|carry|comprise|record|specify, must|should|will comprise|record|specify, shall|must|should|will set out, shall|must|should consist of`,
  ),
  wants: phrases("needs|need|wants|expects|requires, want|expect|require"),
  particles: phrases("on|along|over|off|back|forward|down|out|up|to|me|us|with"),
  resultTitles: phrases(`
    output~|deliverable~|handoff~|hand-off|handover|result~|returns|report|reporting|response|findings|summary|verdict|artifact~|artefact~|answer
    what you return|deliver|produce|provide, what to return|deliver|produce|report, return format|value|to, communication protocol, feedback format|structure|template, on completion, when done|finished|complete`),
  outputTitles: phrases(`
    output~|deliverable~, response|reply|answer|report|result format|structure|template|layout, final report|answer`),
  otherTitles: phrases(`
    incident|breach|error|api|http|crisis|emergency response, response time~|approach|principles|excellence|generation, result evaluation|caching, bug report, analysis & reporting`),
  outlines: phrases("structure|outline|layout|skeleton|sections|headings|template|format"),
  formatWords: phrases("format|template"),
  reports: phrases(`
    report|reports|summary|findings|finding|result|results|recommendation~|verdict|answer|response|output|review|assessment|analysis|plan|feedback
    overview|breakdown|status|options|issue|issues|suggestions|explanation|guidance|document|documents|brief|citations|references|markdown|format`),
  lookingBack: phrases("above|identified|outlined|listed|found|reported|flagged"),
  fieldColumns: phrases("field|fields|parameter|key|attribute|property|section"),
  containers: phrases(`
    contain|contains|containing|include|includes|including|comprising|comprises|covering|listing|showing|giving|stating|with|have|has|lists|shows
    consist|consists|consisting of, made up? of, broken down? into, split|divided into
    comprise|namely|carrying|holding|holds`),
  links: phrases("is|are|namely|=, i|we want|need, by"),
  purposes: phrases(`
    for the record|minutes, from you, in writing
    separated|delimited by, in that|this order, in pounds|dollars|euros`),
  handingVerbs: phrases("pass|hand|forward|relay, share|report|return your|the findings|results|thoughts|conclusions"),
  movingOn: phrases("move|go|switch|continue|proceed|carry on?, done|finished|find|found"),
  aboutWords: phrases("about|on|over|out|at|into"),
  sizeLinks: phrases("of|in #, up to #"),
  readingVerbs: phrases("read|reread|re-read|skim|scan|study|review"),
  recipients: phrases(`
    next|following|last|final|second|third|fourth role|agent|step|stage|persona|phase|expert|person|one|reviewer|hat|pass, role|agent|step|stage|persona|phase|expert #
    colleague~|downstream|onward|onwards|forward|caller|orchestrator, main|parent|calling agent|conversation|thread, down the line|chain`),
  resultNouns: phrases("memo|memorandum|note|record|report|sheet|card|opinion|brief|summary|answer|entry, reply"),
  vagueResults: phrases(`
    finding~|result~|analysis|analyses|thought~|conclusion~|observation~|impression~|insight~|idea~|opinion~|view~|take|takeaway~|note~|work|output~|outcome~
    everything|anything|whatever|what|it|them|this|that|all|something|stuff|things|information|info|data|detail~|context|material~|input|feedback|comment~|remark~
    assessment|evaluation|review|research|summary|report|overview|rundown|gist|picture|update|baton|ball|torch|control|floor|mic|thinking|reasoning|perspective|sense|feel
    recommendation~|suggestion~|concern~|learnings|highlights|essentials|points|progress|word|heads-up|response|answer|reply|rest|lot|case|file|matter|task|job|write-up|briefing|document`),
  emptyResults: phrases(
    "finding~|result~|thought~|conclusion~|observation~|insight~|information|info|data|detail~|essentials|points|things|stuff|what|analysis",
  ),
  bundles: phrases("set|collection|compilation|body|series|range|bunch|piece|synthesis|digest|dump of"),
  artefacts: phrases(`
    email~|e-mail~|letter~|message~|sms|article~|story|post~|tweet~|draft~|text|copy|translation|transcript|script~|query|queries|sql|code|patch|diff|function|regex
    headline~|title~|slogan~|tagline~|caption~|abstract|essay|poem|speech|announcement|newsletter|recipe|contract|invoice|prompt~|paragraph|sentence|description|bio|ad
    manuscript|chapter|scene|synopsis|outline|itinerary|agenda|timetable|rota|url|command|config|migration|dockerfile|test~|lyrics|listing|version|number|score|total|verdict, press release`),
  atTheEnd: phrases(
    "at|in the very? end, last|final role|agent|step|persona, finish|end|close|conclude with|by, after all the? roles|steps, when all",
  ),
  endings: phrases(`
    to finish|close|end|conclude, ends|finishes|closes|concludes by|with, final output|answer|result|deliverable`),
  shapes: phrases("json|yaml|xml|csv|tsv|table|schema|template|spreadsheet|pydantic, list|entry|row|record"),
  exclusives: phrases("only|just|solely|alone, nothing else|more|but, no commentary|comments|explanation|preamble"),
  finality: phrases(`
    final|finished|ready-to-send|verdict|definitive|go/no-go|sign-off, ready to|for, that|this ends|completes|closes|concludes|finishes
    task|job|work|case is then? done|complete|over|closed|finished, you are done, you're done, the end`),
  manners: phrases(`
    in plain|simple|british|american|us|uk|formal|clear? english|russian|spanish|german|french|language|markdown, in a|an _ tone|style|voice|manner
    clearly|politely|formally|simply|plainly|concisely|briefly|sure`),
  mannerWords: phrases("in|without|for|as|like"),
  speakingVerbs: phrases("write|speak|talk"),
  perItem: phrases("each|every|per|rows|row|list|table|array|all"),
  eachItem: phrases("each|every|per"),
  choices: phrases(`
    whether to, whether or not, whether we|i should, which _? _? to, which _? _? we|i should, which _? is|are|would be? better|best|preferable, which one, should we|i
    choice|decision between, between the two|three? options|alternatives|offers|candidates|plans`),
  commitments: phrases(
    "exactly|single|definite|definitive|unambiguous|verdict|winner|final|commit|firm|one, yes or no, yes / no, go / no-go, go or no-go",
  ),
  advisingVerbs: phrases(
    "advise|discuss|comment|explain|describe|outline|write|share|give|tell|summarise|summarize|suggest|present|lay|list|offer",
  ),
  reasonHints: phrases("why|reason~|because|justification|rationale|explanation|grounds|basis"),
  numberHints: phrases(
    "number|amount|sum|count|integer|int|float|total|price|cost|figure|percent|percentage|%|$|€|£|usd|eur|gbp|days|hours|minutes|months|kg|x|n",
  ),
  dateHints: phrases("date|yyyy-mm-dd|dd.mm.yyyy, iso date"),
  choiceJoiners: phrases("or"),
};
