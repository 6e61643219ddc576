import { phrases } from "../../phrases.ts";
import type { Layout } from "../parts/layout.ts";

export const layout: Layout = {
  roleWords: phrases(
    `
    role|agent|subagent|persona|expert|specialist|hat|participant|actor|character|voice|speaker|assistant|reviewer|panelist|player|bot
    person|teammate|member|panellist`,
  ),
  roleLabels: phrases("role|agent|persona|hat"),
  roleNouns: phrases("role|persona|hat"),
  stepWords: phrases("step|stage|phase|pass|round|part|turn|act|task|prompt|block|station|level|section"),
  ordinals: [
    "first|one|i|a",
    "second|two|ii|b",
    "third|three|iii|c",
    "fourth|four|iv|d",
    "fifth|five|v|e",
    "sixth|six|vi|f",
    "seventh|seven|vii|g",
    "eighth|eight|viii|h",
  ].map(phrases),
  places: phrases("final|last|next|closing"),
  transitions: phrases(
    `
    first|firstly|second|secondly|third|then|next|now|finally|lastly|afterwards|last, after that, to start|begin|finish, at the end, and
    to start|begin with, first|last of all, after this, next up, once that is done, in the end, at first|last`,
  ),
  sharedSections: phrases(`
    general|shared|common|global|overall|ground|house, all the? roles|agents|steps|stages, every|each role|agent, everyone|throughout
    rules|constraints|guidelines|restrictions|reminders|appendix|glossary|background|attachments|p.s|ps
    conventions|always|notes|misc|other|provisions|tone, for both|all`),
  sections: phrases(`
    input~|output~|format|context|data|task~|goal~|objective~|instruction~|note~|example~|style|tone|overview|summary|introduction|intro
    handoff|hand-off|handover|result~|deliverable~|answer|response|requirement~|criteria|process|workflow|steps|roles|agents|team|source~
    material~|reference~|important|conclusion|purpose|scope|setup|brief|template|checklist|final|finish|start|question~|situation|language|details
    deadline|length|audience|budget|warning|nb|formatting|privacy|tip~|reminder~`),
  pastedMaterial: phrases(`
    email~|e-mail~|mail|letter~|message~|complaint~|review~|transcript~|log~|chat|thread|conversation|dialogue|ticket~|comment~|feedback|post~|tweet~
    excerpt~|extract|quote~|quotation|snippet|document~|doc|article|essay|draft|text|source|original|paste|pasted|attachment|listing|ad|advert|cv|resume
    voicemail|sms|testimonial~|minutes|statement|clause~|contract|memo|enquiry|inquiry|submission|abstract|manuscript|posting|recording|export|dump|responses|verbatim
    chat|message|email|ticket|conversation|log|review history|body|content|contents|details|entries|lines|summary
    data, meeting|call|interview|my|his|her|their|raw|field notes, note|notes|request|reply|brief from, cover letter, job description
    slack, site|attendance|handover|clinic|shift|walk-round|visit|session note|notes
    diary|logbook|forum, handover|log|visitors|comments book
    voice note|memo`),
  reportingVerbs: phrases(`
    wrote|writes|said|says|sent|told|replied|asked|posted|received|complained
    texted|emailed|reported|typed`),
  chatSides: phrases("user|human|system"),
  speakers: phrases("user|assistant|customer|client|agent|bot|caller|interviewer|me|human|operator|support|q|a"),
  greetings: phrases("hi|hello|hey|dear, good morning|afternoon|evening, from :"),
  annexes: phrases("annex|appendix|attachment~|attached|reference|enclosure|exhibit, for context|reference"),
  pointers: phrases(`
    below|follows|verbatim|pasted|here's|attached, here is|are, look|looks like this, as is
    following|copied, these are`),
  examples: phrases(
    "example~|sample~|e.g|bad|good|wrong|incorrect|before|after|commentary|anti-pattern~, for instance, like this",
  ),
  requests: phrases("paste|insert|attach|enter|upload|provide|describe|add|put|type|fill|your|specify|drop"),
  here: phrases("here"),
  marking: phrases("mark|marked|tag|tagged|label|labelled|labeled|prefix|flag|flagged|write|put|replace"),
  markNouns: phrases("placeholder~|token~|marker~|marks|tags, merge field~"),
  syntaxWords: phrases("jinja|jinja2|liquid|handlebars|mustache|nunjucks|twig|syntax|literally"),
  taskLabels: phrases("task|job|goal|objective|instruction~|action~|mission, do this"),
  templateWords: phrases(`
    role name|title|#|n, name of the? role, this role, final role, action|step|parameter|field|param|instruction #|n
    specific|concrete action|conclusion|numbers|output, field|parameter name, number of roles, todo|tbd`),
  blankWords: phrases(
    "one|two|three|single|#|n short? sentence~|paragraph~|word~|line~|bullet~, one-line|one-sentence",
  ),
  asides: phrases("note|nb|important|remember|warning|rule~|tip|example|constraint~"),
  everyRole: phrases(
    "each|every role|agent|persona|expert|step|stage, all roles|agents|personas|experts, between roles|agents",
  ),
};
