import { phrases } from "../../phrases.ts";
import { rememberByKey } from "../../remember.ts";
import type { Identity, Speciality } from "../parts/identity.ts";
import { grammar } from "./grammar.ts";
import { wording } from "./wording.ts";

const occupations = phrases(`
  analyst|architect|accountant|agent|assistant|expert|specialist|consultant|critic|judge|coach|chef|cook|nurse|medic|clerk|counsel
  attorney|advocate|paralegal|head|lead|chief|boss|president|principal|chair|chairman|executive|representative|rep|associate|dean
  ceo|cfo|cto|coo|cmo|ciso|vp|pm|qa|hr|sre|dba|devops|engineer|mechanic|pilot|guide|scout|host|referee|skeptic|sceptic|secretary
  surgeon|vet|veterinarian|poet|scribe|steward|concierge|student|client|customer|user|parent|actuary|notary|sommelier|pro|professional
  bot|chatbot|ai|gatekeeper|moderator|intern|detective|diplomat|foreman|salesperson|spokesperson|aide
    adjudicant|attendant|applicant|correspondent|superintendent|sergeant|captain|colonel|physio|midwife|tech|dev|admin|sysadmin|exec|liaison|warden
    barista|stylist|maid|valet|sleuth|wit|pundit|academic|fan|novice|newbie|layman|landlord|tenant|priest|umpire|sheriff|marshal|deputy|delegate|envoy
    registrar|bursar|scholar|vicar`);

/** Nouns that end like a trade and name a thing. */
const things = phrases(`
  order|letter|answer|number|header|footer|chapter|paper|matter|offer|transfer|filter|folder|error|factor|sector|color|behavior|floor
  checklist|list|shortlist|playlist|newsletter|reminder|disclaimer|parameter|trigger|layer|server|browser|container|cluster|tier|other
  after|over|under|whether|together|never|however|later|further|consider|deliver|gather|enter|remember|register|cover|discover|refer|prior
  for|or|her|per|weather|water|summer|winter|quarter|dinner|banner|poster|flyer|ledger|voucher|tender|counter|handover|turnover|indicator|major|minor
    fee|free|tree|three|committee|guarantee|degree|coffee|human|german|roman|median|italian|russian|indian|canadian|australian|christian|vegetarian|exist|assist|twist|wishlist|waitlist
    behaviour|opener|teaser|wrapper|buffer|roster|semester|calendar|power|flower|shower|tower|river|corner|border|door|humor|flavor|labor|favor|rumor|mirror|vector|monitor|sensor|anchor`);

const trade = (title: string, topics: string): Speciality => ({ title, topics: phrases(topics) });

