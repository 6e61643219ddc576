import { t } from "@vscode/l10n";
import { vscodeHeader } from "../formats/agents/dialects.ts";
import type { Value } from "../formats/data/tree.ts";
import { lineStartAt } from "../formats/data/tree-edits.ts";
import { readYaml } from "../formats/data/yaml.ts";
import type { Format } from "../formats/format.ts";
import { findFrontMatter } from "../formats/role-file/front-matter.ts";
import { type Edit, editOf, type Range, type SourceFile } from "../language/span.ts";
import type { Analysis, Fault } from "../lint/analyse.ts";
import { DIRECTIVE_PREFIX, type Directive, findDirectives } from "../lint/directives.ts";
import type { SpelledFix } from "../lint/fixes.ts";
import { UNREADABLE_FILE } from "../lint/legibility.ts";
import { UNUSED_SUPPRESSION } from "../lint/suppressions.ts";

interface Spot {
  /** The start of the line above which the comment goes. */
  at: number;
  style: Format["comments"];
}

/** The comments that would silence a fault, placed where they cannot break the file. */
export function suppressionFixes({ file, format }: Analysis, { rule, report }: Fault): SpelledFix[] {
  // Silencing a blocker would hide why the chain does not run, and a plain .json file takes no comments.
  if (report.blocksRun || file.path.endsWith(".json")) return [];
  if (rule === UNREADABLE_FILE || rule === UNUSED_SUPPRESSION) return [];
  const directives = findDirectives(file.text, format.comments);
  const comment = (scope: Directive["scope"], { at, style }: Spot): Edit => {
    const isAbove = ({ end }: Directive): boolean => end <= at && file.text.slice(end, at).trim() === "";
    const joined = directives.find(
      (each) => each.scope === scope && each.rules.length > 0 && (scope === "file" || isAbove(each)),
    );
    if (joined) return editOf(file, joined.listEnd, joined.listEnd, `, ${rule}`);
    const words = `${DIRECTIVE_PREFIX}${scope} ${rule}`;
    const text = { html: `<!-- ${words} -->`, hash: `# ${words}`, slash: `// ${words}` }[style];
    const indent = scope === "file" ? "" : /^[ \t]*/.exec(file.text.slice(at))?.[0];
    return editOf(file, at, at, `${at === lineStartAt(file.text, at) ? "" : "\n"}${indent}${text}\n`);
  };

  const line = lineSpot(file, format.comments, report.span.start);
  const block = format.comments === "html" ? findFrontMatter(file.text) : undefined;
  const top: Spot = { at: block?.bodyStart ?? 0, style: format.comments };
  return [
    ...(line ? [{ title: t("Silence {0} on this line", rule), edits: [comment("next-line", line)] }] : []),
    { title: t("Silence {0} in this file", rule), edits: [comment("file", top)] },
  ];
}

function lineSpot(file: SourceFile, style: Spot["style"], offset: number): Spot | undefined {
  if (style === "hash") return yamlSpot(file, { start: 0, end: file.text.length }, offset);
  const above = { at: lineStartAt(file.text, offset), style };
  if (style !== "html") return above;
  const block = findFrontMatter(file.text);
  // A front matter that is out of place can take no comment of either kind.
  if (!block) return offset < (vscodeHeader(file)?.bodyStart ?? 0) ? undefined : above;
  if (offset >= block.bodyStart) return above;
  // Nothing may stand above the opening `---`.
  return offset < block.content.start ? undefined : yamlSpot(file, block.content, offset);
}

/** Inside a value of several lines a comment would be text, so it goes above the key. */
function yamlSpot(file: SourceFile, range: Range, offset: number): Spot {
  const { root, error } = readYaml(file, range);
  const topLevel = [...file.text.slice(range.start, offset + 1).matchAll(/^[\w-]/gm)].at(-1);
  const owner = error ? range.start + (topLevel?.index ?? 0) : ownerOf(root, offset);
  return { at: lineStartAt(file.text, owner), style: "hash" };
}

function ownerOf(value: Value | undefined, offset: number): number {
  if (!value || value.kind === "scalar") return offset;
  const members =
    value.kind === "list"
      ? value.items.map((item) => ({ start: item.span.start, value: item }))
      : value.entries.map((entry) => ({ start: entry.key.span.start, value: entry.value }));
  const member = members.findLast(({ start }) => start <= offset);
  if (!member) return offset;
  return member.value.kind === "scalar" || offset < member.value.span.start
    ? member.start
    : ownerOf(member.value, offset);
}
