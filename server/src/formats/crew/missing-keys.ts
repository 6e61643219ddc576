// Keys that a crew's Python class reads and its YAML lacks. Python stops at each with a KeyError.
import { t } from "@vscode/l10n";
import type { SourceFile } from "../../language/span.ts";
import type { Problem } from "../../model/chain.ts";
import { type Entry, entriesOf, entryOf, nameOf, scalarsOf, valueAt } from "../data/tree.ts";
import type { Neighbours } from "../format.ts";
import { changeFix } from "../loader-fixes.ts";
import { folderOf } from "../paths.ts";
import { type ConfigUse, configUsesIn, type KeyRead } from "./config-reads.ts";
import type { Crew } from "./crew.ts";
import type { CrewClass } from "./crew-class.ts";
import { nearestId } from "./crew-links.ts";
import { CREW_NOT_LOADED, crewYaml } from "./yaml-syntax.ts";

const MOST_FOLDERS = 20;
/** Past this many, looking for the nearest name for each would take too long. */
const MOST_KEYS = 200;

export function missingKeys(file: SourceFile, crew: Crew, python: CrewClass, neighbours: Neighbours): Problem[] {
  const uses = usesOf(file.path, neighbours);
  const entries = new Map(entriesOf(crewYaml(file).root).map((entry) => [entry.key.text, entry]));
  const missing = new Map<string, { use: ConfigUse; read: KeyRead }>();
  for (const use of uses) {
    // Of the classes that share a file, one that nothing builds is most often an old copy.
    const isSpare = uses.length > 1 && !isBuilt(use, neighbours);
    for (const read of use.reads) {
      const entry = entries.get(read.key);
      if (entry && (read.setting === undefined || entryOf(entry.value, read.setting))) continue;
      const id = entry ? `${read.key}\n${read.setting}` : read.key;
      const isCertain = read.isCertain && !isSpare;
      const earlier = missing.get(id)?.read;
      if (!earlier || (isCertain && !earlier.isCertain)) missing.set(id, { use, read: { ...read, isCertain } });
    }
  }
  if (missing.size === 0) return [];

  // A key that the code names anywhere is in use, so it is not offered as a misspelling of the missing one.
  const isNamed = (key: string): boolean =>
    uses.some(({ python: { text } }) => text.includes(`"${key}"`) || text.includes(`'${key}'`));
  const spare = new Set([...entries.keys()].slice(0, MOST_KEYS).filter((key) => !isNamed(key)));
  return [...missing.values()].map(({ use, read }, index): Problem => {
    const { key, setting = "", line } = read;
    const source = pathFrom(file.path, use.python.path);
    const atMost = read.isCertain ? undefined : "warning";
    const entry = entries.get(key);
    if (entry) {
      const message = t('{0}:{1} reads "{2}" from "{3}", which has no such key. Add it.', source, line, setting, key);
      return { rule: CREW_NOT_LOADED, span: nameOf(entry.key).span, message, atMost };
    }
    const rule = use.kind === "agents" ? "unknown-agent" : "unknown-task";
    const nearest = index < MOST_KEYS ? nearestId(key, [...spare]) : undefined;
    const slip = nearest === undefined ? undefined : entries.get(nearest);
    if (!slip) {
      const message = t(
        '{0}:{1} reads "{2}", and this file has no such key. Add it, or correct the code.',
        source,
        line,
        key,
      );
      return { rule, span: { file: file.path, start: 0, end: 0 }, message, atMost };
    }
    spare.delete(slip.key.text);
    const message = t(
      '{0}:{1} reads "{2}", and this file calls it "{3}". Rename one.',
      source,
      line,
      key,
      slip.key.text,
    );
    const fixes = [changeFix(file, slip.key, key, isNeeded(slip, use, crew, python) ? "manual" : "rewords")];
    return { rule, span: nameOf(slip.key).span, message, fixes, atMost };
  });
}

/** A class lies beside its YAML or above it. With a path such as `../config/tasks.yaml`, it lies in a folder next door. */
function usesOf(path: string, neighbours: Neighbours): ConfigUse[] {
  const usesIn = (folders: string[]): ConfigUse[] =>
    folders
      .flatMap((folder) => neighbours.readAll(folder, ".py").flatMap(configUsesIn))
      .filter(({ yamlPath }) => yamlPath === path);
  const folder = folderOf(path);
  const above = folderOf(folder);
  const near = usesIn([folder, above]);
  const root = /^(.*)\/configs?(?:\/[^/]+)?$/.exec(folder)?.[1];
  if (near.length > 0 || root === undefined) return near;
  return usesIn([root, ...neighbours.foldersIn(root).toSorted().slice(0, MOST_FOLDERS)]);
}

/** Whether its own file, or one beside it that imports that file, makes an instance of the class. */
function isBuilt({ className, python }: ConfigUse, neighbours: Neighbours): boolean {
  const module = python.path.slice(folderOf(python.path).length + 1, -".py".length).replace(/\W/g, ".");
  const imports = new RegExp(String.raw`^[ \t]*from [\w.]*\b${module} import\b`, "m");
  const call = new RegExp(String.raw`(?<!class )\b${className}\(`);
  return neighbours
    .readAll(folderOf(python.path), ".py")
    .some(({ path, text }) => (path === python.path || imports.test(text)) && call.test(text));
}

/** Whether renaming the key would break a task: the task names it, and no Python method has that name. */
function isNeeded({ key }: Entry, { kind }: ConfigUse, crew: Crew, python: CrewClass): boolean {
  const names = crew.tasks.flatMap(({ settings }) =>
    scalarsOf(valueAt(settings, kind === "agents" ? "agent" : "context")),
  );
  return !python[kind].has(key.text) && names.some(({ text }) => text.trim() === key.text);
}

/** From the nearest folder that holds both files. */
function pathFrom(yamlPath: string, pythonPath: string): string {
  let folder = folderOf(yamlPath);
  while (folder !== "" && !pythonPath.startsWith(`${folder}/`)) folder = folderOf(folder);
  return pythonPath.slice(folder.length + 1);
}
