import { type Edit, editOf, type Range, type SourceFile, type Span } from "../language/span.ts";

/** Prompt text as a model will see it, and the way back to the file. In YAML or JSON the two differ. */
export interface Passage {
  text: string;
  /** Where a range of `text` stands in the file. */
  locate(range: Range): Span;
  /** The edits that make `range` read as `text`, escaped and indented for its place. Lines in `text` end with `\n`. */
  replace(range: Range, text: string): Edit[];
}

/** A file from `start` on, which is prompt text as it stands. */
export function plainPassage(file: SourceFile, start = 0): Passage {
  return {
    text: file.text.slice(start),
    locate: (range) => ({ file: file.path, start: start + range.start, end: start + range.end }),
    replace: (range, text) => [editOf(file, start + range.start, start + range.end, text)],
  };
}
