// YAML and JSON as one tree with file offsets, so that a reader need not know which of them it was given.
import { t } from "@vscode/l10n";
import type { Span } from "../../language/span.ts";
import type { Named } from "../../model/settings.ts";

export type Value = Scalar | List | Dictionary;

interface Placed {
  span: Span;
  /** It has a YAML anchor, so an edit to it may show in other places too. */
  isShared?: boolean;
}

/** `bare` is the rest of a line, taken as text by a loader that forgives invalid YAML. */
export type ScalarStyle = "plain" | "single" | "double" | "literal" | "folded" | "json" | "bare";

export interface Scalar extends Placed {
  kind: "scalar";
  value: string | number | boolean | null;
  /** A string's value, or any other value as it is written. */
  text: string;
  style: ScalarStyle;
  /** It opens with a quotation mark that is never closed. */
  isUnclosed?: boolean;
  /** The column of the block that holds it. Its further lines must be indented past this. */
  indent: number;
  inFlow: boolean;
}

export interface List extends Placed {
  kind: "list";
  items: Value[];
  isFlow: boolean;
}

export interface Dictionary extends Placed {
  kind: "dictionary";
  /** In file order, repeated keys included. */
  entries: Entry[];
  isFlow: boolean;
}

export interface Entry {
  key: Scalar;
  value: Value;
}

export interface Tree {
  /** As much as could be read. Absent when the text holds no value. */
  root?: Value;
  /** The first fault. Later ones mostly follow from it. */
  error?: {
    span: Span;
    reason: string;
    code?: string;
    /** The text may be valid, but is more than we read. No respelling would help. */
    isPastLimit?: boolean;
  };
}

const LONGEST_DATA = 128 * 1024;

/** The refusal of a front matter or a crew's file of this length, if it is past the limit. */
export function refusedForLength(length: number, span: Span): Tree | undefined {
  if (length <= LONGEST_DATA) return undefined;
  return { error: { span, reason: t("It is longer than the limit of 128 KB"), isPastLimit: true } };
}

export function entriesOf(value: Value | undefined): Entry[] {
  return value?.kind === "dictionary" ? value.entries : [];
}

/** Of repeated keys the last one counts, as it does for most loaders. */
export function entryOf(value: Value | undefined, key: string): Entry | undefined {
  return entriesOf(value).findLast((entry) => entry.key.text === key);
}

export function valueAt(value: Value | undefined, key: string): Value | undefined {
  return entryOf(value, key)?.value;
}

export function isNull(value: Value): boolean {
  return value.kind === "scalar" && value.value === null;
}

/** The value, if it is a scalar with something written in it. */
export function filled(value: Value | undefined): Scalar | undefined {
  return value?.kind === "scalar" && value.value !== null && /\S/.test(value.text) ? value : undefined;
}

/** The filled scalars of a list, or the one that stands in place of a list. */
export function scalarsOf(value: Value | undefined): Scalar[] {
  return (value?.kind === "list" ? value.items : [value]).flatMap((item) => filled(item) ?? []);
}

/** A scalar as a name: its span leaves the quotes out. */
export function nameOf(scalar: Scalar): Named {
  const { file, start, end } = scalar.span;
  const quote = ["single", "double", "json"].includes(scalar.style) && end - start >= 2 ? 1 : 0;
  return { text: scalar.text.trim(), span: { file, start: start + quote, end: scalar.isUnclosed ? end : end - quote } };
}

/** Of a quoted scalar, as it is written. */
export function lacksClosingQuote(written: string): boolean {
  return written.length < 2 || written.at(-1) !== written[0];
}

export function plainValue(value: Value): unknown {
  if (value.kind === "scalar") return value.value;
  if (value.kind === "list") return value.items.map(plainValue);
  return Object.fromEntries(value.entries.map((entry) => [entry.key.text, plainValue(entry.value)]));
}
