import { dirname } from "node:path";

/** The files and folders that a result was worked out from. */
export class Dependencies {
  readonly paths = new Set<string>();
  /** Folders, for the text of each file in them. Among `paths`, a folder stands only for its list of names. */
  readonly contents = new Set<string>();
  /** Those of the results that many files share, such as a project's list of agents. They are too long to copy. */
  readonly shared = new Set<Dependencies>();
}

/** Tells which results a change to some paths concerns. */
export class Change {
  private readonly paths: Set<string>;
  private readonly folders: Set<string>;
  private readonly verdicts = new Map<Dependencies, boolean>();

  constructor(paths: Iterable<string>) {
    this.paths = new Set(paths);
    this.folders = new Set([...this.paths].map((path) => dirname(path)));
  }

  concerns(dependencies: Dependencies): boolean {
    if (this.concernsDirectly(dependencies)) return true;
    for (const shared of dependencies.shared) {
      const verdict = this.verdicts.get(shared) ?? this.concerns(shared);
      this.verdicts.set(shared, verdict);
      if (verdict) return true;
    }
    return false;
  }

  concernsDirectly({ paths, contents }: Dependencies): boolean {
    return overlap(paths, this.paths) || overlap(contents, this.folders);
  }
}

/** All that any of them depends on, with nothing left under `shared`. */
export function merged(list: Iterable<Dependencies>): Dependencies {
  const all = new Dependencies();
  const pending = new Set(list);
  for (const { paths, contents, shared } of pending) {
    for (const path of paths) all.paths.add(path);
    for (const folder of contents) all.contents.add(folder);
    for (const each of shared) pending.add(each);
  }
  return all;
}

function overlap(one: Set<string>, other: Set<string>): boolean {
  if (one.size > other.size) return overlap(other, one);
  for (const item of one) if (other.has(item)) return true;
  return false;
}