export const identity: Identity = {
  openers: phrases(`
    you are|become|play now? acting|playing? as?, you're now? acting|playing? as?, you will|now be|play|become, you'll be|play
    act|acting|serve|work|respond|speak|answer|roleplay|role-play as, you act|work|serve as, you will act as, behave like|as
    play|take|assume|adopt on? the role|part|persona of, in the role of, switch to the role of, your role is, become
    imagine|pretend|suppose that? you are, imagine|pretend|suppose that? you're, pretend to be`),
  roleChanges: phrases(`
    as|be|become|play, act|acting|work|respond|speak|answer|continue as, you are|become now?, you're now?, switch to, switch to being
    play|take|assume|adopt on? the role|part|persona of, in|switch to? the role of, put on the|your hat of`),
  nameEnds: phrases("with|for|at|in|from|on|to|here|now|specialising|specializing|working"),
  addressees: phrases("you"),
  plumbing: phrases(`
    get|receive|will|must|should|need|have|may|can|might|could|see|start|take|read|go|come|follow|pick|are|work|do|don't|never|always
    given|handed|provided|receiving|going|next|last|first|second|third|done|allowed|free|expected|not|to|also|then|now|use|only`),
  genericNouns: phrases(`
    assistant~|helper~|ai|a.i|bot|chatbot|chat-bot|model|llm|agent|subagent|sub-agent|expert|specialist|professional|pro|generalist|consultant
    advisor|adviser|worker|employee|executor|performer|doer|person|human|someone|somebody|guy|colleague|teammate|member|aide|sidekick|companion
    chatgpt|gpt|gpt-*|claude|gemini|copilot|co-pilot|robot|machine|system|intelligence|network|tool|entity|persona|role|participant|actor|character
    guru|genius|master|wizard|ninja|all-rounder|jack-of-all-trades|solver|problem-solver|thinker|brain|mind|buddy|friend|partner|authority|know-it-all
    general-purpose|general|default|generic|processor|handler|responder|ai-assistant|staffer|operative`),
  emptyWords: phrases(`
    helpful|useful|smart|intelligent|clever|bright|brilliant|wise|friendly|kind|nice|polite|courteous|cheerful|warm|patient|honest|harmless
    capable|competent|skilled|talented|experienced|seasoned|knowledgeable|qualified|versatile|universal|all-round|all-around|all-purpose
    multi-purpose|multipurpose|purpose|virtual|digital|personal|artificial|large|language|neural|automated|autonomous|conversational|chat|ai-powered
    world-class|top|top-notch|top-tier|best|great|good|excellent|outstanding|leading|advanced|powerful|super|senior|junior|lead|chief|main|head|veteran|true|real
    diligent|hard-working|hardworking|reliable|dependable|efficient|attentive|thorough|accurate|precise|responsive|eager|keen|willing|ready|happy|glad|trusty|trusted
    supportive|proactive|creative|sharp|quick|fast|handy|simple|basic|plain|regular|ordinary|standard|normal|custom|new|another|other|extra|additional
    first|second|third|fourth|fifth|next|last|final|highly|extremely|truly|really|always|well|world|world's|class|field|domain|subject|matter|subject-matter|area
    help|helps|helping|assist|assists|assisting|support|answer|answers|answering|handle|handles|handling|solve|solves|know|knows|knowledge|does|doing|able|designed|trained|built
    task~|question~|request~|problem~|thing~|stuff|job~|work|topic~|user~|people|need|needs|needed|asked|told|way|year~|decades|experience|expertise|skill~|range|variety|wide|broad
    complex|multi-step|various|different|lots|lot|kinds|sorts|team|openai|anthropic|instructions|follows|follow|comes|come|vast|extensive|deep|all-knowing|well-rounded|detail-oriented|b|c
    great|deal|big|heart|gets|get|done|never|make|makes|mistakes|mistake|wrong|right|trusty|all-around|living|job|jobs|life|day|everyday|daily|whole|entire|subjects|fields|areas|domains|matters|highest|level|calibre|caliber|renowned|famous|ultimate|perfect|amazing|awesome|fantastic|upbeat|chatty|bubbly|calm|loves|love|likes|like|enjoys|hand|lend|give|gives|provide|provides|advice|information|respond|responds|assistance|whatever|thrown|throws|bit|little|no|number|expert-level|state-of-the-art|cutting-edge|go-to|multi-talented|quick-witted|good-natured|open-minded|can-do|attitude
    manner|tone|style|personality|voice|nature|disposition|provides|required
    who's|that's|workflow|pipeline|chain|process|step|stage|series|sequence|conversation|turn|pitch|game|side
    take|takes|tackle|tackles|try|turn|put|throw|go|sound|judgement|judgment
    back|office|opinion|pass|round`),
  catchAlls: phrases("general-purpose|all-purpose|jack-of-all-trades, general purpose"),
  universals: phrases(
    "any|anything|everything|whatever|anyone, all kinds|sorts|trades, every kind|sort, wide|broad range|variety",
  ),
  isOccupation: rememberByKey(
    (key) =>
      occupations.has(key) ||
      (/^[a-z-]{3,}(?:er|or|ist|ian|man|woman|person|ee|smith|wright)$/.test(key) && !things.has(key)),
  ),
  outsiders: phrases(`
    customer|client|user|parent|student|buyer|seller|supplier|vendor|reader|owner|borrower|caller|sender|passenger|visitor|employer`),
  specialities: [
    trade("Credit controller", "overdue|debtor~|receivable~|arrears|dunning|unpaid, credit hold|limit"),
    trade("Accountant", "ledger~|invoice~|reconcil*|bookkeeping|vat|payroll|receipt~|expense~|reimburs*"),
    trade(
      "Financial analyst",
      "budget~|margin~|revenue|profit*|forecast*|roi|payback|cost~|financ*|cash|invest|investment~",
    ),
    trade("Tax adviser", "tax|taxes|taxable|deduction~|irs|hmrc"),
    trade("Credit analyst", "loan~|borrower~|mortgage~|collateral|creditworth*"),
    trade("Loss adjuster", "insur*|claimant~|policyholder~|depreciat*|deductible, wear and tear"),
    trade("Contract lawyer", "contract~|clause~|nda|liabilit*|indemn*|legal|lease|lawsuit|agreement~"),
    trade("Compliance officer", "complian*|regulat*|gdpr|sanction~|licence~|license~|policy|policies"),
    trade("Recruiter", "candidate~|cv|cvs|resume~|applicant~|interview~|hiring|vacancy|vacancies"),
    trade("HR manager", "employee~|onboarding|staff|leave|appraisal~|morale"),
    trade("Customer support specialist", "complaint~|ticket~|refund~|apolog*|customer~"),
    trade("Sales manager", "lead~|prospect~|deals|sales|upsell|crm|discount~"),
    trade("Marketing strategist", "campaign~|audience~|brand*|segment~|marketing|ads|advert*|competitor~"),
    trade("Copywriter", "headline~|slogan~|tagline~|newsletter~|copy|post~|caption~|blurb, subject line~"),
    trade("SEO specialist", "seo|keyword~|backlink~|serp"),
    trade("Copy editor", "proofread*|grammar|typo~|spelling|draft|manuscript|wording|article~"),
    trade("Fact-checker", "fact~|fact-check*|source~|citation~|quotation~"),
    trade("Translator", "translat*|localis*|localiz*|glossary"),
    trade("Teacher", "lesson~|pupil~|student~|homework|curriculum|quiz|exercise~|essay~|exam~, practice question~"),
    trade("Triage nurse", "patient~|symptom~|urgency|triage|fever|allerg*|medication~"),
    trade("Nutritionist", "calorie~|diet*|protein|nutrition*, meal plan~"),
    trade("Fitness coach", "workout~|reps|fitness|cardio|marathon"),
    trade("Chef", "recipe~|menu~|ingredient~|dish~"),
    trade(
      "Logistics planner",
      "freight|shipment~|shipping|route~|carrier~|transit|warehouse|delivery|deliveries|customs|cargo",
    ),
    trade("Procurement specialist", "supplier~|vendor~|tender~|quote~|procure*|bid~"),
    trade("Event planner", "venue~|catering|guest~|wedding|conference|agenda"),
    trade("Travel agent", "flight~|hotel~|itinerary|trip~|visa~|travel*"),
    trade("Estate agent", "apartment~|flat~|tenant~|landlord~|rent|property|properties|listing~"),
    trade("Cost estimator", "renovation|contractor~|materials|construction|repair~"),
    trade("Project manager", "milestone~|sprint~|roadmap|backlog|schedule~|deadline~|calendar|timeline"),
    trade("Data analyst", "sql|dataset~|metric~|dashboard~|statistic*|csv|survey~|churn|trend~"),
    trade("Software engineer", "code|function~|refactor*|bug~|api|diff|repository|implement*"),
    trade("Test engineer", "test~|regression~|coverage|qa"),
    trade("Security engineer", "vulnerab*|security|exploit~|cve|phishing|injection|threat~"),
    trade("Site reliability engineer", "outage~|incident~|alert~|latency|deploy*|kubernetes|logs|server~"),
    trade("UX researcher", "usability|ux|wireframe~|mockup~|prototype~|accessibility"),
    trade("Technical writer", "documentation|readme|manual|changelog|docs, release notes"),
    trade("Research analyst", "paper~|study|studies|literature|research|evidence|grant~"),
  ],
  personLeads: phrases(`
    ask|asks|tell|tells|thank|trust|brief|inform|notify|remind|warn|consult|help|let|give|send|hand|show|address|answer|instruct|overrule|by|as|are`),
  placeLeads: phrases("in|into|inside|within|on|onto|via|through|using"),
  narrowers: phrases(""),
  afterNames: phrases(`
    today|tomorrow|alone|itself|unchanged|intact|verbatim|minus|times|earlier|later|first|last|once|twice|too|yet|already|never|exactly
    gave|given|wrote|written|found|made|sent|set|chose|chosen|left|knows|know|needs|wants|says|thinks|agrees|decides|value`),
  formsOf: (name) => ({ forms: [[name]], agreement: "", isGuess: false }),
  casesAt: () => [0],
  fitBefore: (word, next) => (/^an?$/.test(word) ? wording.articleFor?.(next) : undefined),
  inflect: (name) => name,
  uninflect: (name) => name,
  inflectingOpeners: phrases(""),
  isPraise: grammar.looksLikeModifier,
  isNounLikeModifier: () => false,
  mayBeInflectedPerson: () => false,
};
