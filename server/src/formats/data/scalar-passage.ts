import { lastAtOrBefore } from "../../language/positions.ts";
import { type Edit, lineEndOf, type Range, type SourceFile, type Span } from "../../language/span.ts";
import type { Passage } from "../../prose/passage.ts";
import { type ScalarPiece, scalarText } from "./scalar-text.ts";
import type { Scalar } from "./tree.ts";

// YAML 1.1, which PyYAML reads, has more of these than YAML 1.2.
const NOT_TEXT = /^(?:true|false|null|yes|no|on|off|~|[-+.]?\d[\w.:+-]*|[-+]?\.(?:inf|nan)|<<|=)?$/i;
const BAD_START = /^(?:[\s,[\]{}#&*!|>'"%@`]|[-?:](?:\s|$)|---)/;
const BAD_INSIDE = /:\s|\s#|\p{Cc}/u;
const FLOW_MARK = /[,[\]{}]/;
const LONGEST_NOT_TEXT = 40;

/** `text` as a YAML scalar that is right in any place: plain where it can be, else in double quotes. */
export function spellScalar(text: string): string {
  const isPlain = ![NOT_TEXT, BAD_START, BAD_INSIDE, FLOW_MARK, /[\s:]$/].some((pattern) => pattern.test(text));
  return isPlain ? text : JSON.stringify(text);
}

/** The text of a YAML scalar or a JSON string. Its edits keep the scalar's style wherever that style can hold them. */
export function scalarPassage(file: SourceFile, scalar: Scalar): Passage {
  const source = file.text;
  const { text, pieces, start: textStart, indent } = scalarText(source, scalar);
  const margin = " ".repeat(indent);
  const pieceAt = (at: number): ScalarPiece | undefined => pieces[lastAtOrBefore(pieces, at, (piece) => piece.at)];

  function startOf(at: number): number {
    const piece = pieceAt(at);
    if (!piece) return textStart;
    if (at >= piece.at + piece.length) return piece.end;
    return piece.isVerbatim ? piece.start + at - piece.at : piece.start;
  }

  function endOf(at: number): number {
    const piece = pieceAt(at - 1);
    if (!piece) return textStart;
    return piece.isVerbatim ? Math.min(piece.start + at - piece.at, piece.end) : piece.end;
  }

  function locate(range: Range): Span {
    const start = startOf(range.start);
    return { file: file.path, start, end: range.end > range.start ? endOf(range.end) : start };
  }

  function replace(wanted: Range, replacement: string): Edit[] {
    // A run of line breaks is spelled as a whole, so an edit that touches one takes all of it in.
    const range = { ...wanted };
    if (scalar.style !== "json" && scalar.style !== "bare") {
      const isLayout = (at: number): boolean => /\s/.test(text.charAt(at)) && !pieceAt(at)?.isVerbatim;
      if (!/^\S/.test(replacement)) while (isLayout(range.start - 1)) range.start--;
      if (!/\S$/.test(replacement)) while (isLayout(range.end)) range.end++;
      if (text[range.start] === "\n") while (text[range.start - 1] === "\n") range.start--;
      if (text[range.end - 1] === "\n") while (text[range.end] === "\n") range.end++;
    }
    const inserted = text.slice(range.start, wanted.start) + replacement + text.slice(wanted.end, range.end);
    const span = locate(range);
    switch (scalar.style) {
      case "bare":
        return [{ span, text: inserted.replaceAll("\n", "\\n") }];
      case "json":
      case "double":
        return [{ span, text: escaped(inserted) }];
      case "single":
        return [{ span, text: inserted.replaceAll("'", "''").replace(/\n+/g, (run) => lineBreaks(run.length + 1)) }];
      case "plain":
        return [staysPlain(range, inserted) ? { span, text: inserted } : quoted(span, inserted)];
      default:
        return [inBlock(range, span, inserted)];
    }
  }

  function lineBreaks(count: number): string {
    return lineEndOf(source).repeat(count) + margin;
  }

  function staysPlain(range: Range, inserted: string): boolean {
    const before = text.slice(Math.max(0, range.start - LONGEST_NOT_TEXT), range.start);
    const after = text.slice(range.end, range.end + LONGEST_NOT_TEXT);
    const near = before + inserted + after;
    if (range.start < 2 && BAD_START.test(near)) return false;
    if (range.end === text.length && /[\s:]$/.test(near)) return false;
    if (NOT_TEXT.test(near) || (scalar.inFlow && FLOW_MARK.test(inserted))) return false;
    const edge = (letter: string): string => letter.replace("\n", " ");
    return !BAD_INSIDE.test(edge(before.slice(-1)) + inserted + edge(after.slice(0, 1)));
  }

  /** Double quotes fold lines as a plain scalar does, so the layout stays. */
  function quoted(span: Span, inserted: string): Edit {
    const kept = (start: number, end: number): string => source.slice(start, end).replace(/["\\]/g, "\\$&");
    const whole = kept(scalar.span.start, span.start) + escaped(inserted) + kept(span.end, scalar.span.end);
    const gap = source[scalar.span.start - 1] === ":" ? " " : "";
    return { span: scalar.span, text: `${gap}"${whole}"` };
  }

  function inBlock(range: Range, span: Span, inserted: string): Edit {
    const isLast = range.end === text.length;
    // The first line sets the indentation of the block, so it cannot begin with white space.
    if (range.start === 0) {
      const gap = /^\S/.test(inserted) ? 0 : (/^\s*/.exec(inserted + text.slice(range.end))?.[0].length ?? 0);
      const end = range.end + Math.max(0, gap - inserted.length);
      if (gap > 0) return inBlock({ start: 0, end }, locate({ start: 0, end }), inserted.trimStart());
    }
    const endsLine = isLast && isLineStart(span.end);
    const body = endsLine ? inserted.replace(/\n$/, "") : inserted;
    const lines = body.replace(/\n+/g, (run, at: number) => {
      const next = body[at + run.length] ?? text[range.end] ?? " ";
      const folds = scalar.style === "folded" && next !== " " && at + range.start > 0;
      return lineBreaks(run.length + (folds ? 1 : 0));
    });
    const opensLine = isLineStart(span.start) && /^[^\n]/.test(endsLine ? body : inserted + text.charAt(range.end));
    const closing = endsLine && !(body === "" && isLineStart(span.start)) ? lineEndOf(source) : "";
    const opening = pieces.length === 0 && !isLineStart(span.start) ? lineBreaks(1) : opensLine ? margin : "";
    return { span, text: opening + lines + closing };
  }

  function isLineStart(offset: number): boolean {
    return source[offset - 1] === "\n" || source[offset - 1] === "\r";
  }

  return { text, locate, replace };
}

function escaped(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

/** Gives a scalar a new text, in its own style. */
export function replaceScalar(file: SourceFile, scalar: Scalar, text: string): Edit[] {
  const passage = scalarPassage(file, scalar);
  return passage.replace({ start: 0, end: passage.text.replace(/\n+$/, "").length }, text);
}
