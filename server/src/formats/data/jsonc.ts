import { t } from "@vscode/l10n";
import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import type { SourceFile, Span } from "../../language/span.ts";
import { type Entry, lacksClosingQuote, type Tree, type Value } from "./tree.ts";

/** Reads JSON that may have comments and trailing commas. */
export function readJsonc(file: SourceFile): Tree {
  const spanOf = ({ offset, length }: Pick<Node, "offset" | "length">): Span => ({
    file: file.path,
    start: offset,
    end: offset + length,
  });

  function convert(node: Node): Value {
    const span = spanOf(node);
    const children = node.children ?? [];
    if (node.type === "array") return { kind: "list", span, isFlow: true, items: children.map(convert) };
    if (node.type === "object") return { kind: "dictionary", span, isFlow: true, entries: children.flatMap(entryOf) };
    const style = node.type === "string" ? "json" : "plain";
    const isUnclosed = style === "json" && lacksClosingQuote(file.text.slice(span.start, span.end));
    return {
      kind: "scalar",
      span,
      value: node.value,
      text: String(node.value),
      style,
      isUnclosed,
      indent: 0,
      inFlow: true,
    };
  }

  function entryOf(property: Node): Entry[] {
    const [key, value] = (property.children ?? []).map(convert);
    return key?.kind === "scalar" && value ? [{ key, value }] : [];
  }

  try {
    const errors: ParseError[] = [];
    const root = parseTree(file.text, errors, { allowTrailingComma: true });
    const [first] = errors;
    const error = first && { span: spanOf(first), reason: reasonOf(first), code: printParseErrorCode(first.error) };
    return { root: root && convert(root), error };
  } catch {
    return {
      error: { span: spanOf({ offset: 0, length: 1 }), reason: t("It is nested too deeply"), isPastLimit: true },
    };
  }
}

function reasonOf({ error }: ParseError): string {
  switch (printParseErrorCode(error)) {
    case "CommaExpected":
      return t("A comma is missing before this");
    case "UnexpectedEndOfString":
      return t("A string must end on the line where it starts");
    case "CloseBraceExpected":
    case "CloseBracketExpected":
      return t("A brace or a bracket is not closed");
    default:
      return t("This is not valid JSON");
  }
}
