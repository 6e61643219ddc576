// How a file lays out its handoffs, so that a new one looks like the others.

import { hasLetter } from "../../language/letters.ts";
import type { Lexicon } from "../../language/lexicon/index.ts";
import { anyOf } from "../../language/phrases.ts";
import { remember } from "../../language/remember.ts";
import type { Span } from "../../language/span.ts";
import { tokenize } from "../../language/tokens.ts";
import type { Chain, Handoff, Role } from "../../model/chain.ts";
import { labelOf } from "../../prose/labels.ts";
import { type Line, textOf } from "../../prose/lines.ts";
import type { Prose } from "../../prose/prose.ts";

export interface HandoffLayout {
  lexicon: Lexicon | undefined;
  /** As it is written, with its hashes or emphasis. Absent when it would not fit another role. */
  leadIn?: string;
  /** Absent when the names follow the lead-in on its line. */
  field?: FieldLayout;
}

export interface FieldLayout {
  /** A bullet or a number with its space, or nothing. */
  marker: string;
  /** The emphasis before the name. */
  opening: string;
  /** From the name to the hint: `:** `. Absent when names stand alone. */
  link?: string;
  brackets: "[]" | "<>" | "";
}

const LINK = /^([*_`]*(?::| [—–-])[*_`]* +)(.)/;
const BOLD_LABEL = /^([-*+] )?\*\*[^*:]{1,30}(:\*\*|\*\*:) \S/;

export const layoutOfHandoffs = remember(({ roles }: Chain): HandoffLayout | undefined => {
  for (const { handoff, prose } of roles) {
    const layout = handoff && prose.map((each) => layoutOf(each, handoff)).find(Boolean);
    if (layout) return layout;
  }
  return undefined;
});

function layoutOf(prose: Prose, { span, fields: [first] }: Handoff): HandoffLayout | undefined {
  const { lexicon, passage, lines } = prose;
  const { text } = passage;
  const lineAt = ({ file, start }: Span): Line | undefined =>
    lines.find((line) => {
      const own = passage.locate(line);
      return own.file === file && own.start <= start && start <= own.end;
    });
  const top = lineAt(span);
  if (!top || !lexicon) return undefined;
  const fitting = (leadIn: string): string | undefined => (fitsAnyRole(leadIn, lexicon) ? leadIn : undefined);
  const line = first && lineAt(first.name.span);
  const nameAt = line && first ? textOf(text, line.content).indexOf(first.name.text) : -1;
  const opening = line ? textOf(text, line.content).slice(0, nameAt) : "";
  if (!line || !first || nameAt < 0 || !/^[*_`]*$/.test(opening)) {
    const value = labelOf(text, top)?.value;
    const leadIn = value && value.start < value.end && fitting(text.slice(top.start, value.start).trim());
    return leadIn ? { lexicon, leadIn } : undefined;
  }
  if (line.kind !== "item" && line.kind !== "text") return undefined;
  const [, link, next] = LINK.exec(textOf(text, line.content).slice(nameAt + first.name.text.length)) ?? [];
  const marker = line.kind === "text" && link ? "" : hasLetter(line.marker) || !line.marker ? "- " : `${line.marker} `;
  const brackets = next === "[" ? "[]" : next === "<" ? "<>" : "";
  const leadIn = top === line ? undefined : fitting(textOf(text, top).trim());
  return { lexicon, leadIn, field: { marker, opening, link, brackets } };
}

/** "Hand over:" does, and "Give the editor:" or "For each boat, list:" does not. */
function fitsAnyRole(leadIn: string, { results, grammar, wording }: Lexicon): boolean {
  const tokens = tokenize(leadIn.replace(/^(?:#+|[-*+]) /, ""));
  const known = anyOf(results.passingVerbs, results.leadIns, results.particles, grammar.articles, wording.leadInWords);
  for (let at = 0; at < tokens.length; ) {
    const { kind, key } = tokens[at] as (typeof tokens)[number];
    const end =
      kind === "mark" ? at + 1 : known.endAt(tokens, at, grammar.verbOf(key)?.lemma) || known.endAt(tokens, at);
    if (end === 0) return false;
    at = end;
  }
  return hasLetter(leadIn);
}

/** `label` in the style of the role's own bold labels, such as `**Agent:** …`. */
export function asLabelOf({ prose: [prose] }: Role, label: string): string | undefined {
  for (const line of prose?.lines.slice(1, 4) ?? []) {
    const [, bullet = "", closing] = BOLD_LABEL.exec(textOf(prose?.passage.text ?? "", line).trim()) ?? [];
    if (closing) return `${bullet}**${label}${closing}`;
  }
  return undefined;
}
