// A baseline on disk.
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { t } from "@vscode/l10n";
import { decode, explainRefusal, replaceFile, shownPath, UnreadableFile, UsageError } from "#host";
import { FINGERPRINT } from "./lint-fingerprint.ts";

/** One finding. A fault that occurs twice has two entries. */
export interface Entry {
  rule: string;
  fingerprint: string;
}

/** By the path of their file, from the baseline's folder. */
export type Entries = Map<string, Entry[]>;

const VERSION = 1;
const SIGNATURE = /^\s*(?:\{\s*)?"rolechainBaseline"\s*:/m;

/** A baseline that is to be written may be missing. A file that is not a baseline is always refused. */
export function readBaseline(path: string, isToBeWritten: boolean): Entries {
  const name = shownPath(path);
  if (!existsSync(path)) {
    if (isToBeWritten) return new Map();
    throw new UsageError(
      t("There is no baseline at {0}. Check the path, or add --write-baseline to record one.", name),
    );
  }
  const text = textOf(path);
  // `mktemp` and `touch` make an empty file for the command to fill.
  if (text === "" && isToBeWritten) return new Map();
  const { rolechainBaseline: version, files } = parseObject(text ?? "");
  if (version === undefined && !(text && /^\s*[{<]/.test(text) && SIGNATURE.test(text))) throw notABaseline(path);
  if (typeof version === "number" && version > VERSION) {
    throw new UsageError(t("The baseline {0} was written by a newer Rolechain. Update Rolechain.", name));
  }
  if (version !== VERSION || !isObject(files) || !Object.values(files).every(isEntryList)) {
    throw new UsageError(
      t("The baseline {0} is damaged, perhaps by a merge. Restore it, or delete it and run --write-baseline.", name),
    );
  }
  return new Map(Object.entries(files as Record<string, string[]>).map(([file, list]) => [file, list.map(entryOf)]));
}

export function notABaseline(path: string): UsageError {
  return new UsageError(
    t("{0} is not a baseline, and is left as it was. To lint it, name it before the flag.", shownPath(path)),
  );
}

/** Sorted, with a line for each finding, so that a change shows in a diff as the findings that came and went. */
export function writeBaseline(path: string, entries: Entries): void {
  const files = [...entries]
    .filter(([, list]) => list.length > 0)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([file, list]) => [file, list.map(({ rule, fingerprint }) => `${rule} ${fingerprint}`).sort()]);
  const text = `${JSON.stringify({ rolechainBaseline: VERSION, files: Object.fromEntries(files) }, null, 2)}\n`;
  let isCreated = false;
  try {
    if (!existsSync(path)) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, "", { flag: "wx" });
      isCreated = true;
    }
    const hasCrlf = readFileSync(path).includes("\r\n");
    replaceFile(path, Buffer.from(hasCrlf ? text.replaceAll("\n", "\r\n") : text));
  } catch (error) {
    if (isCreated) rmSync(path, { force: true });
    throw new UsageError(
      t("{0} could not be written, and is left as it was. {1}", shownPath(path), explainRefusal(error)),
    );
  }
}

/** Undefined for a folder, a device or a file that is not text. A baseline may outgrow the limit on prompts. */
function textOf(path: string): string | undefined {
  try {
    return statSync(path).isFile() ? decode(readFileSync(path), path).text : undefined;
  } catch (error) {
    if (error instanceof UnreadableFile) return undefined;
    throw new UnreadableFile(shownPath(path), explainRefusal(error));
  }
}

function parseObject(text: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : {};
  } catch {
    return {};
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isEntryList(value: unknown): boolean {
  return (
    Array.isArray(value) &&
    value.every((line) => typeof line === "string" && FINGERPRINT.test(entryOf(line).fingerprint))
  );
}

function entryOf(line: string): Entry {
  const [rule = "", fingerprint = ""] = line.split(" ");
  return { rule, fingerprint };
}
