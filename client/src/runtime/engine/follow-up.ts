// A second try at a finished draft, in the same conversation. The draft stands unless the reply can replace it.
import { briefFor } from "./brief.ts";
import type { Purpose } from "./events.ts";
import { continued, replyForm } from "./prompt/request.ts";
import { replySchema } from "./prompt/schema.ts";
import { paragraphs } from "./prompt/words.ts";
import { readReply } from "./reply/read.ts";
import { type Answered, defectOf, isAnswered, send } from "./send.ts";
import type { Turn } from "./session.ts";
import { type RoleState, thisRound } from "./state.ts";

type FollowUp = Extract<Purpose, "closure" | "mend">;

export function hasFollowedUp(role: RoleState, purpose: FollowUp): boolean {
  return thisRound(role, role.exchanges).some((exchange) => exchange.purpose === purpose && isAnswered(exchange));
}

/** False when there is no conversation to go on with, as for a result that a rerun took over. */
export async function followUp(turn: Turn, purpose: FollowUp, complaint: string): Promise<boolean> {
  const last = lastWord(turn);
  if (!last) return false;
  // A reply for all roles is redone from this role on, which is another form than the one first asked for.
  const brief = briefFor(turn.session.state, turn.spec);
  const text = paragraphs(complaint, brief.mode === "single" && brief.cast.length > 1 && replyForm(brief));
  const prompt = continued(last.request, last.reply, { from: "user", text });
  await send(turn, purpose, { ...prompt, schema: replySchema(brief), toolsClosed: prompt.tools && true });
  return true;
}

/** Takes the reply to a follow-up as the new draft. False when it is of no use. */
export function adoptFollowUp(turn: Turn): boolean {
  const { session, spec, role } = turn;
  const last = role.exchanges.at(-1);
  if (!isAnswered(last) || last.reply.stop !== "end" || defectOf(turn, last)) return false;
  const reading = readReply(last.reply.text, briefFor(session.state, spec), last.reply.reasoning);
  if (reading.kind !== "result" || reading.faults.length > 0) return false;
  session.record({ type: "reply-read", role: role.name, drafts: reading.drafts });
  return true;
}

/** The end of the conversation that holds the draft. In `mode: single` an earlier role may have begun it. */
function lastWord({ session, role }: Turn): Answered | undefined {
  const author = session.state.roles.find(({ name }) => name === role.draftedBy);
  return [...(author?.exchanges ?? []), ...thisRound(role, role.exchanges)]
    .filter(isAnswered)
    .findLast(({ purpose, reply }) => purpose !== "verify" && reply.stop === "end" && reply.text.trim());
}
