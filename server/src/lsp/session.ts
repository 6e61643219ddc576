import {
  type ClientCapabilities,
  type Connection,
  LSPErrorCodes,
  type Range as LspRange,
  ResponseError,
  type TextEdit,
  type WorkspaceEdit,
} from "vscode-languageserver/node";
import type { EditsOrRefusal } from "../features/rename.ts";
import { claudeSubagent } from "../formats/agents/claude.ts";
import type { Edit, Span } from "../language/span.ts";
import type { Analysis } from "../lint/analyse.ts";
import type { RenameEdit } from "../model/chain.ts";
import type { EditorProject, View } from "./project.ts";

/** What every handler needs. */
export interface Session {
  connection: Connection;
  project: EditorProject;
  capabilities: ClientCapabilities;
  /** The commands that the editor says it has. */
  commands: string[];
}

export type PromptView = View & { analysis: Analysis };

/** Undefined for a document that is closed, or is no prompt. */
export function promptAt({ project }: Session, uri: string): PromptView | undefined {
  const view = project.viewOf(uri);
  return view?.analysis && { ...view, analysis: view.analysis };
}

/** A new subagent is no prompt until it has a setting, and its first setting is where help is wanted. */
export function newSubagentAt({ project }: Session, uri: string): PromptView | undefined {
  const view = project.viewOf(uri);
  if (!view) return undefined;
  const { neighbours } = view.surroundings;
  const file = { path: project.pathOfOpen(uri) ?? uri, text: view.document.getText() };
  if (!claudeSubagent.mayClaim(file.path) || !claudeSubagent.claimsUnread?.(file.path, neighbours)) return undefined;
  const reading = claudeSubagent.read(file, neighbours);
  return { ...view, analysis: { file, format: claudeSubagent, reading, neighbours, faults: [] } };
}

export function spanOf({ document, analysis }: PromptView, { start, end }: LspRange): Span {
  return { file: analysis.file.path, start: document.offsetAt(start), end: document.offsetAt(end) };
}

/** Tied to the versions that it was made for, so that an editor refuses it once the text has moved on. */
export function workspaceEdit<Each extends Edit>(
  { project, capabilities }: Session,
  view: View,
  edits: Each[],
  annotationOf?: (edit: Each) => string | undefined,
): WorkspaceEdit {
  const changes = [...new Set(edits.map(({ span }) => span.file))].map((path) => ({
    textDocument: project.identify(path),
    edits: edits
      .filter(({ span }) => span.file === path)
      .map((edit): TextEdit => {
        const annotationId = annotationOf?.(edit);
        return {
          range: project.locate(view, edit.span).range,
          newText: edit.text,
          ...(annotationId && { annotationId }),
        };
      }),
  }));
  if (capabilities.workspace?.workspaceEdit?.documentChanges) return { documentChanges: changes };
  return { changes: Object.fromEntries(changes.map(({ textDocument, edits }) => [textDocument.uri, edits])) };
}

/** An error whose message the editor shows as it is. */
export function refusal(message: string): ResponseError {
  return new ResponseError(LSPErrorCodes.RequestFailed, message);
}

export function editsOrThrow(result: EditsOrRefusal): RenameEdit[] {
  if ("refusal" in result) throw refusal(result.refusal);
  return result;
}
