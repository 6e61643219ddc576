import {
  type DocumentSymbol,
  MarkupKind,
  SymbolKind,
  type TextDocumentPositionParams,
} from "vscode-languageserver/node";
import { definitionAt } from "../features/definition.ts";
import { foldsOf } from "../features/folding.ts";
import { hoverAt } from "../features/hover.ts";
import { type OutlineItem, outlineOf } from "../features/outline.ts";
import { referencesAt } from "../features/references.ts";
import { renameAt, renameableAt } from "../features/rename.ts";
import type { SourceFile } from "../language/span.ts";
import { completionList } from "./completion.ts";
import { rangeIn } from "./project.ts";
import { renameEdit } from "./rename-edit.ts";
import { editsOrThrow, newSubagentAt, type PromptView, promptAt, type Session } from "./session.ts";

const SYMBOL_KINDS = { role: SymbolKind.Class, field: SymbolKind.Field, input: SymbolKind.Variable };

/** Turns positions into offsets on the way in, and spans into ranges on the way out. */
export function addLanguageFeatures(session: Session): void {
  const { connection, project } = session;

  function atCursor<Params extends TextDocumentPositionParams, Result>(
    answer: (view: PromptView, offset: number, params: Params) => Result,
  ): (params: Params) => Result | undefined {
    return (params) => {
      const view = promptAt(session, params.textDocument.uri) ?? newSubagentAt(session, params.textDocument.uri);
      return view && answer(view, view.document.offsetAt(params.position), params);
    };
  }

  connection.onCompletion(atCursor(({ analysis }, offset) => completionList(session, analysis, offset)));
  connection.onHover(
    atCursor(({ analysis }, offset) => {
      const hover = hoverAt(analysis, offset);
      return (
        hover && {
          range: rangeIn(analysis.file, hover.range),
          contents: { kind: MarkupKind.Markdown, value: hover.markdown },
        }
      );
    }),
  );
  connection.onDefinition(
    atCursor((view, offset) => {
      const span = definitionAt(view.analysis, offset);
      return span && project.locate(view, span);
    }),
  );
  connection.onReferences(
    atCursor((view, offset, { context }) =>
      referencesAt(view.analysis, offset, context.includeDeclaration).map((span) => project.locate(view, span)),
    ),
  );
  connection.onPrepareRename(
    atCursor(({ analysis }, offset) => {
      const found = renameableAt(analysis, offset);
      return found && { range: rangeIn(analysis.file, found.span), placeholder: found.name };
    }),
  );
  connection.onRenameRequest(
    atCursor((view, offset, { newName }) => {
      const result = renameAt(view.analysis, offset, newName);
      return result && renameEdit(session, view, editsOrThrow(result));
    }),
  );
  connection.onDocumentSymbol(({ textDocument }) => {
    const analysis = promptAt(session, textDocument.uri)?.analysis;
    return analysis && outlineOf(analysis).map((item) => toSymbol(analysis.file, item));
  });
  connection.onFoldingRanges(({ textDocument }) => {
    const analysis = promptAt(session, textDocument.uri)?.analysis;
    const ranges = analysis ? foldsOf(analysis).map((fold) => rangeIn(analysis.file, fold)) : [];
    // An empty list would switch off the editor's own folding by indentation.
    return ranges.length > 0 ? ranges.map(({ start, end }) => ({ startLine: start.line, endLine: end.line })) : null;
  });
}

function toSymbol(file: SourceFile, { name, kind, detail, range, nameRange, children }: OutlineItem): DocumentSymbol {
  return {
    name,
    detail,
    kind: SYMBOL_KINDS[kind],
    range: rangeIn(file, range),
    selectionRange: rangeIn(file, nameRange),
    children: children.map((child) => toSymbol(file, child)),
  };
}
