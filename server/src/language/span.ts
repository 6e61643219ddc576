export interface SourceFile {
  /** Absolute, with forward slashes on every platform. */
  path: string;
  /** Decoded and without a BOM. Line ends are as saved. */
  text: string;
}

/** Offsets in UTF-16 units. The end is exclusive. */
export interface Range {
  start: number;
  end: number;
}

export interface Span extends Range {
  file: string;
}

export interface Edit {
  span: Span;
  text: string;
}

export function contains(outer: Range, inner: Range): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export function overlaps(a: Range, b: Range): boolean {
  return a.start < b.end && b.start < a.end;
}

/** In the order of the text. Of ranges that overlap, the first in the list is kept. */
export function withoutOverlaps<Item extends Range>(items: Item[]): Item[] {
  const kept: Item[] = [];
  for (const item of items.toSorted((a, b) => a.start - b.start)) {
    const last = kept.at(-1);
    if (!last || !overlaps(last, item)) kept.push(item);
    else if (items.indexOf(item) < items.indexOf(last)) kept[kept.length - 1] = item;
  }
  return kept;
}

export function lineEndOf(text: string): string {
  return /\r\n|\r|\n/.exec(text)?.[0] ?? "\n";
}

/** `text` takes the file's line ends, whichever it came with. */
export function editOf(file: SourceFile, start: number, end: number, text: string): Edit {
  return { span: { file: file.path, start, end }, text: text.replace(/\r?\n/g, () => lineEndOf(file.text)) };
}
