// Tells the findings that a baseline holds from the new ones.

import { lstatSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { type Fault, UNREADABLE_FILE } from "#compiler";
import { foldersAbove, relativePath, shownPath, sourcePath } from "#host";
import type { SourceFile } from "#language";
import { addToList } from "#language";
import { type Entries, type Entry, writeBaseline } from "./lint-baseline-file.ts";
import { fingerprintOf, halvesOf } from "./lint-fingerprint.ts";

/** What a baseline did to the report. */
export interface BaselineSummary {
  file: string;
  /** The findings that it holds, and that were left out. */
  hidden: number;
  /** The findings that it held, and that are gone. */
  fixed: number;
  isWritten: boolean;
}

export class Baseline {
  private readonly folder: string;
  /** The entries as they would be written now. */
  private readonly current: Entries;
  private hidden = 0;
  private fixed = 0;

  constructor(
    private readonly path: string,
    private readonly recorded: Entries,
    private readonly isToBeWritten: boolean,
  ) {
    this.folder = realPath(dirname(path));
    this.current = new Map(recorded);
  }

  /** Entries of a file that is never sifted, because it was not named or could not be opened, are kept. */
  sift(file: SourceFile, faults: Fault[]): { fresh: Fault[]; known: Fault[] } {
    const name = this.nameOf(file.path);
    const found = faults
      .filter((fault) => !reportsUncheckedText(fault))
      .map((fault) => ({ fault, rule: fault.rule, fingerprint: fingerprintOf(file.text, fault.report.span) }));
    const { matched, unmatched } = match(found, this.recorded.get(name) ?? []);
    // Old entries are kept when part of the file was not checked, since their findings may still be there.
    const isPartial = found.length < faults.length;
    this.current.set(name, isPartial ? [...found, ...unmatched] : found);
    if (!isPartial) this.fixed += unmatched.length;

    const known = new Set((this.isToBeWritten ? found : matched).map(({ fault }) => fault));
    this.hidden += known.size;
    return { fresh: faults.filter((fault) => !known.has(fault)), known: [...known] };
  }

  /** Drops the files that are gone from the `searched` folders, and writes the baseline if that was asked for. */
  finish(searched: string[]): BaselineSummary {
    const folders = new Set(searched.map((name) => realPath(sourcePath(name))));
    for (const [name, entries] of this.current) {
      const path = sourcePath(this.folder, name);
      if (!foldersAbove(path).some((folder) => folders.has(folder)) || !isGone(path)) continue;
      this.fixed += entries.length;
      this.current.delete(name);
    }
    if (this.isToBeWritten) writeBaseline(this.path, this.current);
    return { file: shownPath(this.path), hidden: this.hidden, fixed: this.fixed, isWritten: this.isToBeWritten };
  }

  /** A link on the way to the checkout is resolved, and a link inside it is not, so the name is the same on any machine. */
  private nameOf(path: string): string {
    for (const folder of foldersAbove(path)) {
      const real = realPath(folder);
      if (real === this.folder || this.folder.startsWith(`${real}/`))
        return relativePath(this.folder, sourcePath(real, relativePath(folder, path)));
    }
    return relativePath(this.folder, path);
  }
}

/** A baseline never hides such a finding, or the unchecked text would pass as clean. */
function reportsUncheckedText({ rule, report }: Fault): boolean {
  return rule === UNREADABLE_FILE || rule === "not-checked" || report.isCutOff === true;
}

/** An entry hides one finding. Exact matches come first, so that the finding left unmatched is the new one. */
function match<Found extends Entry>(found: Found[], recorded: Entry[]): { matched: Found[]; unmatched: Entry[] } {
  const unmatched = new Set(recorded);
  const matched = new Set<Found>();
  for (const partsOf of [(whole: string): string[] => [whole], halvesOf]) {
    const keysOf = ({ rule, fingerprint }: Entry): string[] => partsOf(fingerprint).map((part) => `${rule} ${part}`);
    const waiting = new Map<string, Entry[]>();
    for (const entry of unmatched) {
      for (const key of keysOf(entry)) addToList(waiting, key, entry);
    }
    const take = (key: string): boolean => {
      const entries = waiting.get(key) ?? [];
      for (let entry = entries.pop(); entry; entry = entries.pop()) if (unmatched.delete(entry)) return true;
      return false;
    };
    for (const finding of found) if (!matched.has(finding) && keysOf(finding).some(take)) matched.add(finding);
  }
  return { matched: [...matched], unmatched: [...unmatched] };
}

/** The end of the path need not exist yet. */
function realPath(path: string): string {
  try {
    return sourcePath(realpathSync.native(path));
  } catch {
    const parent = dirname(path);
    return parent === path ? path : sourcePath(realPath(parent), relativePath(parent, path));
  }
}

/** A file in a folder that we cannot read may still exist. */
function isGone(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) === undefined;
  } catch {
    return false;
  }
}
