// A sure fault goes back to its role once, with both values, and again whenever a person asks.
import { asksForJson, briefFor } from "./brief.ts";
import type { RunFinding } from "./events.ts";
import { followUp, hasFollowedUp } from "./follow-up.ts";
import { accountInLines } from "./prompt/account.ts";
import { dataBlock } from "./prompt/data.ts";
import { paragraphs, type Words, wordsFor } from "./prompt/words.ts";
import type { Turn } from "./session.ts";

const MOST_FAULTS_TOLD = 30;

/** A round trip through a chat costs the person's time, so there they choose whether to make it. */
export function goesBack({ session, spec, role }: Turn, findings: RunFinding[]): boolean {
  const isChat = session.state.service.provider === "paste" && !spec.agent;
  const hasSureFault = findings.some(({ holds, kind }) => holds && kind !== "unsupported");
  return hasSureFault && !isChat && !role.edited && !hasFollowedUp(role, "mend");
}

export function mend(turn: Turn): Promise<boolean> {
  const { session, spec, role } = turn;
  const brief = briefFor(session.state, spec);
  const words = wordsFor(session.state.plan);
  const faults = role.findings.filter(({ holds }) => holds).slice(0, MOST_FAULTS_TOLD);
  const told = faults.map((finding) => `- ${faultText(finding, words)}`).join("\n");
  const note = role.retry?.note;
  return followUp(
    turn,
    "mend",
    paragraphs(
      words.mend.lead,
      // The values come from inputs and replies, so they stay data.
      dataBlock("checkpoint", told, { kind: "findings", untrusted: role.untrusted }),
      note && dataBlock("note", note, { kind: "note" }),
      words.mend.again,
      // The first request gave this form only to a chat.
      !brief.isChat && !spec.agent && !asksForJson(brief) && accountInLines(words),
    ),
  );
}

function faultText(finding: RunFinding, { mend, lacks, announces }: Words): string {
  if (finding.kind === "announcement") return announces;
  if ("text" in finding) return finding.kind === "unsupported" ? mend.unsupported(finding.text) : lacks(finding.text);
  const { kind, field, source, expected = "", found = "" } = finding;
  const name = finding.name ?? (source ? ("input" in source ? source.input : source.field) : field);
  const faults = {
    changed: mend.changed(expected, found),
    lost: mend.lost(expected),
    invented: expected ? mend.changed(expected, found) : mend.unsupported(found),
  };
  return [name, finding.quotation ? mend.unquoted(found) : faults[kind]].filter(Boolean).join(": ");
}
