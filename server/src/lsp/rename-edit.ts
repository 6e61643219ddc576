import { t } from "@vscode/l10n";
import {
  type ChangeAnnotation,
  MessageType,
  ShowMessageNotification,
  type WorkspaceEdit,
} from "vscode-languageserver/node";
import { withoutGuesses } from "../features/rename.ts";
import type { Doubt, RenameEdit } from "../model/chain.ts";
import { type PromptView, type Session, workspaceEdit } from "./session.ts";

/** Puts each doubtful edit before the author: in the editor's preview, or where it has none, in a message. */
export function renameEdit(session: Session, view: PromptView, edits: RenameEdit[]): WorkspaceEdit {
  if (edits.every(({ doubt }) => !doubt)) return workspaceEdit(session, view, edits);
  if (!asksFirst(session)) {
    session.connection.sendNotification(ShowMessageNotification.type, {
      type: MessageType.Warning,
      message: doubtsIn(view, edits),
    });
    return workspaceEdit(session, view, withoutGuesses(edits));
  }
  const annotations: Record<Doubt | "sure", ChangeAnnotation> = {
    sure: { label: t("The name and its uses") },
    form: {
      label: t("Check the grammar"),
      description: t("Tick each to rename it. The form or the words around it may need mending."),
      needsConfirmation: true,
    },
    namesake: {
      label: t("A field of the same name"),
      description: t("Tick all of these if it is the same value."),
      needsConfirmation: true,
    },
    mention: {
      label: t("May be ordinary words"),
      description: t("Tick those that mean this name."),
      needsConfirmation: true,
    },
  };
  const idOf = ({ doubt }: RenameEdit): string => doubt ?? "sure";
  const used = Object.entries(annotations).filter(([id]) => edits.some((edit) => idOf(edit) === id));
  return { ...workspaceEdit(session, view, edits, idOf), changeAnnotations: Object.fromEntries(used) };
}

function asksFirst({ capabilities: { workspace } }: Session): boolean {
  return Boolean(workspace?.workspaceEdit?.documentChanges && workspace.workspaceEdit.changeAnnotationSupport);
}

function doubtsIn({ document }: PromptView, edits: RenameEdit[]): string {
  const linesOf = (doubts: Doubt[]): string => {
    const own = edits.filter(({ doubt }) => doubt && doubts.includes(doubt));
    const lines = own.map(({ span }) => document.positionAt(span.start).line + 1);
    return [...new Set(lines)].sort((a, b) => a - b).join(", ");
  };
  const [left, guessed] = [linesOf(["mention", "namesake"]), linesOf(["form"])];
  return [
    left && t("Words that may not mean this name were left as they are. See these lines: {0}.", left),
    guessed && t("Check the grammar of the new name in these lines: {0}.", guessed),
  ]
    .filter(Boolean)
    .join(" ");
}
