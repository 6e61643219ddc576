// The Markdown that a chat dresses its reply in.

export const FENCE = /^\s*(?:```|~~~)[^`~]*$/;
export const RULE = /^\s*([-*_=—])(?: ?\1){2,}\s*$/;
export const HEADING = /^\s*#{1,6} /;
export const LIST_ITEM = /^\s*(?:[-*+•–—]|\d{1,3}[.)])\s/;

/** Fenced blocks and inline code, in which a tag or a mark is only shown. */
export const CODE = /^[ \t]*```[^`\n]*\n[\s\S]*?^[ \t]*```|`[^`\n]+`/gm;

const STRUCK = /~~(?=[^\s~])[^~\n]+~~|<(s|del|strike)>[^<\n]*<\/\1>/g;

/** Emphasis, bullets, numbering, heading marks and emoji, which a chat adds as it likes. */
export function withoutMarkup(line: string): string {
  return line
    .replace(/\*+|__|`/g, "")
    .replace(/^[^\p{L}\p{N}«"“[(]+/u, "")
    .replace(/^\d{1,2}(?:[.)]|\ufe0f?\u20e3)[^\p{L}\p{N}«"“[(]+/u, "")
    .trim();
}

/** Only marks that come in pairs and stand outside code, so that `__init__` and `2 ** 8` stay as they are. */
export function withoutEmphasis(text: string): string {
  const bare = text.trim().replace(/^(`|\*|_{1,2}(?=[^_]*[^a-z_]))([^\s`*_][^`*_\n]*)\1$/, "$2");
  const bold = new RegExp(String.raw`${CODE.source}|\*\*(?=\S)([^*\n]+)\*\*`, "gm");
  return bare.replace(bold, (whole, inner) => inner ?? whole);
}

/** A line without what is struck out in it, and without the arrow that led from that to the new value. */
export function withoutStruck(line: string): { text: string; struck: string[] } {
  const struck = line.match(STRUCK) ?? [];
  return { text: line.replace(new RegExp(`(?:${STRUCK.source}) ?(?:(?:→|->|=>) ?)?`, "g"), ""), struck };
}

/** A copy from a chat may have its bold marks escaped, and what is struck out may run over several lines. */
export function withPlainMarks(text: string): string {
  return text
    .replaceAll("\\*\\*", "**")
    .replace(/^~~([^\s~][^~\n]*(?:\n[^~\n]+){1,20})~~$/gm, (_, lines: string) => lines.replace(/.+/g, "~~$&~~"));
}

/** The text with its code blanked out, at the same offsets. */
export function outsideCode(text: string): string {
  return text.replace(CODE, (code) => code.replace(/[^\n]/g, "\0"));
}

export function paragraphsOf(text: string): string[] {
  return text.split(/\n(?:[ \t]*\n)+/).filter((paragraph) => paragraph.trim());
}
