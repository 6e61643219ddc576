// Takes values out of the tree of a file of tests. Whatever it leaves out has a report that says why.
import { t } from "@vscode/l10n";
import { nameKey, nearestName } from "../../language/names.ts";
import { positionFinder } from "../../language/positions.ts";
import type { SourceFile, Span } from "../../language/span.ts";
import type { Report } from "../../model/chain.ts";
import { type Entry, entriesOf, filled, isNull, nameOf, type Scalar, type Value } from "../data/tree.ts";
import { changeFix } from "../loader-fixes.ts";

/** What other test tools call the same thing. */
const SYNONYMS = new Map([
  ["tests", "cases"],
  ["vars", "inputs"],
  ["assert", "expect"],
  ["expected", "expect"],
  ["description", "name"],
  ["matches", "pattern"],
  ["regex", "pattern"],
  ["includes", "contains"],
  ["not contains", "excludes"],
]);

export class TestReader {
  readonly reports: Report[] = [];
  private readonly positionOf: ReturnType<typeof positionFinder>;

  constructor(readonly file: SourceFile) {
    this.positionOf = positionFinder(file.text);
  }

  lineOf({ span }: Value): number {
    return this.positionOf(span.start).line;
  }

  report(span: Span, message: string): undefined {
    this.reports.push({ span, message });
  }

  /** The entries of a map. `example` shows what the key should hold. */
  entries({ key, value }: Entry, example: string): Entry[] {
    if (value.kind !== "dictionary" && !isNull(value))
      this.report(key.span, t('"{0}" must hold names with their values, such as {1}.', key.text, example));
    return this.distinct(entriesOf(value));
  }

  /** The entries of a map whose keys are fixed. */
  keys(value: Value | undefined, known: string[]): Map<string, Entry> {
    const entries = this.distinct(entriesOf(value)).filter(({ key }) => {
      if (known.includes(key.text)) return true;
      return this.unknown(key, known, t('There is no key "{0}" here.', key.text));
    });
    return new Map(entries.map((entry) => [entry.key.text, entry]));
  }

  /** The one of `known` that the scalar spells, in any case. `absence` says that there is none. */
  name(scalar: Scalar, known: string[], absence: string): string | undefined {
    const { text } = nameOf(scalar);
    const found = known.find((name) => name === text) ?? known.find((name) => nameKey(name) === nameKey(text));
    return found ?? this.unknown(scalar, known, absence);
  }

  unknown(scalar: Scalar, known: string[], absence: string, listed = known): undefined {
    const { text, span } = nameOf(scalar);
    const nearest =
      known.find((name) => name === SYNONYMS.get(nameKey(text))) ??
      nearestName(text, known) ??
      known.find((name) => nearestName(name, [text]));
    const hint = nearest ? t('Did you mean "{0}"?', nearest) : t("Use one of: {0}.", listed.join(", ") || "—");
    const fixes = nearest ? [changeFix(this.file, scalar, nearest, "rewords")] : [];
    this.reports.push({ span, message: `${absence} ${hint}`, fixes });
  }

  scalar(entry: Entry | undefined): Scalar | undefined {
    if (!entry) return undefined;
    return filled(entry.value) ?? this.report(entry.key.span, t('"{0}" needs one value after it.', entry.key.text));
  }

  /** One value, or a list of them. */
  scalars(entry: Entry, allowsNull = false): Scalar[] {
    const items = entry.value.kind === "list" ? entry.value.items : [entry.value];
    const scalars = items.flatMap((item) =>
      allowsNull && item.kind === "scalar" && isNull(item) && item.text !== "" ? item : (filled(item) ?? []),
    );
    if (scalars.length < items.length || items.length === 0)
      this.report(entry.key.span, t('"{0}" needs a value after it, or a list of values.', entry.key.text));
    return scalars;
  }

  private distinct(entries: Entry[]): Entry[] {
    const last = new Map(entries.map((entry) => [entry.key.text, entry]));
    return entries.filter(
      (entry) =>
        last.get(entry.key.text) === entry ||
        this.report(entry.key.span, t('"{0}" is set again below, which hides this one. Join the two.', entry.key.text)),
    );
  }
}

/** As it is written, so that `0012` keeps its zeros. */
export function textOrNull(scalar: Scalar): string | null {
  return isNull(scalar) ? null : scalar.text;
}
