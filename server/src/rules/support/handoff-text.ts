import { lexicons } from "../../lexicon/index.ts";
import type { Chain, Role } from "../../model/chain.ts";
import { isPolite, lexiconOf, sentencesOf } from "../../model/sentences.ts";

export interface ProposedField {
  name: string;
  hint?: string;
}

/** A handoff block in the role's own language and form of address. */
export function handoffText(chain: Chain, role: Role, fields: ProposedField[]): string {
  const { wording } = lexiconOf(role) ?? lexicons.en;
  const lines = fields.map(({ name, hint }) => `- ${name}: [${hint ?? wording.hints.text}]`);
  return [wording.handoffLeadIn(isPolite(chain, sentencesOf(role))), ...lines].join("\n");
}
