// A role's conversation, up to its draft. Each step follows from the last exchange alone, so a resume needs no more.
import { t } from "@vscode/l10n";
import { type Brief, briefFor } from "./brief.ts";
import type { Draft, Purpose } from "./events.ts";
import { RunError } from "./problem.ts";
import { dataBlock } from "./prompt/data.ts";
import { continued, openingPrompt } from "./prompt/request.ts";
import { paragraphs, wordsFor } from "./prompt/words.ts";
import { withGaps } from "./reply/correction.ts";
import { describeFaults, type Fault, faultForModel, isDoubt } from "./reply/faults.ts";
import { readReply } from "./reply/read.ts";
import { type Answered, defectOf, discard, isAnswered, send } from "./send.ts";
import { askPerson, type Turn } from "./session.ts";
import { thisRound } from "./state.ts";
import { useTools } from "./tools/calls.ts";
import { offeredTools } from "./tools/offer.ts";

const MOST_REPAIRS = 2;
const MOST_FAULTS_TOLD = 20;

export async function converse(turn: Turn): Promise<void> {
  const { session, spec, role } = turn;
  const brief = briefFor(session.state, spec);
  const last = thisRound(role, role.exchanges).at(-1);
  if (!last || (!isAnswered(last) && last.purpose === "role")) return open(turn, brief);
  if (!isAnswered(last)) return send(turn, last.purpose, last.request);

  const defect = defectOf(turn, last);
  if (defect) return discard(turn, defect, last.reply.stop === "malformed" ? MOST_REPAIRS : 0);
  if (last.reply.stop === "tool-use") return useTools(turn, last);
  if (last.reply.stop === "question") return passOnQuestion(turn, last, last.reply.text);

  const reading = readReply(last.reply.text, brief, last.reply.reasoning);
  if (reading.kind === "result") return accept(turn, last, brief, reading);
  if (reading.kind === "question") return passOnQuestion(turn, last, reading.text);
  session.record({ type: "return-asked", role: role.name, remarks: reading.text });
}

async function open(turn: Turn, brief: Brief): Promise<void> {
  const tools = (await offeredTools(turn)).map(({ offer }) => offer);
  const prompt = openingPrompt(brief, turn.role.received ?? []);
  await send(turn, "role", tools.length > 0 ? { ...prompt, tools } : prompt);
}

async function passOnQuestion(turn: Turn, last: Answered, question: string): Promise<void> {
  const decision = askPerson(turn, { kind: "question", question });
  if (!decision) return;
  const words = wordsFor(turn.session.state.plan);
  if (decision.kind !== "answer") return followUp(turn, last, "answer", words.unanswered);
  // An agent that stopped for input expects the answer and nothing else.
  if (last.reply.stop === "question") return followUp(turn, last, "answer", decision.text);
  return followUp(
    turn,
    last,
    "answer",
    paragraphs(dataBlock("answer", decision.text, { kind: "answer" }), words.answered),
  );
}

async function accept(
  turn: Turn,
  last: Answered,
  brief: Brief,
  result: { drafts: Draft[]; faults: Fault[] },
): Promise<void> {
  const { session, role } = turn;
  const { faults } = result;
  // The model is asked once what it meant, and then a person is.
  const isLeftOpen = faults.every(isDoubt) && repairsOf(turn) > 0;
  if (faults.length === 0 || brief.isChat || isLeftOpen) {
    const drafts = brief.cast.flatMap((part, index) => {
      const draft = result.drafts[index];
      return draft ? [withGaps(draft, part, faults)] : [];
    });
    return session.record({ type: "reply-read", role: role.name, drafts });
  }
  if (repairsOf(turn) < MOST_REPAIRS) {
    const told = faults.slice(0, MOST_FAULTS_TOLD).map(faultForModel);
    return followUp(turn, last, "repair", paragraphs(wordsFor(brief.plan).repair, told.join("\n")));
  }
  const message = t(
    "The handoff was still invalid after two repairs. {0} Resume to try again, choose a stronger model, or make the role's fields plainer.",
    describeFaults(faults),
  );
  discard(turn, new RunError("invalid-handoff", message));
}

/** Since the last failure, so that a resume starts the count afresh. */
function repairsOf({ role }: Turn): number {
  const exchanges = thisRound(role, role.exchanges).filter(({ reply }) => reply && reply.stop !== "malformed");
  const recent = exchanges.slice(exchanges.findLastIndex(({ discarded }) => discarded) + 1);
  return recent.filter(({ purpose }) => purpose === "repair").length;
}

function followUp(turn: Turn, { request, reply }: Answered, purpose: Purpose, text: string): Promise<void> {
  const prompt = continued(request, reply, { from: "user", text });
  // Some services enforce a schema only in a request that can call no tool.
  return send(turn, purpose, purpose === "repair" && prompt.tools ? { ...prompt, toolsClosed: true } : prompt);
}
