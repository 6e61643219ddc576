// The agents, skills and commands that a project defines, and the names by which Claude Code and VS Code know them.

import { groupBy } from "../../language/lists.ts";
import { nameKey } from "../../language/names.ts";
import type { SourceFile } from "../../language/span.ts";
import type { Definition } from "../../model/joints.ts";
import type { Named } from "../../model/settings.ts";
import { writtenName } from "../agents/agent-index.ts";
import { isDocument, isVscodePath } from "../agents/places.ts";
import type { Neighbours } from "../format.ts";
import { fileNameOf, folderOf, isWithin, stemOf } from "../paths.ts";
import { detailsOf } from "./details.ts";
import { AGENT_FOLDER, COMMAND_FOLDER, isLooseAgent, isSkillPath } from "./kinds.ts";
import { MANIFEST, type Part, type Plugin, pluginsOf, pluginsWith } from "./plugins.ts";
import { type Project, projectOf } from "./project.ts";

export interface Entry extends Definition {
  /** Every full address that resolves to it. */
  addresses: string[];
  /** Empty unless it is a part of a plugin. */
  plugins: Plugin[];
}

export interface Catalogue {
  entries: Entry[];
  /** Those that go by the last part of this name, whatever its prefix. */
  called(name: string): Entry[];
  /** The first parts of all addresses that have several: plugins and folders of commands. */
  prefixes: Set<string>;
}

/** Claude Code ignores case and separators in a name. */
export function keyOf(name: string): string {
  return name
    .split(/:+/)
    .map((part) => nameKey(part).replaceAll(" ", ""))
    .join(":");
}

export function lastPartOf(name: string): string {
  return name.slice(name.lastIndexOf(":") + 1);
}

export function catalogueOf(kind: Definition["kind"], path: string, neighbours: Neighbours): Catalogue {
  const { key } = projectOf(path, neighbours);
  return neighbours.shared(`${kind}s ${key}`, (around) => {
    const project = projectOf(path, around);
    const plugins = project.files
      .filter((file) => MANIFEST.test(file))
      .flatMap((file) => around.read(file) ?? [])
      .flatMap(pluginsOf);
    const entries = (kind === "agent" ? agentsOf : skillsOf)(project, plugins, around);
    const byName = groupBy(
      entries.flatMap((entry) => aliasesOf(entry).map((alias) => ({ alias, entry }))),
      ({ alias }) => alias,
    );
    const qualified = entries.flatMap(({ addresses }) => addresses.filter((address) => address.includes(":")));
    return {
      entries,
      called: (name) => (byName.get(keyOf(lastPartOf(name))) ?? []).map(({ entry }) => entry),
      prefixes: new Set(
        [...plugins.map(({ name }) => name), ...qualified].map((name) => keyOf(name).split(":")[0] ?? ""),
      ),
    };
  });
}

/** A file's name is no address, but an author who writes it means that file. */
function aliasesOf({ addresses, file }: Entry): string[] {
  const stem = isSkillPath(file.path) ? fileNameOf(folderOf(file.path)) : stemOf(file.path);
  return [...new Set([...addresses.map(lastPartOf), stem].map(keyOf))];
}

function agentsOf(project: Project, plugins: Plugin[], neighbours: Neighbours): Entry[] {
  const isLikely = (path: string): boolean => AGENT_FOLDER.test(path.slice(folderOf(project.root).length));
  return filesOf(project, plugins, "agents", (path) => !isSkillPath(path) && (isLikely(path) || isVscodePath(path)))
    .flatMap((path) => neighbours.read(path) ?? [])
    .map((file) => agentEntry(file, neighbours));
}

export function agentEntry(file: SourceFile, neighbours: Neighbours): Entry {
  const name = writtenName(file) ?? startOf(file, stemOf(file.path));
  const plugins = pluginsWith(file.path, "agents", neighbours);
  const addresses = plugins.flatMap((plugin) => inPlugin(plugin, "agents", file.path, name.text));
  return entryOf("agent", file, name, plugins.length > 0 ? addresses : [name.text], plugins);
}

