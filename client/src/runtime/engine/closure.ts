// A final answer that hedges, leaves out a part or only announces itself gets one follow-up request.
import { type ClosureFault, checkClosure } from "../checkpoint/index.ts";
import { isLast } from "./brief.ts";
import { followUp, hasFollowedUp } from "./follow-up.ts";
import { withNames } from "./prompt/data.ts";
import { paragraphs, quotedList, wordsFor } from "./prompt/words.ts";
import type { Turn } from "./session.ts";
import { thisRound } from "./state.ts";

/** An answer that only announces its result is none, so it holds the run unless a person has taken it as it is. */
export function closureFaults({ session, spec, role }: Turn): (ClosureFault & { holds: boolean })[] {
  const { plan } = session.state;
  if (!isLast(plan, spec)) return [];
  const faults = checkClosure(role.handoff?.text ?? "", spec.answerParts, withNames([...plan.shared, ...spec.section]));
  const isTaken = thisRound(role, role.gates).some(
    ({ gate, decision }) => gate.kind === "paste" && decision?.kind === "approve",
  );
  return faults.map((fault) => ({ ...fault, holds: fault.kind === "announcement" && !isTaken }));
}

/** Asks for a closed answer. False when there is no need, or it has been asked for already. */
export async function close(turn: Turn, faults: ClosureFault[]): Promise<boolean> {
  if (faults.length === 0 || hasFollowedUp(turn.role, "closure")) return false;
  const words = wordsFor(turn.session.state.plan);
  const listed = (kind: ClosureFault["kind"]): string =>
    quotedList(faults.filter((fault) => fault.kind === kind).map(({ text }) => text));
  const [hedges, parts] = [listed("hedge"), listed("missing-part")];
  return followUp(
    turn,
    "closure",
    paragraphs(
      hedges && words.hedges(hedges),
      parts && words.lacks(parts),
      listed("announcement") && words.announces,
      words.close,
    ),
  );
}
