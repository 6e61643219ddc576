// Claude Code plugins, as their manifests and the marketplaces above them describe them.
import { remember } from "../../language/remember.ts";
import type { SourceFile } from "../../language/span.ts";
import { readJsonc } from "../data/jsonc.ts";
import { filled, type Scalar, scalarsOf, type Value, valueAt } from "../data/tree.ts";
import type { Neighbours } from "../format.ts";
import { fileNameOf, folderOf, isWithin, resolvePath } from "../paths.ts";

export const PARTS = ["agents", "commands", "skills"] as const;
export type Part = (typeof PARTS)[number];

/** What a `plugin.json`, or one entry of a marketplace, says of a plugin. */
export interface Plugin {
  name: string;
  root: string;
  manifest: SourceFile;
  settings: Value;
  /** A marketplace's path to it. */
  source?: Scalar;
  /** The files and folders that it lists for each part. */
  listed: Record<Part, string[]>;
}

export const MANIFEST = /\/\.claude-plugin\/(?:plugin|marketplace)\.json$/;

export const manifestTree = remember(readJsonc);

/** The plugins that a manifest describes, less those that a marketplace fetches from elsewhere. */
export const pluginsOf = remember((manifest: SourceFile): Plugin[] => {
  const folder = folderOf(folderOf(manifest.path));
  const { root } = manifestTree(manifest);
  if (!root) return [];
  if (fileNameOf(manifest.path) === "plugin.json") return [pluginAt(folder, manifest, root)];
  const entries = valueAt(root, "plugins");
  const base = filled(valueAt(valueAt(root, "metadata"), "pluginRoot"))?.text ?? ".";
  return (entries?.kind === "list" ? entries.items : []).flatMap((entry) => {
    const source = filled(valueAt(entry, "source"));
    if (!source || /^[\w+]+:|^git@/.test(source.text)) return [];
    const path = source.text.startsWith(".") ? source.text : `${base}/${source.text}`;
    return [{ ...pluginAt(resolvePath(folder, path), manifest, entry), source }];
  });
});

function pluginAt(root: string, manifest: SourceFile, settings: Value): Plugin {
  const paths = (part: Part): string[] => scalarsOf(valueAt(settings, part)).map(({ text }) => resolvePath(root, text));
  const listed = { agents: paths("agents"), commands: paths("commands"), skills: paths("skills") };
  return { name: filled(valueAt(settings, "name"))?.text ?? fileNameOf(root), root, manifest, settings, listed };
}

/** The plugins whose folders hold `folder`, the nearest manifest first. */
export function pluginsAround(folder: string, neighbours: Neighbours): Plugin[] {
  return declaredAbove(folder, neighbours).filter(({ root }) => isWithin(folder, root));
}

function declaredAbove(folder: string, neighbours: Neighbours): Plugin[] {
  if (folder === "") return [];
  return neighbours.shared(`plugins ${folder}`, (around) => {
    const manifests = around.exists(`${folder}/.claude-plugin`)
      ? ["plugin", "marketplace"].flatMap((name) => around.read(`${folder}/.claude-plugin/${name}.json`) ?? [])
      : [];
    const outer = around.exists(`${folder}/.git`) ? [] : declaredAbove(folderOf(folder), around);
    return manifests.length === 0 ? outer : [...manifests.flatMap(pluginsOf), ...outer];
  });
}

/** The plugins that have this file as one of their agents, commands or skills: by a listed path, else by its folder. */
export function pluginsWith(path: string, part: Part, neighbours: Neighbours): Plugin[] {
  const plugins = pluginsAround(folderOf(path), neighbours);
  const listing = plugins.filter(({ listed }) => listed[part].some((each) => isWithin(path, each)));
  const roots = new Set(listing.map(({ root }) => root));
  // Several entries of a marketplace may share one folder, and each has only what it lists.
  const isWhole = ({ root, source }: Plugin): boolean => !source || !roots.has(root);
  return plugins.filter(
    (plugin) =>
      listing.includes(plugin) ||
      (isWhole(plugin) && (roots.has(plugin.root) || isWithin(path, `${plugin.root}/${part}`))),
  );
}
