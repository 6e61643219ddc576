// A class of all the world's letters takes V8 as long to compile as a page takes to lint, and most text needs none.

/** Anything but ASCII, Russian letters, and the marks that usually stand among them. */
const UNUSUAL = /[^\0-\x7fА-яЁё\u00a0«»\u2010-\u2027№₽€→]/;
const USUAL_MEMBERS: Record<string, string> = { L: "A-Za-zА-яЁё", Lu: "A-ZА-ЯЁ", Ll: "a-zа-яё", N: "0-9", M: "" };

/**
 * An expression with `\p{L}`, `\p{Lu}`, `\p{Ll}`, `\p{N}` or `\p{M}`, each inside brackets. For a usual text it gives a
 * twin that matches the same, and that knows only the usual letters.
 */
export function letterPattern(source: string, flags = ""): (text: string) => RegExp {
  let narrow: RegExp | undefined;
  let wide: RegExp | undefined;
  return (text) => {
    if (UNUSUAL.test(text)) {
      wide ??= new RegExp(source, `${flags}u`);
      return wide;
    }
    narrow ??= new RegExp(
      source.replace(/\\p\{(\w+)\}/g, (whole, name: string) => USUAL_MEMBERS[name] ?? whole),
      `${flags}u`,
    );
    return narrow;
  };
}

/** The same as a test of a text. */
export function letterTest(source: string): (text: string) => boolean {
  const pattern = letterPattern(source);
  return (text) => pattern(text).test(text);
}

export const hasLetter = letterTest(String.raw`[\p{L}]`);
export const hasLetterOrDigit = letterTest(String.raw`[\p{L}\p{N}]`);

const opensWithCapital = letterTest(String.raw`^[\p{Lu}]`);
const opensWithSmall = letterTest(String.raw`^[\p{Ll}]`);

export function isCapitalAt(text: string, offset = 0): boolean {
  return opensWithCapital(text.charAt(offset));
}

export function isSmallAt(text: string, offset = 0): boolean {
  return opensWithSmall(text.charAt(offset));
}
