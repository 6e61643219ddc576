import { phrases } from "../../phrases.ts";
import type { Delegation } from "../parts/delegation.ts";

export const delegation: Delegation = {
  agentNouns: phrases("agent~|subagent~|sub-agent~|teammate~, sub agent~"),
  launchVerbs: phrases(`
    launch|launches|re-launch|relaunch|spawn|spawns|re-spawn|respawn|invoke|invokes|re-invoke|dispatch|dispatches|re-dispatch
    delegate|delegates|call|calls|engage|summon|consult, spin|fire up|off, kick off, hand off|over, fan out`),
  askingVerbs: phrases(`
    use|using|run|re-run|rerun|start|have|ask|send|pass|hand|give|assign|route|let|get|request|activate|trigger|execute|deploy
    via|through|instruct|direct|tell|submit|forward|resume, bring in`),
  nameLeads: phrases(`
    the|a|an|one|two|three|four|five|six|#|n|another|to|both|all|each|our|your|it|this|them|back
    new|fresh|single|separate|dedicated|parallel|multiple|several|same|second|background|independent|appropriate|relevant`),
  toAgent: phrases("to|with"),
  bans: phrases("no|without|cannot|can't|avoid|won't|doesn't|neither|nor, instead of, rather than"),
  descriptors: phrases(`
    multi-*|sub-*|per-*|non-*|cross-*|re-*|pre-*|self-*|auto-*|built-in|follow-up|long-running|one-off|one-shot
    third-party|well-defined|special-purpose|single-purpose|fresh-context|in-process
    ai|llm|task|parallel|background|specialized|specialised|specialist|custom|multiple|new|other|main|parent|no|user|all|each|every|only`),
  descriptorEnds: phrases(
    "specific|only|based|level|focused|oriented|driven|powered|aware|facing|enabled|scoped|style|like",
  ),
  actorLabels: phrases(`
    agent~|subagent~|sub-agent~|actor|performer|executor|assignee|specialist, agent|subagent name|type, lead|primary|target agent
    delegate|delegated|assigned|assign to, performed|executed|run by`),
  caseColumns: phrases(
    "if|when|condition~|situation~|scenario~|case~|context|trigger~|signal~|symptom~|keyword~|intent|need|type",
  ),
  caseLeads: phrases("for"),
  castNouns: phrases(`
    agents|subagents|sub-agents|roles|team|teammates|personas|experts|specialists|reviewers|critics|judges|panel|council|cast|roster
    members|participants|perspectives|voices|seats|hats|desks|advisors|advisers|lenses|validators|workers|characters|stakeholders`),
  workNouns: phrases(
    "review|perspective|view|viewpoint|analysis|assessment|pass|check|audit|opinion|input|lens|phase|mode|prompt|turn|feedback",
  ),
  asideTitles: phrases(`
    rules|guidelines|principles|constraints|notes|tips|troubleshooting|errors|faq|usage|related|references|integration|integrations
    anti-patterns|pitfalls|benefits|limitations|customization|customisation|configuration|options|fallback|escalation|prerequisites
    error handling|recovery, see also, when to|not, next steps, best practices, edge cases, works with, quick reference, red flags`),
  exampleTitles: phrases(
    "example~|sample~|anti-pattern~|bad|wrong|incorrect|syntax, for instance, output|report|agent|skill|command template~",
  ),
  forInstance: phrases(
    "e.g|eg|example~|like|imagine|suppose|hypothetical, such as, for instance, good|bad|wrong|avoid :",
  ),
  ifPresent: phrases(`
    optional|optionally|otherwise|fallback, if|when|where _? _? _? _? exists|exist|present|available|installed|found|missing|absent|configured
    or equivalent|similar, fall|falls back, not found|exist|installed|available|present, no longer, check if|whether|for
    deprecated|removed|replaced|renamed|formerly|planned|upcoming|external|separately, from the? _ plugin|marketplace|repository|repo, would be`),
  parallel: phrases(
    "parallel|simultaneously|concurrently|concurrent, at once, at the same time, single|one message, side by side, fan out",
  ),
  apart: phrases(`
    independently|isolation, independent reviews|reviewers|opinions|perspectives|analyses|assessments
    not|never|without|don't|cannot see|seeing|hear|hearing|read|reading each|one other|another|other's|another's`),
  gatheringVerbs: phrases(
    "merge|combine|consolidate|synthesise|synthesize|compile|aggregate|assemble|reconcile|summarise|summarize, sum up",
  ),
  goingBack: phrases("return|go|loop|send|jump it? back? to, back to, repeat from?, restart from|at"),
  skillNouns: phrases("skill~"),
  commandNouns: phrases("command~, slash command~"),
  sitePlaces: phrases("endpoint~|route~|page~|path~|url~|directory|folder|prefix|api|flag"),
  usingVerbs: phrases(`
    use|using|run|runs|running|re-run|rerun|invoke|invokes|invoking|call|calls|execute|load|activate|apply|follow|trigger|launch|try|suggest
    proceed|continue|start with|to, hand off to, delegate to`),
  toolNouns: phrases("tool~"),
  toolVerbs: phrases("use|using|call|invoke|run|via|with|through"),
  otherDoers: phrases(
    "user~|caller|parent|orchestrator|main|developer~|they|assistant|suggest|recommend|tell|ask|instruct|advise|show|spawned|invoked|called|launched",
  ),
  beingStarted: phrases(`
    dispatch* you, spawn* you, invok* you, launch* you, calls you, starts you, started you, runs you, reaches you,
    delegates to you, are dispatched, were dispatched, are started, were started, are run, been dispatched
  `),
  banTitles: phrases("forbidden|prohibited|anti-pattern~|don'ts|boundaries, out of scope"),
  bundleTitles: phrases("reference~|resource~|asset~|bundled|supporting|scripts|templates|further"),
  readingVerbs: phrases(`
    read|reads|re-read|load|loads|see|consult|follow|follows|use|uses|using|open|check|review|apply|run|execute|study|per|from, refer to
    defined|described|documented|listed|located|found|specified|detailed in|at`),
  writingVerbs: phrases(`
    write|writes|save|saves|create|creates|append|appends|persist|store|generate|generates|produce|produces|update|updates|edit|overwrite
    output|outputs|emit|emits|add|make|copy|move|rename|delete|remove|scaffold|written|saved|created|generated|stored|creating|writing`),
  savingVerbs: phrases("write|writes|save|saves|create|creates|append|appends|persist|store"),
  targetLinks: phrases("to|into|at|in|as|under|file"),
  sourceLinks: phrases("from|using|per|following|based|against|for|about|with|see|like"),
  toFile: phrases("to|into a|the? _? file|disk, a|one single? file to|at"),
  runningVerbs: phrases("run|runs|re-run|rerun|execute|executes"),
  returning: phrases(
    "return|returns|returned|reports|reported|responds|replies|says|outputs|gives|emits|signals|answers",
  ),
  verdictNouns: phrases("verdict~|status|decision|outcome|recommendation|result"),
  responseNouns: phrases("response~|output~|result~|return~|reply|replies"),
  promptLabels: phrases("prompt|task|instruction~"),
  dutyLeads: phrases("to|should|must|will"),
};
