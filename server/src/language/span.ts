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

export function lineEndOf(text: string): string {
  return /\r\n|\r|\n/.exec(text)?.[0] ?? "\n";
}

/** `text` takes the file's line ends, whichever it came with. */
export function editOf(file: SourceFile, start: number, end: number, text: string): Edit {
  return { span: { file: file.path, start, end }, text: text.replace(/\r?\n/g, () => lineEndOf(file.text)) };
}
