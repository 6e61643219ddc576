// A final answer that hedges or leaves out a part gets one follow-up request.
import { type ClosureFault, checkClosure } from "../checkpoint/index.ts";
import { isLast } from "./brief.ts";
import { followUp, hasFollowedUp } from "./follow-up.ts";
import { paragraphs, quotedList, wordsFor } from "./prompt/words.ts";
import type { Turn } from "./session.ts";

export function closureFaults({ session, spec, role }: Turn): ClosureFault[] {
  return isLast(session.state.plan, spec) ? checkClosure(role.handoff?.text ?? "", spec.answerParts) : [];
}

/** Asks for a closed answer. False when there is no need, or it has been asked for already. */
export async function close(turn: Turn): Promise<boolean> {
  const faults = hasFollowedUp(turn.role, "closure") ? [] : closureFaults(turn);
  if (faults.length === 0) return false;
  const words = wordsFor(turn.session.state.plan);
  const listed = (kind: ClosureFault["kind"]): string =>
    quotedList(faults.filter((fault) => fault.kind === kind).map(({ text }) => text));
  const [hedges, parts] = [listed("hedge"), listed("missing-part")];
  return followUp(
    turn,
    "closure",
    paragraphs(hedges && words.hedges(hedges), parts && words.lacks(parts), words.close),
  );
}
