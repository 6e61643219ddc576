// The files among which a prompt's names are looked up. Only their paths are gathered here, and none is read.
import { groupBy } from "../../language/lists.ts";
import { lazily } from "../../language/remember.ts";
import type { Neighbours } from "../format.ts";
import { fileNameOf, folderOf, foldersOf, NEVER_ENTERED } from "../paths.ts";

export interface Project {
  root: string;
  /** Tells projects apart, for what is worked out once for each. */
  key: string;
  files: string[];
  /** The paths of the files with this name, in any case. */
  named(fileName: string): string[];
  /** Whether a folder has this name, or a file has it before its extension. */
  hasStem(stem: string): boolean;
}

/** The folders in which the tools keep their prompts. */
const HOME = /\/(?:\.(?:claude|claude-plugin|github|copilot|agents)|agents|commands|skills|prompts)$/;
const MOST_ENTRIES = 50_000;
const DEEPEST = 14;

/** The whole repository. Outside one, or in one that is too large to list, the plugin or the prompt folders around the file. */
export function projectOf(path: string, neighbours: Neighbours): Project {
  const repository = repositoryOf(path, neighbours);
  const whole = repository === undefined ? undefined : listed(repository, false, neighbours);
  if (whole?.isComplete) return whole;
  const folders = foldersOf(path);
  const plugin = folders.findLast(
    (folder) => folder.length > (repository?.length ?? 0) && neighbours.exists(`${folder}/.claude-plugin`),
  );
  if (plugin) return listed(plugin, false, neighbours);
  const homes = folders.filter((folder) => HOME.test(folder));
  const home = homes.find((folder) => fileNameOf(folder).startsWith(".")) ?? homes[0];
  // The folder above may be the user's own, where we have no business to look around.
  return listed(folderOf(home ?? path), true, neighbours);
}

export function repositoryOf(path: string, neighbours: Neighbours): string | undefined {
  return foldersOf(path).find((folder) => neighbours.exists(`${folder}/.git`));
}

function listed(root: string, homesOnly: boolean, neighbours: Neighbours): Project & { isComplete: boolean } {
  const key = `${homesOnly ? "homes" : "all"} ${root}`;
  return neighbours.shared(`files ${key}`, ({ filesIn, foldersIn }) => {
    const files: string[] = [];
    let level = [root];
    let count = 0;
    for (let depth = 0; depth < DEEPEST && count <= MOST_ENTRIES; depth++) {
      const below: string[] = [];
      for (const folder of level) {
        if (count > MOST_ENTRIES) break;
        const own = filesIn(folder);
        if (depth > 0 && own.includes(`${folder}/pyvenv.cfg`)) continue;
        // A link is listed as a file, and agents and skills are often linked in from a shared folder.
        const links = own.filter((file) => HOME.test(file) || (HOME.test(folder) && !fileNameOf(file).includes(".")));
        const inner = [...foldersIn(folder), ...links].filter((each) => !NEVER_ENTERED.has(fileNameOf(each)));
        for (const file of own) files.push(file);
        for (const each of inner) if (depth > 0 || !homesOnly || HOME.test(each)) below.push(each);
        count += own.length + inner.length;
      }
      level = below;
    }
    const byName = lazily(() => groupBy(files, (file) => fileNameOf(file).toLowerCase()));
    const named = (fileName: string): string[] => byName().get(fileName.toLowerCase()) ?? [];
    const stems = lazily(
      () =>
        new Set(
          files.flatMap((file) =>
            file
              .slice(root.length)
              .toLowerCase()
              .split(/\/|\.[^/]*$/),
          ),
        ),
    );
    const hasStem = (stem: string): boolean => stems().has(stem.toLowerCase());
    return { root, key, files, named, hasStem, isComplete: count <= MOST_ENTRIES };
  });
}
