// The little syntax inside the values of a test, which the compiler checks and the runtime applies.

export const COLUMN_SLOT = /\{\{\s*([^{}]+?)\s*\}\}/g;
export const RUN_ENDS = ["completed", "waiting", "failed"];
export const NO_FINDINGS = "none";
export const FINDING_KINDS = ["changed", "lost", "invented", "unsupported", "hedge", "missing-part", "announcement"];

/** Takes a bare expression, or `/…/flags`. Throws a `SyntaxError`. */
export function patternOf(written: string): RegExp {
  const [, source = written, flags = ""] = /^\/(.+)\/([imsu]*)$/s.exec(written) ?? [];
  // Without the flag, `\p{L}` would quietly mean the letters "p{L}".
  return new RegExp(source, /\\p\{/i.test(source) && !flags.includes("u") ? `${flags}u` : flags);
}