/** An agent-shaped file of that name in a folder that nothing marks as a home of agents. */
export function strayAgent(name: string, path: string, neighbours: Neighbours): Entry | undefined {
  const files = projectOf(path, neighbours)
    .named(`${lastPartOf(name)}.md`)
    .flatMap((each) => neighbours.read(each) ?? []);
  const file = files.find((each) => isLooseAgent(each, neighbours));
  return file && agentEntry(file, neighbours);
}

function skillsOf(project: Project, plugins: Plugin[], neighbours: Neighbours): Entry[] {
  const isLikely = (path: string): boolean =>
    isSkillPath(path) || path.endsWith(".prompt.md") || COMMAND_FOLDER.test(path.slice(folderOf(project.root).length));
  return filesOf(project, plugins, "commands", isLikely)
    .flatMap((path) => neighbours.read(path) ?? [])
    .map((file) => skillEntry(file, neighbours));
}

function skillEntry(file: SourceFile, neighbours: Neighbours): Entry {
  const { path } = file;
  const part = isSkillPath(path) ? "skills" : "commands";
  const stem = isSkillPath(path) ? fileNameOf(folderOf(path)) : stemOf(path);
  const written = writtenName(file);
  const plugins = pluginsWith(path, part, neighbours);
  const names = written
    ? plugins.length > 0 && part === "skills"
      ? [written.text, stem]
      : [stem, written.text]
    : [stem];
  const folders = /^.*\/commands\/(.+)\/[^/]+$/.exec(path)?.[1]?.replaceAll("/", ":");
  const own = part === "commands" && folders ? [`${folders}:${stem}`, ...names] : names;
  const addresses = [
    ...plugins.flatMap((plugin) => names.flatMap((name) => inPlugin(plugin, part, path, name))),
    ...own,
  ];
  return entryOf("skill", file, written ?? startOf(file, stem), addresses, plugins);
}

function filesOf(project: Project, plugins: Plugin[], part: Part, isLikely: (path: string) => boolean): string[] {
  const listed = plugins.flatMap((plugin) => plugin.listed[part]);
  const [files, folders] = [new Set(listed), listed.filter((path) => !path.endsWith(".md"))];
  return project.files.filter(
    (path) =>
      path.endsWith(".md") &&
      !isDocument(path) &&
      (isLikely(path) || files.has(path) || folders.some((folder) => isWithin(path, folder))),
  );
}

/** A folder below `agents` or `commands` is a part of the address. Whether it is so for a listed file is not known. */
function inPlugin(plugin: Plugin, part: Part, path: string, name: string): string[] {
  const home = `${plugin.root}/${part}`;
  const folders =
    part !== "skills" && isWithin(path, home) ? folderOf(path).slice(home.length).replaceAll("/", ":") : "";
  const nested = `${plugin.name}${folders}:${name}`;
  return folders === "" || plugin.listed[part].length === 0 ? [nested] : [`${plugin.name}:${name}`, nested];
}

function entryOf(kind: Entry["kind"], file: SourceFile, name: Named, addresses: string[], plugins: Plugin[]): Entry {
  return { kind, file, name, address: addresses[0] ?? name.text, addresses, plugins, details: () => detailsOf(file) };
}

function startOf(file: SourceFile, text: string): Named {
  return { text, span: { file: file.path, start: 0, end: 0 } };
}

/** Of namesakes, the one that shares most of its path with the caller. */
export function nearestTo(path: string, entries: Entry[]): Entry | undefined {
  const shared = ({ file }: Entry): number => {
    let length = 0;
    while (length < path.length && path[length] === file.path[length]) length++;
    return path.lastIndexOf("/", length - 1);
  };
  return entries.reduce<Entry | undefined>(
    (best, each) => (best && shared(best) >= shared(each) ? best : each),
    undefined,
  );
}
