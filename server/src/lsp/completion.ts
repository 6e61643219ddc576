import {
  type CompletionItem,
  CompletionItemKind,
  type CompletionList,
  InsertTextFormat,
  MarkupKind,
} from "vscode-languageserver/node";
import { type Completion, completionsAt } from "../features/completion.ts";
import { snippetsAt } from "../features/snippets.ts";
import type { SourceFile } from "../language/span.ts";
import type { Analysis } from "../lint/analyse.ts";
import { rangeIn } from "./project.ts";
import type { Session } from "./session.ts";

const KINDS: Record<Completion["kind"], CompletionItemKind> = {
  role: CompletionItemKind.Class,
  field: CompletionItemKind.Field,
  input: CompletionItemKind.Variable,
  key: CompletionItemKind.Property,
  value: CompletionItemKind.EnumMember,
  // Our defaults for VS Code hide the kind Snippet, which it would offer in the middle of any sentence.
  snippet: CompletionItemKind.Struct,
};

export function completionList(
  { capabilities }: Session,
  analysis: Analysis,
  offset: number,
): CompletionItem[] | CompletionList {
  const takesSnippets = capabilities.textDocument?.completion?.completionItem?.snippetSupport;
  const completions = [...completionsAt(analysis, offset), ...(takesSnippets ? snippetsAt(analysis, offset) : [])];
  const items = completions.map((completion, index) => toItem(analysis.file, completion, index));
  return completions.some(({ isProvisional }) => isProvisional) ? { isIncomplete: true, items } : items;
}

function toItem(file: SourceFile, completion: Completion, index: number): CompletionItem {
  const { label, kind, detail, documentation, range, text } = completion;
  const quote = /^["']/.exec(file.text.charAt(range.start))?.[0] ?? "";
  return {
    label,
    kind: KINDS[kind],
    detail,
    documentation: documentation && { kind: MarkupKind.Markdown, value: documentation },
    sortText: String(index).padStart(5, "0"),
    filterText: quote + label,
    insertTextFormat: kind === "snippet" ? InsertTextFormat.Snippet : undefined,
    textEdit: { range: rangeIn(file, range), newText: text },
  };
}
