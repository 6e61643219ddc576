import { phrases } from "../../text/phrases.ts";
import type { Wording, WorkKind } from "../parts/wording.ts";

const work = (topics: string, ...fields: WorkKind["fields"]): WorkKind => ({ topics: phrases(topics), fields });

export const wording: Wording = {
  prohibition: "do not",
  handoffLeadIn: () => "Pass to the next role:",
  resultLeadIn: "The result must contain:",
  hints: { text: "text", measure: "figure and unit", yesOrNo: "yes / no" },
  fieldName: (words) => words.join(" "),
  workKinds: [
    work("candidate~|cv|cvs|resume~|applicant~", ["Candidate", "name"], ["Strengths", "list"], ["Gaps", "list"]),
    work("quote~|supplier~|vendor~|bid~|tender~", ["Supplier", "name"], ["Price", "amount"], ["Terms", "text"]),
    work("venue~", ["Venue", "name"], ["Price", "amount"], ["Pros and cons", "text"]),
    work(
      "debtor~|overdue|ledger|receivable~|arrears",
      ["Customer", "name"],
      ["Amount due", "amount"],
      ["Days overdue", "number"],
    ),
    work(
      "outage~|incident~|logs|postmortem",
      ["Timeline", "events with their times"],
      ["Cause", "text"],
      ["Impact", "text"],
    ),
    work(
      "diff|code|migration|bug~|vulnerab*|endpoint~|appsec",
      ["Issue", "text"],
      ["Location", "file and line"],
      ["Severity", "high / medium / low"],
    ),
    work(
      "contract~|clause~|lease|agreement~|nda",
      ["Clause", "number and title"],
      ["Risk", "text"],
      ["Proposed change", "text"],
    ),
    work(
      "fraud*|suspicious|anomal*|irregular*|pattern~|audit*",
      ["Irregularity", "text"],
      ["Evidence", "where it shows"],
      ["Risk", "high / medium / low"],
    ),
    work("symptom~|patient~", ["Symptoms", "list"], ["Onset", "when they began"], ["Warning signs", "list"]),
    work(
      "complaint~|ticket~|reviews|feedback|survey~",
      ["Issue", "text"],
      ["Mentions", "number"],
      ["Example", "quotation"],
    ),
    work("competitor~|rival~", ["Competitor", "name"], ["Strengths", "list"], ["Weaknesses", "list"]),
    work(
      "budget~|cost~|margin~|revenue|profit*|financ*|expense~",
      ["Item", "name"],
      ["Amount", "amount"],
      ["Basis", "how it was worked out"],
    ),
    work(
      "essay~|draft|article|manuscript|argument~",
      ["Strengths", "list"],
      ["Weaknesses", "list"],
      ["Passages to change", "quotations"],
    ),
    work("risk~|threat~|hazard~", ["Risk", "text"], ["Likelihood", "high / medium / low"], ["Mitigation", "text"]),
    work("option~|alternative~|offer~|idea~|brainstorm", ["Option", "name"], ["Pros", "list"], ["Cons", "list"]),
    work(
      "plan|schedule|programme|program|training|lesson~",
      ["Step", "text"],
      ["Duration", "how long it takes"],
      ["Owner", "who does it"],
    ),
  ],
  defaultFields: [
    ["Conclusion", "one sentence"],
    ["Evidence", "the facts behind it"],
    ["Open questions", "list"],
  ],
  closures: [
    {
      topics: phrases("a|the|our reply|response"),
      text: () => "Write the final reply, ready to send, and close the task.",
    },
    {
      topics: phrases("a|an letter|email|message"),
      text: () => "Write the final message, ready to send, and close the task.",
    },
    {
      topics: phrases("the _? plan|schedule|calendar|rota|programme|timetable|itinerary"),
      text: () => "Deliver the final plan with your changes made, and close the task.",
    },
    {
      topics: phrases("the pull request, the pr|diff"),
      text: () => "Approve it or list the changes required, and close the task.",
    },
  ],
  closure: () => "Give your final decision with its reasons, and close the task.",
  editorialClosure: () => "Deliver the final text with your corrections made, and close the task.",
  decision: () => "Commit to one answer and state it first.",
  placeholders: { speciality: "Speciality", value: "value" },
  links: { exactly: "of ", over: "over ", under: "under ", by: "by " },
  inputNames: { count: "count", time: "deadline", amount: "limit" },
  articleFor: (word) => (/^(?:[aeio]|u(?!x|s[eu]|ni)|hr\b|seo\b|hour)/i.test(word) ? "an" : "a"),
};
