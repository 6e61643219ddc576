import { FILE_HEADERS_ONLY, formatPatch, type StructuredPatchHunk, structuredPatch } from "diff";
import { type Encoding, encode, isUnicode, type SavedFile, shownPath } from "#host";

/** Comparing is quadratic in the changed lines, so past this many the patch replaces the whole text. */
const MOST_CHANGED_LINES = 2000;

/** A unified diff that `git apply` takes. */
export function patchOf(file: SavedFile, fixed: string): string {
  const bom = file.encoding.hasBom && file.encoding.name === "utf-8" ? "\ufeff" : "";
  const [before, after] = [bom + file.text, bom + fixed];
  const options = { context: 3, maxEditLength: MOST_CHANGED_LINES };
  const hunks = structuredPatch("", "", before, after, undefined, undefined, options)?.hunks ?? [
    wholeHunk(before, after),
  ];
  const path = shownPath(file.path);
  const names = { oldFileName: `a/${path}`, newFileName: `b/${path}`, oldHeader: undefined, newHeader: undefined };
  return formatPatch({ ...names, hunks }, FILE_HEADERS_ONLY);
}

/** `git apply` matches hunks by their bytes, so they are in the file's code page, while its name stays in UTF-8. */
export function patchBytes(patch: string, encoding: Encoding): Buffer {
  if (isUnicode(encoding.name)) return Buffer.from(patch);
  const hunks = patch.indexOf("\n@@");
  return Buffer.concat([Buffer.from(patch.slice(0, hunks)), encode(patch.slice(hunks), encoding)]);
}

function wholeHunk(before: string, after: string): StructuredPatchHunk {
  const [removed] = structuredPatch("", "", before, "").hunks;
  const [added] = structuredPatch("", "", "", after).hunks;
  const lines = [...(removed?.lines ?? []), ...(added?.lines ?? [])];
  return { oldStart: 1, oldLines: removed?.oldLines ?? 0, newStart: 1, newLines: added?.newLines ?? 0, lines };
}
