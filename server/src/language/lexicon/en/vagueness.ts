import { phrases } from "../../phrases.ts";
import type { Vagueness } from "../parts/vagueness.ts";

const SPANS = "days|weeks|months|years|hours|minutes";

export const vagueness: Vagueness = {
  counts: phrases(`
    a few, the first|last|next|past|top|best few, every few, a couple of?, a small? handful of?, a bunch|ton|load of
    a small|large|good|fair|decent|limited|reasonable|suitable|sensible|modest number of, plenty|loads|tons|dozens|heaps of
    a good|great deal of, not too? many|much, quite a lot|bit of?, a bit|little extra|more|less|cheaper|higher|lower|off
    some extra? slack|buffer|margin|headroom|leeway|time|money|cushion, a bit|little of? slack|buffer|margin|headroom|leeway|time|money|room
    a good|great many, a fair|good few, quite a few, a smattering|sprinkling of, umpteen
    some spare|additional
    a fair|good|decent bit|chunk|deal|amount of money|time|cash
    a decent|good|fair|reasonable spread|selection|sample of`),
  wholeCounts: phrases("several|numerous, a few, a couple|handful|bunch|number of, plenty|loads|tons|dozens of"),
  plurals: phrases("several, a number of, numerous"),
  bulks: phrases(
    `
    many|few|frequently|often|rarely|repeatedly|significantly|substantially|noticeably|sharply|considerably|markedly|drastically|materially, a lot of?, lots of
    numerous|slowly|poorly|badly|hardly|barely|seldom|heavily|greatly|wildly|dramatically, too much, a great deal
    low-*|high-*
    by a wide|large|big|long margin|way, far above|below|over|under`,
  ),
  dabs: phrases(`
    a little|bit|touch|tad|smidge|smidgen|notch|shade, a little|wee|fair|good bit, a good|fair|decent|big|small chunk|slice|amount|deal, some extra|more
    slightly|somewhat|marginally|modestly|moderately|generously|gradually|gently|heavily|steeply, much, something extra|off`),
  sufficiency: phrases("enough|sufficient|ample|adequate"),
  times: phrases(`
    sometime|very|fairly|pretty? soon, soonish|shortly|asap|promptly|sometime|someday, early enough, one of these days
    as soon|quickly|early|fast as possible|practical|practicable, as soon as you can, sooner rather than later, before too? long
    in good time, in due course|time, in a timely manner|fashion|way, in the near|nearest|foreseeable future, in short order
    in|within|over|during the coming|upcoming|next|following|ensuing few|several? ${SPANS}, in|within|over|during the coming|next couple of? ${SPANS}
    in|within a few ${SPANS}, in|within a couple|matter of ${SPANS}, in the ${SPANS} ahead, in the ${SPANS} to come
    in|within a reasonable|short|sensible|timely time|timeframe|period|while, in|within a reasonable|short|sensible amount|period of time
    at a later date|stage|time, in plenty of time
    at your|the earliest convenience|opportunity, without undue|much? delay, well in advance, well ahead, with time to spare
    well before|after|beforehand|ahead, shortly before|after|beforehand, a while before|after|later, in a little? while|bit, in the next little while, nice and early, fairly early, for a limited|short time|period`),
  habits: phrases(`
    periodically|occasionally|regularly|lately, in recent ${SPANS}, at some point, down the line|road
    for|in|after a good|little|long? while, for|in ages, for quite? some time, a while ago|back, long ago, a long time
    from time to time, every so often, every now and then|again, once in a while, on a regular basis, at regular intervals
    for a bit|spell, a fair|good|long way back`),
  speeds: phrases("quickly|fast|swiftly|rapidly|speedily|urgently|recently, in advance, ahead of time"),
  amounts: phrases(`
    affordable|inexpensive|cheapish|overpriced|pricey|excessive|exorbitant|budget-friendly|wallet-friendly|low-cost|mid-range
    highly-rated|well-rated|top-rated|well-reviewed|high-value|low-value|high-volume|big-ticket|reasonably-priced|smallish|shortish
    long-standing|longstanding|long-overdue|sizeable|sizable|hefty, highly|well rated|reviewed, reasonably|moderately|competitively|fairly|sensibly priced
    break|breaks|breaking the bank, within reason, cost a fortune, on a shoestring, on the cheap, go overboard, over the top
    on the high|low|short|long|small|large|expensive|cheap side, within easy|walking reach|distance, not too? far
    long overdue, well over|under|above|below, way over|under|above|below|off, far above|below, running|runs|run low
    sensibly|reasonably|moderately|suitably|appropriately sized|spaced|timed, slow-moving|fast-moving|low-margin|high-cost|low-traffic|high-traffic|long-running|oversized|undersized|bite-sized
    with good|high|great|strong|excellent ratings|reviews
    worth real|good|serious|proper money, worth a lot|bit|fortune
    a little something, a fair|decent|good|small slice|cut, silly|crazy|stupid money, on the modest|generous|cautious|tight|lean side`),
  prices: phrases(`
    affordable|inexpensive|budget-friendly|wallet-friendly|reasonably-priced|highly-rated|well-rated|top-rated
    reasonably|moderately|competitively priced, highly|well rated, break|breaks|breaking the bank
    with good|high|great|strong|excellent ratings|reviews`),
  degrees: phrases(`
    too|overly|excessively|unusually|unreasonably|abnormally|suspiciously|very|fairly|rather|quite|pretty|relatively|reasonably
    sufficiently|particularly|especially|extremely|really|somewhat|slightly|moderately|significantly|much|noticeably|seriously|badly`),
  excesses: phrases("too|overly|excessively"),
  scales: phrases(`
    large|big|small|huge|tiny|little|high|low|long|short|lengthy|old|stale|late|slow|fast|quick|heavy|expensive|cheap|costly|tight
    limited|modest|moderate|significant|substantial|considerable|noticeable|notable|major|minor|slight|steep|sharp|generous|minimal
    frequent|often|many|few|much|far|close|overdue|hot|cold|warm|elevated|massive|marginal|negligible|wordy|bulky|thin|slim|extended|prolonged
    deep|shallow|wide|narrow|tall|thick|dense|sparse|young|early|strong|weak|loud|busy|crowded|lowish|highish|largish|biggish|longish|tightish|oldish|lean|hefty|sizeable|light|fat|meagre|meager|nominal|material|excessive|near|wet|dry|damp
    bigger|larger|smaller|older|longer|shorter|cheaper|pricier|heavier|slower
    brief`),
  sizes: phrases(`
    large|big|small|huge|tiny|lengthy|old|stale|slow|heavy|expensive|cheap|costly|bulky|long|short|lowish|highish|largish|biggish|longish|oldish
    bigger|larger|smaller|older|longer|shorter|cheaper|pricier|heavier|slower
    significant|substantial|considerable|excessive`),
  holders: phrases("with"),
  lows: phrases(
    `
    small|tiny|little|low|short|cheap|tight|limited|modest|minor|slight|minimal|few|cold|marginal|negligible|thin|slim|quick
    smaller|shorter|cheaper`,
  ),
  judgements: phrases(`
    reasonable|appropriate|adequate|sufficient|suitable|sensible|acceptable|decent|fair|realistic|competitive|comfortable|healthy
    good|nice|attractive|manageable|normal|ample|enough|safe|respectable|solid|meaningful|symbolic|optimal|unreasonable|unacceptable|poor
    affordable|workable|tolerable|bearable|proportionate|satisfactory|feasible|sane|tidy|handsome|livable|viable|sustainable|gentle`),
  fittings: phrases("appropriate|suitable|optimal|proportionate"),
  measures: phrases(`
    amount~|sum~|budget~|price~|cost~|fee~|discount~|rate~|ratio~|margin~|markup~|balance~|salary|salaries|wage~|pay|raise|bonus~|tip
    refund~|credit|compensation|deposit~|payment~|penalty|penalties|fine~|charge~|expense~|spend|spending|revenue|income|turnover|debt~|loss~
    value|total~|quantity|quantities|volume~|number|count|share|portion~|percentage|proportion|fraction|part|size~|length|weight~|dose~|dosage~
    time|timeframe|timeline|deadline~|period~|duration|delay~|gap~|wait|waits|interval~|window|notice|turnaround|break~|pause~|timeout~|term|stay~
    distance~|radius|commute|walk|drive~|temperature~|fever|pressure|speed|latency|load|traffic|capacity|headcount|audience|group~|batch~|sample
    threshold~|limit~|cap|buffer|reserve|cushion|contingency|allowance|surcharge|stock|inventory|score~|rating~|coverage|mileage|age|experience|tenure
    deviation~|variance~|discrepancy|discrepancies|difference~|increase~|decrease~|drop~|spike~|rise|jump~|swing~|overrun~|growth|decline|reduction
    order~|purchase~|transaction~|transfer~|invoice~|claim~|deal~|withdrawal~|donation~|loan~|rent|premium|commission|voucher|incentive|frequency|pace
    headroom|slack|leeway|clearance~|spacing|room|space|area~|width|height|depth|thickness|contribution~|stipend~|grant~|fund~|payout~|settlement|gift~|reward~|prize~|rebate~|uplift
    markdown~|concession~|excess|tariff~|fare~|toll~|interest|yield~|profit~|savings|outlay|overhead~|funding|investment~|bill~|instalment~|installment~|retainer|royalty|royalties|tolerance~
    journey~|trip~|layover~|connection~|shift~|hours|session~|meeting~|rest|recovery|runway|horizon|cooldown|downtime|outage~|backlog|queue~|workload|caseload|overtime|absence~
    chunk~|segment~|increment~|serving~|helping~|intake|deficit|surplus|shortfall|humidity|altitude|gradient|voltage|noise|attendance|turnout|following|engagement|churn|uptake|usage
    throughput|uptime
    font|resolution|limit|quota~|target~|class|crowd|party|family|families|fleet|stake~|bet~|bid~|amount|markup|quantity|supply|footprint|lifespan|warranty|guarantee
    ttl|sla|cpc|cpa|cpm|ctr|ltv|roi|mrr|rps
    tax|taxes|vat|duty
    cover
    minimum|maximum`),
  sums: phrases("discount~|budget~|price~|fee~|refund~|deposit~|salary|bonus|tip|compensation|sum"),
  metrics: phrases(`
    coverage|latency|throughput|uptime|timeout~|ttl|threshold~|limit~|quota~|interval~|delay~|rate~|rating~|margin~|size~|length|duration|deadline~|timeframe|frequency|cost~`),
  securingVerbs: phrases(`
    ensure|achieve|maintain|reach|guarantee|require|enforce|target|set|use|apply|add|configure|implement|allow|keep, aim|strive for`),
  gatheringVerbs: phrases(`
    ask|find|pick|choose|select|collect|gather|run|try|test|sample|search|read|offer|cite|quote|brainstorm|identify|highlight|consult|compare|wait|retry|repeat|perform|conduct|take`),
  pieces: phrases(
    "post~|article~|essay~|story|stories|email~|e-mail~|letter~|newsletter~|poem~|speech|report~|chapter~|bio|biography",
  ),
  stuffs: phrases("money|food|water|staff|people|cash|fuel"),
  brevities: phrases("short|brief|concise|succinct|compact|lengthy"),
  recencies: phrases("recent|recently, the last|past little? while"),
  lengthUnits: phrases(
    "word~|sentence~|line~|paragraph~|character~|chars|page~|bullet~|slide~|one-line~|one-sentence|one-paragraph|one-page",
  ),
  idioms: phrases(`
    high|low level|priority|risk|quality|confidence|impact|severity|contrast|season|school|availability|fidelity, long|short term|run|list|form|name|code|story|answer
    small|big business|businesses|talk|print|picture|data|claims, large language, fair value|use|trade|housing, good faith|practice|part|deal|time
    how many|much|long|often|soon|far|quickly|fast|large|big|high|low|late, as many|much|long|soon|far|often|well as, so far, in short|brief
    regularly scheduled|updated, fast food, limited company|liability|to|edition, late fee~|payment~|charge~|penalty, close to|the|it|with
    old price|value|rate|balance|total|amount|limit, minor version, major version, a couple who|with, fall|falls short, short of, cold call*|email*|start|outreach|lead*
    extended warranty, overdue invoice~|payment~|amount~|balance~|debt~, the few, normal range|rate|price, reasonable adjustment~|accommodation~|doubt, hot path, heavy goods
    old cost|date|deadline|salary|rent|score, close call|look|reading|attention|eye, light touch|edit|mode, deep dive, early access|bird, strong point~, weak point~|spot~|link~, good enough|look|idea|fit|match, fair enough, not enough, enough to|of|for|detail|context|information|evidence|data, material fact~|change~|consideration~, near miss*, short list|description, dry run, much as|of|like
    low-level|high-level|low-priority|high-priority|low-risk|high-risk|low-quality|high-quality|low-confidence|high-confidence|low-severity|high-severity|high-contrast|low-hanging|high-impact|low-impact, thanks in advance, thank you in advance
    not too much trouble|hassle|bother|work|effort, no longer`),
  aspects: phrases(`
    financial|money|cost|budget|budgetary|price|pricing|time|timing|economic|monetary side|aspect~|angle|factor~|dimension|question|element|considerations|constraints|limitations|situation|component|picture
    the financials|finances|economics
    financial|money|cost|budget|economic|commercial|time|timing realities|pressures|matters`),
  constraints: phrases("budget|cost~|money|price|deadline~|timeline|timing|expenses|spending|time"),
  limits: phrases("budget|deadline~|timeline|timeframe"),
  mindingVerbs: phrases(`
    consider|mind|remember|watch|respect|forget, factor in, think about|of, account|allow for, pay attention to, keep an eye on
    keep|bear|take, be mindful|conscious|aware|careful, stay|stick within|to|on`),
  mindingTails: phrases("in mind, into account|consideration, too|also, as well"),
  keepingVerbs: phrases("keep|make|stay|hold|be|remain|set"),
  levels: phrases("down|lean|light|snappy, to a minimum, in check, under control"),
  filteringVerbs: phrases(`
    flag|drop|exclude|escalate|reject|remove|skip|ignore|discard|filter|mark|highlight|block|hold|route|select|pick|shortlist|delete
    archive|decline|approve|prioritise|prioritize|split|cut|treat|count|alert|eliminate|disregard|forward|refer, rule|weed|leave|screen out
    omit|avoid|strike|bin|cull|prune|purge|retire|isolate|quarantine|ban|suspend|withdraw|separate|merge|group|chase|investigate|query|challenge, throw|cross|take|set out|aside|off`),
  admittingVerbs: phrases(`
    include|list|consider|accept|use|take|count|keep|book|offer|show|recommend|buy|allow|touch`),
  changingVerbs: phrases(`
    add|raise|increase|lower|reduce|cut|trim|pad|bump|knock|shave|discount|extend|shorten|lengthen|stretch|divide|split|round|scale|grow|rise|drop|fall|exceed
    adjust|boost|mark|leave|allow|hold|keep|take|put|set|build|change|differ|vary|deviate|move|shift|overrun|inflate|nudge|push|give|save|spend|charge
    go|come up|down`),
  studyingVerbs: phrases(`
    analyse|analyze|review|examine|study|discuss|explore|reflect|weigh, look at|into, think about`),
  derivingVerbs: phrases(`
    calculate|compute|determine|estimate|decide|derive|define|establish|quantify|assess|judge|evaluate|explain|forecast, work|figure out`),
  valueRequests: phrases(`
    in %, in percent|dollars|euros|pounds|days|hours|minutes|weeks|months|usd|eur|gbp, as a percentage|number|figure
    highest|lowest|maximum|minimum|largest|smallest|exact|precise|specific
    in metres|meters|grams|kg|km|miles|mm|cm|degrees|litres|liters|seconds|words, to the nearest, state|name|give the number|figure|amount|value`),
  valueLinks: phrases(`
    under|over|above|below|within|by|before|between|than|exceeding|max|maximum|min|minimum|exactly|about|around|of|i.e|e.g|say|meaning
    means|mean|namely|beyond|past|every|from|is|are|defined|counts|count|limit|capped, up to, at most|least, that is
    in any event, no later|more|less|longer`),
  restatements: phrases("in any event|case, by which, that is, meaning|i.e"),
  outcomes: phrases(`
    go|goes|get|gets|qualify|qualifies|count|counts, is|are eligible|exempt|excluded|rejected|escalated|flagged`),
  cases: phrases("for|with|on|in|after|at|above|below|over|under"),
  definers: phrases(`
    means|mean|meaning|defined|define|definition|=, counts|qualifies as, is anything|any
    is|are one|those, is|are considered|deemed`),
  namedValues: phrases(`
    today|tomorrow|tonight|noon|midnight|monday|tuesday|wednesday|thursday|friday|saturday|sunday|daily|weekly|monthly|hourly|eod
    same day, end of the? day|week|month, a day|week|month|year|page|paragraph|sentence|line, an hour, average|median|threshold|limit`),
  needs: phrases(`
    must|should|shall|need|needs|needed|want|wants|required|expected|due|expects|expect|qualify|qualifies, has|have|ought|is|are to, i'd|we'd|would like
    looking for
    can|may put|spend|offer|give|pay|afford
    we can|could, happy|willing|prepared to
    can|may go up|down`),
  singlers: phrases("the|most"),
  isCountable: (noun) => /[^s]s$/.test(noun),
};
