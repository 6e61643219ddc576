// Files that one prompt writes and another reads. A reader that spells the name otherwise finds nothing.

import { t } from "@vscode/l10n";
import { inAnyLanguage } from "../../language/lexicon/index.ts";
import { groupBy } from "../../language/lists.ts";
import { firstPhrase } from "../../language/phrases.ts";
import { remember } from "../../language/remember.ts";
import type { Range, SourceFile } from "../../language/span.ts";
import type { Token } from "../../language/tokens.ts";
import type { Problem } from "../../model/chain.ts";
import { type Line, linesMatching, scanLines, textOf, wordsOfLine } from "../../prose/lines.ts";
import { fileNameOf } from "../paths.ts";
import { catalogueOf } from "../project/catalogue.ts";
import { projectOf } from "../project/project.ts";
import type { PathMention } from "./path-mentions.ts";
import { namedAt, replacement, type Scene } from "./scene.ts";

const writingVerbs = inAnyLanguage(({ delegation }) => delegation.writingVerbs);
const FILE_NAME = /(?<![\w\]}>.-])[\w[{<][\w[\]{}<>-]{0,80}\.(?:md|json|ya?ml|html|txt|csv)\b/g;
const SLOT = /\[[^\]]*\]|\{[^}]*\}|<[^>]*>/g;

/** The names of files that stand after a verb of writing in this line. */
export function filesWrittenIn(text: string, line: Line): Range[] {
  const names = Array.from(textOf(text, line).matchAll(FILE_NAME));
  const tokens = names.length > 0 ? wordsOfLine(text, line) : [];
  const verb = firstPhrase(tokens, writingVerbs);
  if (!verb) return [];
  return names
    .map(({ 0: name, index }) => ({ start: line.start + index, end: line.start + index + name.length }))
    .filter(({ start }) => start > (tokens[verb.from] as Token).start);
}

/** Whether two names are the same, whatever their slots are called. */
export function isLikeFile(a: string, b: string): boolean {
  const bare = (name: string): string => name.replace(SLOT, "").replace(/^[-_]/, "").toLowerCase();
  return bare(a) === bare(b);
}

export const namesIn = remember((file: SourceFile): { written: string[]; all: Set<string> } => {
  const { text } = file;
  const lines = scanLines(text);
  const written = linesMatching(text, lines, FILE_NAME).flatMap((index) => filesWrittenIn(text, lines[index] as Line));
  FILE_NAME.lastIndex = 0;
  return { written: written.map((range) => textOf(text, range)), all: new Set(text.match(FILE_NAME)) };
});

function looseKey(name: string): string {
  return name
    .replace(/\.\w+$/, "")
    .replace(/[-_]/g, "")
    .toLowerCase();
}

/** The two differ in their separators and case, or in their extension, and not in both. */
function isNearName(a: string, b: string): boolean {
  const [stemA, stemB] = [a, b].map((name) => name.replace(/\.\w+$/, ""));
  return stemA === stemB || (looseKey(a) === looseKey(b) && a.slice(stemA?.length) === b.slice(stemB?.length));
}

/** A file that no prompt writes, while a prompt beside this one writes it under a slightly different name. */
export function unwrittenFiles(scene: Scene, mentions: PathMention[]): Problem[] {
  const { file, neighbours } = scene;
  const project = projectOf(file.path, neighbours);
  const read = mentions.filter(
    ({ use, form, path }) =>
      use === "read" &&
      form === "code" &&
      /[A-Z_-][^/]*\.(?:md|json|html)$/.test(path) &&
      project.named(fileNameOf(path)).length === 0,
  );
  if (read.length === 0) return [];
  const home = /^.*(?=\/(?:agents|commands|skills|prompts)\/)/.exec(file.path)?.[0];
  const others = (["agent", "skill"] as const)
    .flatMap((kind) => catalogueOf(kind, file.path, neighbours).entries)
    .map((entry) => entry.file)
    .filter(({ path }) => path !== file.path && path.startsWith(`${home}/`));
  const own = new Set(namesIn(file).written);
  return [...groupBy(read, ({ path }) => fileNameOf(path))].flatMap(([name, [mention]]): Problem[] => {
    if (
      !mention ||
      own.has(name) ||
      others.some((other) => other.text.includes(name) && namesIn(other).written.includes(name))
    )
      return [];
    const stem = new RegExp(looseKey(name).replace(/\W/g, "").split("").join("[-_]?"), "i");
    for (const writer of others.filter(({ text }) => stem.test(text))) {
      const meant = namesIn(writer).written.find((each) => each !== name && isNearName(each, name));
      if (!meant || namesIn(file).all.has(meant)) continue;
      const written = namedAt(scene, { start: mention.end - name.length, end: mention.end });
      const message = t('Nothing here writes "{0}". {1} writes "{2}".', name, shownName(writer), meant);
      return [
        {
          rule: "handoff-mismatch",
          span: written.span,
          message,
          fixes: [replacement(t('Change to "{0}"', meant), "rewords", written, meant)],
        },
      ];
    }
    return [];
  });
}

function shownName({ path }: SourceFile): string {
  return /[^/]+\/SKILL\.md$|[^/]+$/.exec(path)?.[0] ?? path;
}
