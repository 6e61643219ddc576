import { t } from "@vscode/l10n";
import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  type Command,
  type Location,
} from "vscode-languageserver/node";
import { assistFor } from "../features/assist.ts";
import { makeInput } from "../features/make-input.ts";
import { suppressionFixes } from "../features/suppress.ts";
import { lineStartAt, nextLineAt } from "../formats/data/tree-edits.ts";
import type { Edit, SourceFile, Span } from "../language/span.ts";
import type { Fault } from "../lint/analyse.ts";
import { applyEdits, fixFile, type SpelledFix, selectionAfter, spellFix } from "../lint/fixes.ts";
import { fixesOf } from "../model/chain.ts";
import type { AssistTask } from "../protocol.ts";
import { toDiagnostic } from "./diagnostics.ts";
import { rangeIn } from "./project.ts";
import { type PromptView, promptAt, type Session, spanOf, workspaceEdit } from "./session.ts";

const FIX_ALL = `${CodeActionKind.SourceFixAll}.rolechain`;
const ASSIST_COMMAND = "rolechain.assist";
export const SELECT_COMMAND = "rolechain.selectValue";
export const ACTION_KINDS = [CodeActionKind.QuickFix, CodeActionKind.RefactorExtract, FIX_ALL];

/** A selection may cover thousands of findings, and a menu is no use past a few. */
const MOST_FAULTS = 10;

export function addCodeActions(session: Session): void {
  const { connection } = session;
  connection.onCodeAction((params) => {
    const view = promptAt(session, params.textDocument.uri);
    return view && codeActions(session, view, params);
  });
  connection.onExecuteCommand(async ({ command, arguments: [location] = [] }) => {
    if (command !== SELECT_COMMAND || !location) return;
    const { uri, range } = location as Location;
    await connection.window.showDocument({ uri, selection: range, takeFocus: true });
  });
}

function codeActions(session: Session, view: PromptView, { range, context: { only } }: CodeActionParams): CodeAction[] {
  const isAsked = (kind: string): boolean =>
    only?.some((asked) => `${kind}.`.startsWith(`${asked}.`)) ?? kind !== FIX_ALL;
  const selection = spanOf(view, range);
  const isLinted = !view.surroundings.config.isExcluded;
  const input = isAsked(CodeActionKind.RefactorExtract) ? makeInput(view.analysis, selection) : undefined;
  return [
    ...(isLinted && isAsked(CodeActionKind.QuickFix) ? quickFixes(session, view, selection) : []),
    ...(input ? [toAction(session, view, input, CodeActionKind.RefactorExtract)] : []),
    ...(isLinted && isAsked(FIX_ALL) ? fixAll(session, view) : []),
  ];
}

/** Mending comes first, then asking a model, and silencing last. */
function quickFixes(session: Session, view: PromptView, selection: Span): CodeAction[] {
  const { analysis } = view;
  const faults = analysis.faults
    .filter(({ report: { span } }) => span.start <= selection.end && selection.start <= span.end)
    .slice(0, MOST_FAULTS);
  const offer = (fault: Fault, fix: SpelledFix, isPreferred = false): CodeAction => ({
    ...toAction(session, view, fix, CodeActionKind.QuickFix),
    diagnostics: [toDiagnostic(analysis.file, fault)],
    isPreferred,
  });
  const mending = faults.flatMap((fault) =>
    fixesOf(fault.report).flatMap((fix, index) => {
      const spelled = spellFix(analysis.reading, fix);
      return spelled ? [offer(fault, spelled, index === 0 && fix.safety !== "manual")] : [];
    }),
  );
  const assists = session.commands.includes(ASSIST_COMMAND)
    ? faults.flatMap((fault) => assistAction(session, view, fault))
    : [];
  const oneOfEachRule = faults.filter((fault, index) => faults.findIndex(({ rule }) => rule === fault.rule) === index);
  const silencing = oneOfEachRule.flatMap((fault) => suppressionFixes(analysis, fault).map((fix) => offer(fault, fix)));
  return [...mending, ...assists, ...silencing];
}

function assistAction({ project }: Session, view: PromptView, fault: Fault): CodeAction[] {
  const assist = assistFor(view.analysis, fault);
  if (!assist) return [];
  const { title, span, ...about } = assist;
  const task: AssistTask = { ...about, ...project.locate(view, span) };
  const command = { title, command: ASSIST_COMMAND, arguments: [task] };
  return [{ title, kind: CodeActionKind.QuickFix, diagnostics: [toDiagnostic(view.analysis.file, fault)], command }];
}

/** It runs on save with nobody watching, so it takes only the fixes that keep the meaning. */
function fixAll(session: Session, view: PromptView): CodeAction[] {
  const { file } = view.analysis;
  const { text } = fixFile(file, view.surroundings, { unsafe: false }).analysis.file;
  if (text === file.text) return [];
  const fix = { title: t("Apply every fix that keeps the meaning"), edits: [changedLines(file, text)] };
  return [toAction(session, view, fix, FIX_ALL)];
}

/** One edit from the first changed line to the last, so that a cursor outside them stays where it is. */
function changedLines({ path, text: before }: SourceFile, after: string): Edit {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const [start, end] = [lineStartAt(before, head), nextLineAt(before, before.length - tail)];
  return { span: { file: path, start, end }, text: after.slice(start, after.length - (before.length - end)) };
}

function toAction(session: Session, view: PromptView, fix: SpelledFix, kind: string): CodeAction {
  return {
    title: fix.title,
    kind,
    edit: workspaceEdit(session, view, fix.edits),
    command: selectCommand(session, view, fix),
  };
}

/** A command, because an editor indents a snippet's lines anew, which would undo how the format spelled them. */
function selectCommand(
  { capabilities }: Session,
  { document, analysis: { file } }: PromptView,
  fix: SpelledFix,
): Command | undefined {
  const selection = selectionAfter(fix);
  if (!selection || fix.selection?.edit.span.file !== file.path || !capabilities.window?.showDocument?.support)
    return undefined;
  const text = applyEdits(
    file.text,
    fix.edits.filter(({ span }) => span.file === file.path),
  );
  const location: Location = { uri: document.uri, range: rangeIn({ ...file, text }, selection) };
  return { title: fix.title, command: SELECT_COMMAND, arguments: [location] };
}
