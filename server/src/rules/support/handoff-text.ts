import { isSmallAt } from "../../language/letters.ts";
import { defaultLexicon } from "../../language/lexicon/index.ts";
import { hasPhrase } from "../../language/phrases.ts";
import { tokenize } from "../../language/tokens.ts";
import type { Chain, Role } from "../../model/chain.ts";
import { isPolite, lexiconOf, sentencesOf } from "../../model/sentences.ts";
import { asLabelOf, type FieldLayout, layoutOfHandoffs } from "./handoff-layout.ts";

export interface ProposedField {
  name: string;
  hint?: string;
  /** The hint of a reason that stands beside the value. */
  reason?: string;
  isTopic?: boolean;
}

/** A handoff in the role's own language and form of address, laid out like the file's other handoffs. */
export function handoffText(chain: Chain, role: Role, fields: ProposedField[]): string {
  const lexicon = lexiconOf(role) ?? defaultLexicon;
  const { wording, grammar } = lexicon;
  const model = layoutOfHandoffs(chain);
  const foreignLeadIn = fields.every(({ isTopic }) => isTopic) ? wording.topicsLeadIn : wording.resultLeadIn;
  const leadIn =
    (model?.lexicon === lexicon ? model.leadIn : undefined) ??
    asLabelOf(role, wording.resultLabel) ??
    (chain.isNative ? wording.handoffLeadIn(isPolite(chain, sentencesOf(role))) : foreignLeadIn);
  const hasHints = fields.some(({ hint }) => hint !== undefined);
  // In a sentence, a name such as "pros and cons" would be read as two, and one with a capital as a person.
  const arePlain = fields.every(
    ({ name }) =>
      isSmallAt(name) &&
      !/[.,]/.test(name) &&
      !hasPhrase(tokenize(name), grammar.functionWords.or(grammar.listJoiners)),
  );
  if (!model?.field && !hasHints && arePlain && fields.length > 1)
    return `${leadIn} ${fields.map(({ name }) => name).join(", ")}.`;

  const usual: FieldLayout = { marker: "- ", opening: "", brackets: chain.isNative ? "[]" : "" };
  const theirs = model?.field;
  // Where hints are descriptions with no brackets, a bare "text" would say nothing.
  const isHinted = hasHints || Boolean(theirs?.link && theirs.brackets);
  const layout = isHinted && theirs?.link ? theirs : { ...usual, marker: theirs?.marker || usual.marker };
  const link = isHinted ? (layout.link ?? ": ") : undefined;
  const indent = /^[-*+] /.test(leadIn) ? "  " : "";
  const [open = "", close = ""] = layout.brackets;
  const lines = fields.map(({ name, hint = wording.hints.text, reason }, index) => {
    const value = [hint, ...(reason ? [reason] : [])].map((each) => open + each + close).join(" — ");
    const marker = layout.marker.replace(/\d+/, String(index + 1));
    return `${indent}${marker}${layout.opening}${asHeading(name)}${link ? link + value : ""}`;
  });
  return [leadIn, ...lines].join("\n");
}

/** A file's name keeps its letters as they are. */
function asHeading(name: string): string {
  return /^\S*[._]/.test(name) ? name : name.charAt(0).toUpperCase() + name.slice(1);
}
