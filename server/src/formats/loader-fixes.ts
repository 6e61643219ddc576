// Shapes of fix that the readers of other tools' files share.
import { t } from "@vscode/l10n";
import type { Fix } from "../model/chain.ts";
import { plainPassage } from "../text/passage.ts";
import type { Edit, SourceFile, Span } from "../text/span.ts";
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
