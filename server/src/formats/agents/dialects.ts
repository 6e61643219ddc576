import { remember } from "../../language/remember.ts";
import type { SourceFile } from "../../language/span.ts";
import { readHeader } from "./header.ts";

/** Claude Code closes the front matter at any `---`. One that is not at the start of a line is reported as a cut. */
export const claudeHeader = remember((file: SourceFile) =>
  readHeader(file, { closing: /^---/m, forgivenLine: /^([A-Za-z_-]+:[ \t]+)(\S(?:.*\S)?)/gm }),
);

/** VS Code has a parser of its own. Since its limits are not known, any one-line value is taken as text. */
export const vscodeHeader = remember((file: SourceFile) => {
  const forgivenLine = /^( *(?:- +)?[A-Za-z_-]+:[ \t]+)(\S(?:.*\S)?)/gm;
  const header = readHeader(file, { closing: /^---[ \t]*$/m, forgivenLine });
  if (header?.root?.kind !== "dictionary") return header;
  // Of repeated keys it takes the first.
  const seen = new Set<string>();
  const entries = header.root.entries.filter(({ key }) => !seen.has(key.text) && seen.add(key.text));
  return { ...header, root: { ...header.root, entries } };
});
