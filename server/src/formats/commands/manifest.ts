// A plugin's or a marketplace's manifest. It holds no prompt, only the paths to them.
import { t } from "@vscode/l10n";
import { nearestName } from "../../language/names.ts";
import type { SourceFile } from "../../language/span.ts";
import type { Problem } from "../../model/chain.ts";
import { noSettings } from "../../model/settings.ts";
import { writtenName } from "../agents/agent-index.ts";
import { AGENT_NOT_LOADED } from "../agents/header-problems.ts";
import { isDocument } from "../agents/places.ts";
import { entryOf, nameOf, type Scalar, scalarsOf, valueAt } from "../data/tree.ts";
import { append } from "../data/tree-edits.ts";
import type { Format, Neighbours, ParsedFile } from "../format.ts";
import { MISSING_FILE } from "../joints/files.ts";
import { changeFix, editFix } from "../loader-fixes.ts";
import { fileNameOf, folderOf, isWithin, pathFrom, resolvePath } from "../paths.ts";
import { MANIFEST, manifestTree, PARTS, type Plugin, pluginsAround, pluginsOf } from "../project/plugins.ts";

const PATH_KEYS = [...PARTS, "hooks", "mcpServers", "lspServers", "outputStyles", "workflows"];

export const pluginManifest: Format = {
  id: "claude-manifest",
  comments: "slash",
  mayClaim: (path) => MANIFEST.test(path),
  claims: () => true,
  read(file, neighbours) {
    const { error } = manifestTree(file);
    const links: ParsedFile["links"] = [];
    const problems: Problem[] = [];
    if (error) {
      const message = t("Claude Code cannot read this manifest, and loads nothing that it lists. {0}.", error.reason);
      problems.push({ rule: AGENT_NOT_LOADED, span: error.span, message });
    }
    for (const plugin of error ? [] : pluginsOf(file)) {
      const { source, root } = plugin;
      if (source && !neighbours.exists(root)) {
        problems.push(absent(file, source, root, neighbours));
        continue;
      }
      for (const path of PATH_KEYS.flatMap((key) => scalarsOf(valueAt(plugin.settings, key)))) {
        const place = resolvePath(root, path.text.replace("${CLAUDE_PLUGIN_ROOT}", "."));
        const problem = pathProblem(plugin, path, place, neighbours);
        if (problem) problems.push(problem);
        else if (/\.\w+$/.test(place)) links.push({ from: nameOf(path).span, to: { file: place, start: 0, end: 0 } });
      }
      problems.push(...leftOut(plugin, "agents", neighbours), ...leftOut(plugin, "commands", neighbours));
    }
    const empty = { roles: [], personas: [], shared: [], inputs: [], references: [], settings: noSettings() };
    const hostNeed = t("It is a manifest, and holds no prompt.");
    return { chain: { ...empty, file: file.path, isNative: false, hostNeed, problems }, spell: () => undefined, links };
  },
};

function pathProblem(
  { manifest, root }: Plugin,
  path: Scalar,
  place: string,
  neighbours: Neighbours,
): Problem | undefined {
  const problem = { rule: MISSING_FILE, span: nameOf(path).span };
  if (!isWithin(place, root))
    return {
      ...problem,
      message: t(
        "This path leaves the plugin, so Claude Code refuses it. Move the file inside, or link to it from there.",
      ),
    };
  if (/[*$]/.test(place)) return undefined;
  if (!neighbours.exists(place)) return absent(manifest, path, place, neighbours);
  if (/^(?:\.\/|\.$|\$)/.test(path.text)) return undefined;
  const fixes = [changeFix(manifest, path, `./${pathFrom(root, place)}`, "safe")];
  return { ...problem, message: t('Claude Code refuses a path that does not start with "./". Add it.'), fixes };
}

function absent(manifest: SourceFile, path: Scalar, place: string, neighbours: Neighbours): Problem {
  const { text, span } = nameOf(path);
  const siblings = [...neighbours.filesIn(folderOf(place)), ...neighbours.foldersIn(folderOf(place))].map(fileNameOf);
  const nearest = nearestName(fileNameOf(place), siblings);
  if (!nearest)
    return { rule: MISSING_FILE, span, message: t('There is nothing at "{0}". Add it, or remove this path.', text) };
  const meant = text.replace(/[^/]+(?=\/?$)/, () => nearest);
  const message = t('There is no file "{0}". Did you mean "{1}"?', text, meant);
  return { rule: MISSING_FILE, span, message, fixes: [changeFix(manifest, path, meant, "rewords")] };
}

/** A list of agents or commands takes the place of their folder, so a file that is added later is silently left out. */
function leftOut(plugin: Plugin, part: "agents" | "commands", neighbours: Neighbours): Problem[] {
  const { manifest, root, settings } = plugin;
  const entry = entryOf(settings, part);
  if (!entry || plugin.listed[part].length === 0) return [];
  const listed = pluginsAround(root, neighbours)
    .concat(plugin)
    .flatMap((each) => each.listed[part]);
  return neighbours
    .readAll(`${root}/${part}`, ".md")
    .filter((file) => !isDocument(file.path) && (part === "commands" || writtenName(file)))
    .filter(({ path }) => !listed.some((each) => isWithin(path, each)))
    .map(({ path }): Problem => {
      const relative = `./${pathFrom(root, path)}`;
      const edits = entry.value.kind === "list" ? [append(manifest, entry.value, JSON.stringify(relative))] : [];
      return {
        rule: MISSING_FILE,
        span: nameOf(entry.key).span,
        message: t('"{0}" is not in this list, so Claude Code does not load it. Add it.', relative),
        fixes: [editFix(t('Add "{0}"', relative), "rewords", edits)],
        atMost: "warning",
      };
    });
}
