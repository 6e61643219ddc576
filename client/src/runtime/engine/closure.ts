// A final answer that hedges or leaves out a part gets one follow-up request.
import { type ClosureFault, checkClosure } from "../checkpoint/index.ts";
import { briefFor, isLast } from "./brief.ts";
import { continued, type Prompt } from "./prompt/request.ts";
import { paragraphs, quotedList, wordsFor } from "./prompt/words.ts";
import { readReply } from "./reply/read.ts";
import { defectOf, isAnswered, send } from "./send.ts";
import type { Turn } from "./session.ts";
import { thisRound } from "./state.ts";

export function closureFaults({ session, spec, role }: Turn): ClosureFault[] {
  return isLast(session.state.plan, spec) ? checkClosure(role.handoff?.text ?? "", spec.answerParts) : [];
}

/** Takes the next step towards a closed answer. False when there is none left to take. */
export async function close(turn: Turn): Promise<boolean> {
  const { session, spec, role } = turn;
  const followUp = thisRound(role, role.exchanges).findLast(({ purpose }) => purpose === "closure");
  if (!isAnswered(followUp)) {
    const prompt = followUpPrompt(turn, closureFaults(turn));
    if (prompt) await send(turn, "closure", prompt);
    return prompt !== undefined;
  }
  // A follow-up that brings nothing usable leaves the first answer standing, and its faults are reported.
  const isWhole = followUp.reply.stop === "end" && !defectOf(turn, followUp);
  const reading = isWhole ? readReply(followUp.reply.text, briefFor(session.state, spec)) : undefined;
  if (reading?.kind !== "result" || reading.faults.length > 0) return false;
  if (reading.drafts[0]?.handoff.text === role.handoff?.text) return false;
  session.record({ type: "reply-read", role: role.name, drafts: reading.drafts });
  return true;
}

function followUpPrompt({ session, role }: Turn, faults: ClosureFault[]): Prompt | undefined {
  const author = session.state.roles.find(({ name }) => name === role.draftedBy);
  const last = author?.exchanges.findLast(({ purpose }) => purpose !== "closure" && purpose !== "verify");
  if (faults.length === 0 || !isAnswered(last)) return undefined;
  const words = wordsFor(session.state.plan);
  const listed = (kind: ClosureFault["kind"]): string =>
    quotedList(faults.filter((fault) => fault.kind === kind).map(({ text }) => text));
  const [hedges, parts] = [listed("hedge"), listed("missing-part")];
  const text = paragraphs(hedges && words.hedges(hedges), parts && words.lacks(parts), words.close);
  const prompt = continued(last.request, last.reply, { from: "user", text });
  return { ...prompt, schema: undefined, toolsClosed: prompt.tools && true };
}
