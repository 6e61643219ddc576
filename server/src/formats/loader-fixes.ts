// Shapes of fix that the readers of other tools' files share.
import { t } from "@vscode/l10n";
import type { Fix } from "../model/chain.ts";
import { plainPassage } from "../text/passage.ts";
import type { Edit, SourceFile } from "../text/span.ts";
import { replaceScalar } from "./data/scalar-passage.ts";
import type { Scalar } from "./data/tree.ts";

export function editFix(title: string, safety: Fix["safety"], edits: Edit[]): Fix {
  return { title, safety, intents: [{ kind: "edit", edits }] };
}

export function changeFix(file: SourceFile, scalar: Scalar, text: string, safety: Fix["safety"]): Fix {
  return editFix(t('Change to "{0}"', text), safety, replaceScalar(file, scalar, text));
}

/** Makes the edit, and selects the last `slot` in it for the author to type over. */
export function fillInFix(title: string, file: SourceFile, edit: Edit, slot: string): Fix {
  const text = edit.text.replace(/\r\n?/g, "\n");
  const start = text.lastIndexOf(slot);
  const select = { start, end: start + slot.length };
  const intent = { kind: "fill-in", passage: plainPassage(file), range: edit.span, text, select } as const;
  return { title, safety: "manual", intents: [intent] };
}
