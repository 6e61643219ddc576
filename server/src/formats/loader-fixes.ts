// Shapes of fix that the readers of other tools' files share.
import { t } from "@vscode/l10n";
import { type Edit, editOf, type Range, type SourceFile, type Span } from "../language/span.ts";
import type { Fix, Problem } from "../model/chain.ts";
import { plainPassage } from "../prose/passage.ts";
import { replaceScalar, spellScalar } from "./data/scalar-passage.ts";
import type { Scalar } from "./data/tree.ts";

export function editFix(title: string, safety: Fix["safety"], edits: Edit[]): Fix {
  return { title, safety, intents: [{ kind: "edit", edits }] };
}

/** Gives a name a new text. A block would end it with a line break, so the name is taken out of one. */
export function changeFix(file: SourceFile, scalar: Scalar, text: string, safety: Fix["safety"]): Fix {
  const isBlock = scalar.style === "folded" || scalar.style === "literal";
  const edits = isBlock
    ? [{ span: writtenSpan(file, scalar), text: spellScalar(text) }]
    : replaceScalar(file, scalar, text);
  return editFix(t('Change to "{0}"', text), safety, edits);
}

/** Without the line ends that close a block. */
export function writtenSpan(file: SourceFile, { span }: Scalar): Span {
  return { ...span, end: span.start + file.text.slice(span.start, span.end).trimEnd().length };
}

/** Makes the edit, and selects the last `slot` in it for the author to type over. */
export function fillInFix(title: string, file: SourceFile, edit: Edit, slot: string): Fix {
  const text = edit.text.replace(/\r\n?/g, "\n");
  const start = text.lastIndexOf(slot);
  const select = { start, end: start + slot.length };
  const intent = { kind: "fill-in", passage: plainPassage(file), range: edit.span, text, select } as const;
  return { title, safety: "manual", intents: [intent] };
}

/** Text pasted from a chat or a web page brings no-break spaces, which YAML takes for letters and nobody can see. */
export function noBreakSpaces(file: SourceFile, range: Range, rule: string): Problem | undefined {
  const leads = file.text.slice(range.start, range.end).matchAll(/^[ \u00a0]*(?:-[ \u00a0]+)?(?:[\w-]+:\u00a0)?/gm);
  const edits = [...leads]
    .filter(([lead]) => lead.includes("\u00a0"))
    .map(({ 0: lead, index }) =>
      editOf(file, range.start + index, range.start + index + lead.length, lead.replaceAll("\u00a0", " ")),
    );
  const [first] = edits;
  if (!first) return undefined;
  const message = t("A no-break space stands here, which YAML does not read as a space. Type an ordinary one.");
  return { rule, span: first.span, message, fixes: [editFix(t("Replace the no-break spaces"), "safe", edits)] };
}
