// Finds the files that a prompt sends its reader to, and reports those that are not there.
import { t } from "@vscode/l10n";
import { nearestName } from "../../language/names.ts";
import type { Span } from "../../language/span.ts";
import type { Fix, Problem } from "../../model/chain.ts";
import type { Named } from "../../model/settings.ts";
import { fileNameOf, folderOf, foldersOf, isWithin, pathFrom, resolvePath } from "../paths.ts";
import { skillFolderOf } from "../project/kinds.ts";
import { pluginsAround } from "../project/plugins.ts";
import { projectOf } from "../project/project.ts";
import type { PathMention } from "./path-mentions.ts";
import { asNote, isOptional, namedAt, replacement, type Scene } from "./scene.ts";

export const MISSING_FILE = "missing-file";
/** The folders in which a skill keeps what it brings along. */
const BUNDLED =
  /^(?:\.\/)?(?:references?|assets|scripts|templates|examples|resources|workflows|rules|prompts|phases|steps)\//;
/** The prompts of a project, which are in its repository and are not made by a run. */
const KEPT =
  /^(?:\.\/)?\.(?:claude|github|agents)\/(?:agents|commands|skills|prompts|instructions|rules|docs|templates|scripts|hooks)\//;

export function fileJoints(
  scene: Scene,
  mentions: PathMention[],
): { links: { from: Span; to: Span }[]; problems: Problem[] } {
  const links: { from: Span; to: Span }[] = [];
  const problems: Problem[] = [];
  const made = new Set(mentions.filter(({ use }) => use === "made").map(({ path }) => fileNameOf(path)));
  for (const mention of mentions) {
    const places = placesOf(scene, mention);
    const found = places.find(scene.neighbours.exists);
    const name = namedAt(scene, mention);
    if (found) links.push({ from: name.span, to: { file: found, start: 0, end: 0 } });
    if (found || made.has(fileNameOf(mention.path)) || !mustExist(scene, mention, places)) continue;
    const problem = missing(scene, mention, name, places[0] as string);
    if (!problem) continue;
    const isExpected = !problem.fixes && mention.form === "code" && isOptional(scene, mention.lineIndex);
    problems.push(isExpected ? asNote(problem) : problem);
  }
  return { links, problems };
}

/** Where the path may lead, the likeliest first. A model that reads it tries the folders above the file too. */
function placesOf({ file, neighbours }: Scene, { path, base }: PathMention): string[] {
  const own = folderOf(file.path);
  const skill = skillFolderOf(file.path, neighbours);
  if (base === "skill" && skill) return [resolvePath(skill, path)];
  if (base === "plugin") return pluginsAround(own, neighbours).map(({ root }) => resolvePath(root, path));
  if (path.startsWith("../")) return [own, skill ?? own].map((folder) => resolvePath(folder, path));
  const { root } = projectOf(file.path, neighbours);
  const folders = foldersOf(file.path).filter((folder) => isWithin(folder, root));
  return (KEPT.test(path) ? folders.reverse() : folders).map((folder) => resolvePath(folder, path));
}

function mustExist(
  { file, neighbours, isManual }: Scene,
  { path, base, form, use }: PathMention,
  [place]: string[],
): boolean {
  if (
    !place ||
    use === "made" ||
    use === "shown" ||
    /(?:^|\/)(?:node_modules|dist|build|\.?venv|target|bin)\//.test(path)
  )
    return false;
  if (isManual && form !== "link" && use !== "bundled") return false;
  if (!isWithin(place, projectOf(file.path, neighbours).root)) return false;
  const skill = skillFolderOf(file.path, neighbours);
  if (base) return base === "plugin" || skill !== undefined;
  const isInstalledElsewhere = !/\/\.(?:claude|github|agents)\//.test(file.path);
  if (KEPT.test(path)) return !isInstalledElsewhere && (form !== "code" || use === "read");
  // Any other path from the project's root is one of the project that the prompt will be used in.
  if (form !== "code")
    return path.startsWith(".")
      ? /^\.\.?\//.test(path)
      : skill !== undefined && (BUNDLED.test(path) || !path.includes("/"));
  if (!skill || !BUNDLED.test(path)) return false;
  // A project has scripts and templates of its own, so the skill must show that it means its own folder.
  return (
    /^(?:\.\/)?references?\//.test(path) || use === "bundled" || (use === "read" && neighbours.exists(folderOf(place)))
  );
}

function missing(scene: Scene, { path, base, form }: PathMention, name: Named, place: string): Problem | undefined {
  const { file, neighbours } = scene;
  const namesakes = projectOf(file.path, neighbours).named(fileNameOf(place));
  const tail = `/${path.replace(/^(?:\.\.?\/)+/, "")}`;
  // It is another skill's file, or lies where an installer will put it, and a model that looks will find it.
  if (!base && form === "code" && namesakes.some((each) => each.endsWith(tail))) return undefined;

  // A translation of a skill leaves the bundled files with the original.
  const skill = skillFolderOf(file.path, neighbours);
  if (skill && isWithin(place, skill) && namesakes.some((each) => each.endsWith(place.slice(folderOf(skill).length))))
    return undefined;
  // Elsewhere the prompt has it under a folder that a run makes: `work/{feature}/spec.md`.
  if (
    file.text
      .split(`/${fileNameOf(place)}`)
      .slice(0, -1)
      .some((before) => /[\]}>*]$/.test(before) && !/(?:ROOT|DIR|baseDir)\}$/.test(before))
  )
    return undefined;

  const siblings = neighbours.filesIn(folderOf(place)).map(fileNameOf);
  const nearest = nearestName(fileNameOf(place), siblings);
  // Another plugin's `init.sh` has only its name in common with this one's.
  const home = pluginsAround(folderOf(file.path), neighbours)[0]?.root;
  const near = home ? namesakes.filter((each) => isWithin(each, home) || each.endsWith(tail)) : namesakes;
  const moved = near.length === 1 ? near : near.filter((each) => each.endsWith(tail));
  const meant = nearest ? `${folderOf(place)}/${nearest}` : moved.length === 1 ? moved[0] : undefined;
  const problem = { rule: MISSING_FILE, span: name.span, atMost: base ? undefined : ("warning" as const) };
  if (!meant) return { ...problem, message: t('There is no file "{0}". Add it, or correct the path.', path) };
  const text = nearest
    ? path.slice(0, -fileNameOf(path).length) + nearest
    : pathFrom(baseOf(place, path, file.path), meant);
  const fix: Fix = replacement(t('Change to "{0}"', text), nearest ? "rewords" : "manual", name, text);
  return { ...problem, message: t('There is no file "{0}". Did you mean "{1}"?', path, text), fixes: [fix] };
}

/** The folder from which `path` leads to `place`. */
function baseOf(place: string, path: string, from: string): string {
  return foldersOf(from).find((folder) => resolvePath(folder, path) === place) ?? folderOf(from);
}
