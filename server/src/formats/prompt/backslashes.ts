/** `escape` and `doubled` each lose one backslash on the way to the model. `unclear` is read as a path. */
export type Backslash = "escape" | "doubled" | "path" | "unclear";

/** As long as a Windows path may be. */
export const PATH_REACH = 260;

/** A drive, a server, a variable, or a folder such as `..`, with the backslash after it. */
const ROOT = /(?:(?<![^\s"'`«“(<[=,;:*_])(?:[A-Za-z]:|\.\.?|~|\\\\[^\s\\]+)|%[^\s%\\]+%|\$(?:env:)?\w+)\\/;
/** A path with spaces in it runs on until one of these. */
const LAST_CLAUSE = /^.*(?:["`«»“”<>|]|[,;:!?.] )/;
const LAST_WORD = /^.*[\s"`«»“”<>|]/;
const ENDS_FOLDER_NAME = /[\p{L}\p{N}][_$)\]-]?$/u;
/** `\n` and `\t` are more often a line end and a tab. */
const HAS_STEP = /\\(?![nrt](?![\p{L}\p{N}]))[\p{L}\p{N}]/u;
const EXTENSION = /^[\w-]*\.[A-Za-z][A-Za-z\d]{0,4}(?!\w)/;
const DOUBLED_STEP = /[^\s\\]\\\\(?![\\{])/;

/** `before` is the line up to the braces, and ends in a backslash. `after` is what follows the closing braces. */
export function readBackslash(before: string, after: string): Backslash {
  const word = before.replace(LAST_WORD, "");
  const rest = /^[^\s"`]*/.exec(after)?.[0] ?? "";
  if (word.endsWith("\\\\")) {
    const isServer = /^[('*_[]*\\\\$/.test(word) && rest.startsWith("\\");
    // In a JSON string every step of a path has two backslashes.
    return isServer || DOUBLED_STEP.test(`${word}{{}}${rest}`) ? "path" : "doubled";
  }
  if (ROOT.test(word)) return "path";
  const folder = word.slice(0, -1);
  const earlier = folder.indexOf("\\{{");
  // `\{{first}}_\{{last}}` is two escapes, and `logs\{{year}}\{{month}}` two steps.
  if (earlier >= 0) return readBackslash(folder.slice(0, earlier + 1), "") === "escape" ? "escape" : "path";
  if (folder.endsWith("}}")) return "path";
  if (!ENDS_FOLDER_NAME.test(folder)) return HAS_STEP.test(rest.slice(0, 3)) ? "unclear" : "escape";
  const isFile = EXTENSION.test(rest) && !/[_-]$/.test(folder);
  const isRooted = ROOT.test(before.replace(LAST_CLAUSE, ""));
  return isFile || isRooted || HAS_STEP.test(folder) || HAS_STEP.test(rest) || rest.startsWith("\\{{")
    ? "path"
    : "unclear";
}
