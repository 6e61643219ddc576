import { lexicons } from "../../lexicon/index.ts";
import type { Chain, Role } from "../../model/chain.ts";
import { isPolite, lexiconOf, sentencesOf } from "../../model/sentences.ts";
import { hasLetter } from "../../text/letters.ts";
import { textOf } from "../../text/lines.ts";
import { contains } from "../../text/span.ts";

export interface ProposedField {
  name: string;
  hint?: string;
}

/** A handoff block in the role's own language and form of address, laid out like the file's other handoffs. */
export function handoffText(chain: Chain, role: Role, fields: ProposedField[]): string {
  const { wording } = lexiconOf(role) ?? lexicons.en;
  const leadIn = chain.isNative ? wording.handoffLeadIn(isPolite(chain, sentencesOf(role))) : wording.resultLeadIn;
  const marker = markerOfHandoffs(chain);
  const lines = fields.map(({ name, hint = wording.hints.text }, index) => {
    const bullet = marker.replace(/\d+/, String(index + 1));
    return `${bullet}${name}: ${chain.isNative ? `[${hint}]` : hint}`;
  });
  return [leadIn, ...lines].join("\n");
}

/** What stands before a field that opens a line: a bullet, a number or nothing. */
function markerOfHandoffs({ roles }: Chain): string {
  for (const { handoff, prose } of roles) {
    const span = handoff?.fields[0]?.name.span;
    for (const { lines, passage } of span ? prose : []) {
      const line = lines.find((each) => span && contains(passage.locate(each), span));
      if (line?.kind === "item") return hasLetter(line.marker) ? "- " : `${line.marker} `;
      if (line?.kind === "text" && /^[^:]+:\s*\[/.test(textOf(passage.text, line.content))) return "";
    }
  }
  return "- ";
}
