// Edits to the structure of a document. Printing the tree again would lose the author's layout.
import { type Edit, editOf, type Range, type SourceFile } from "../../language/span.ts";
import type { Dictionary, Entry, List, Value } from "./tree.ts";

export function lineStartAt(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && text[start - 1] !== "\n" && text[start - 1] !== "\r") start--;
  return start;
}

export function lineEndAt(text: string, offset: number): number {
  let end = offset;
  while (end < text.length && text[end] !== "\n" && text[end] !== "\r") end++;
  return end;
}

export function nextLineAt(text: string, offset: number): number {
  const end = lineEndAt(text, offset);
  return Math.min(text.length, end + (text.startsWith("\r\n", end) ? 2 : 1));
}

export function columnAt(text: string, offset: number): number {
  return offset - lineStartAt(text, offset);
}

/** From the key to the last character of the value, without the comments and blank lines after it. */
export function entryRange(text: string, { key, value }: Entry): Range {
  // A value that lies before its key was reached through an alias.
  const end = value.span.start < key.span.end ? aliasEnd(text, key.span.end) : lastOffset(text, value);
  return { start: key.span.start, end: Math.max(end, key.span.end) };
}

function aliasEnd(text: string, keyEnd: number): number {
  const alias = /\s*:\s*\*[^\s,[\]{}]+/y;
  alias.lastIndex = keyEnd;
  return alias.test(text) ? alias.lastIndex : keyEnd;
}

function lastOffset(text: string, value: Value): number {
  const last = value.kind === "scalar" || value.isFlow ? undefined : membersOf(text, value, -1)[0];
  let end = last && last.end > value.span.start ? last.end : value.span.end;
  while (end > 0 && /\s/.test(text.charAt(end - 1))) end--;
  return end;
}

function membersOf(text: string, collection: Dictionary | List, from = 0): Range[] {
  if (collection.kind === "dictionary") return collection.entries.slice(from).map((entry) => entryRange(text, entry));
  return collection.items.slice(from).map((item) => ({ start: item.span.start, end: lastOffset(text, item) }));
}

/** Adds an entry or an item at the end. Further lines of `member` are indented from its first. */
export function append(file: SourceFile, collection: Dictionary | List, member: string): Edit {
  const { text } = file;
  const [last] = membersOf(text, collection, -1);
  const { start, end } = collection.span;
  if (!collection.isFlow) {
    const at = lineEndAt(text, Math.max(last?.end ?? start, start));
    const lines = `\n${collection.kind === "list" ? "- " : ""}${member}`;
    return editOf(file, at, at, lines.replace(/\n(?!\n)/g, `\n${" ".repeat(columnAt(text, start))}`));
  }
  if (!last) {
    const isBlank = text.slice(start + 1, end - 1).trim() === "";
    return editOf(file, start + 1, isBlank ? end - 1 : start + 1, collection.kind === "list" ? member : ` ${member} `);
  }
  const margin = text.slice(lineStartAt(text, last.start), last.start);
  const gap = text[last.end - 1] === ":" ? " " : "";
  if (/\S/.test(margin)) return editOf(file, last.end, last.end, `${gap}, ${member}`);
  // A comment stays on the line of the member that it speaks of.
  const rest = text.slice(last.end, lineEndAt(text, last.end));
  const [tail = "", comma] = /^\s*(,)?\s*(?:(?:#|\/\/).*)?$/.exec(rest) ?? [];
  const added = `${comma ? "" : `${gap},`}${tail}\n${margin}${member}${comma ?? ""}`;
  return editOf(file, last.end, last.end + tail.length, added);
}

/** Takes out the entry or item at `index`, and leaves the comments around it. */
export function remove(file: SourceFile, collection: Dictionary | List, index: number): Edit[] {
  const { text } = file;
  const members = membersOf(text, collection);
  const member = members[index];
  if (!member) return [];
  const start = lineStartAt(text, member.start);
  const rest = text.slice(member.end, lineEndAt(text, member.end));
  const isAlone =
    !collection.isFlow || (!/\S/.test(text.slice(start, member.start)) && /^\s*,?\s*(?:#|\/\/|$)/.test(rest));
  if (isAlone) {
    const comments = text.slice(start, lineEndAt(text, member.end)).match(/(?<=\s)#.*$/gm) ?? [];
    const margin = /^[ \t]*/.exec(text.slice(start, member.start))?.[0] ?? "";
    const kept = comments.map((comment) => `${margin}${comment}\n`).join("");
    return [editOf(file, start, nextLineAt(text, member.end), kept)];
  }
  const [previous, next] = [members[index - 1], members[index + 1]];
  const comma = /^\s*,[ \t]*/.exec(text.slice(member.end, collection.span.end))?.[0] ?? "";
  const follows = !next && previous && /^\s*,\s*$/.test(text.slice(previous.end, member.start));
  return [
    follows ? editOf(file, previous.end, member.end, "") : editOf(file, member.start, member.end + comma.length, ""),
  ];
}

/** Puts `written` in place of an entry's value. One that opens with a line break is indented from the key. */
export function replaceValue(file: SourceFile, entry: Entry, written: string): Edit {
  const { text } = file;
  const { key, value } = entry;
  const { end } = entryRange(text, entry);
  if (written.startsWith("\n")) {
    const lineEnd = lineEndAt(text, end);
    const lines = written.replace(/\n(?!\n)/g, `\n${" ".repeat(columnAt(text, key.span.start))}`);
    return editOf(file, key.span.end, lineEnd, `:${text.slice(end, lineEnd).trimEnd()}${lines}`);
  }
  const isInPlace =
    value.span.start > key.span.end && value.span.start < end && (value.kind === "scalar" || value.isFlow);
  return isInPlace ? editOf(file, value.span.start, end, written) : editOf(file, key.span.end, end, `: ${written}`);
}
