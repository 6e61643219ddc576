// What Claude Code drops or cuts without a word.
import { t } from "@vscode/l10n";
import { editOf, type SourceFile } from "../../language/span.ts";
import type { Problem } from "../../model/chain.ts";
import { spellScalar } from "../data/scalar-passage.ts";
import { entriesOf, entryOf, filled, nameOf, type Scalar, valueAt } from "../data/tree.ts";
import { entryRange, lineEndAt, remove, replaceValue } from "../data/tree-edits.ts";
import type { Neighbours } from "../format.ts";
import { changeFix, editFix, fillInFix } from "../loader-fixes.ts";
import { fileNameOf, folderOf, stemOf } from "../paths.ts";
import { pluginsWith } from "../project/plugins.ts";
import { agentsIn } from "./agent-index.ts";
import type { AgentHeader } from "./header.ts";
import {
  AGENT_NOT_LOADED,
  brokenHeader,
  CUT_DESCRIPTION,
  descriptionCutAtHash,
  misplacedHeader,
} from "./header-problems.ts";
import { isInClaudeFolder } from "./places.ts";

const TOOL_LIMIT = /^(dis)?allowed[-_]?tools$/i;

export function claudeProblems(file: SourceFile, header: AgentHeader | undefined, neighbours: Neighbours): Problem[] {
  if (!header) return [noHeader(file)];
  // A plugin's agent loads all the same, under the name of its file.
  const isInPlugin = (): boolean => pluginsWith(file.path, "agents", neighbours).length > 0;
  const explain = (reason: string): string =>
    isInPlugin()
      ? t("The front matter is not valid YAML, so Claude Code loses the description and every setting. {0}.", reason)
      : t("Claude Code will not load this subagent, because its front matter is not valid YAML. {0}.", reason);
  const unread = misplacedHeader(file, header) ?? brokenHeader(file, header, explain);
  if (unread && (header.error || header.root?.kind !== "dictionary")) return [unread];
  return [
    unread,
    !entryOf(header.root, "name") && isInPlugin()
      ? undefined
      : (badName(file, header) ?? hiddenByNamesake(file, header, neighbours)),
    noDescription(file, header),
    descriptionCutAtHash(file, header),
    cutAtDashes(file, header),
    ...ignoredToolLimits(file, header),
  ].filter((problem) => problem !== undefined);
}

/** A name in the documented style: lower case, with hyphens. */
export function slugOf(name: string): string {
  const slug = name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
  return slug.replace(/^-|-$/g, "") || "agent";
}

/** Only a project's agents are known to need a name and a description. A plugin's may get them from elsewhere. */
function ceilingFor(file: SourceFile): Problem["atMost"] {
  return isInClaudeFolder(file.path) ? undefined : "warning";
}

function noHeader(file: SourceFile): Problem {
  const slot = t("When to use this agent");
  const edit = editOf(
    file,
    0,
    0,
    `---\nname: ${spellScalar(slugOf(stemOf(file.path)))}\ndescription: ${slot}\n---\n\n`,
  );
  return {
    rule: AGENT_NOT_LOADED,
    span: { file: file.path, start: 0, end: lineEndAt(file.text, 0) },
    message: t("Claude Code skips this file, because it has no front matter. Add one with a name and a description."),
    fixes: [fillInFix(t("Add a front matter"), file, edit, slot)],
    atMost: ceilingFor(file),
  };
}

function badName(file: SourceFile, { root, opening, content }: AgentHeader): Problem | undefined {
  const entry = entryOf(root, "name");
  const name = filled(entry?.value);
  if (!name) {
    const written = spellScalar(slugOf(stemOf(file.path)));
    const edit = entry
      ? replaceValue(file, entry, written)
      : editOf(file, content.start, content.start, `name: ${written}\n`);
    return {
      rule: AGENT_NOT_LOADED,
      span: { file: file.path, ...(entry ? entryRange(file.text, entry) : opening) },
      message: t("Claude Code skips this file, because it has no name. Add one."),
      fixes: [editFix(t('Name it "{0}"', written), "rewords", [edit])],
      atMost: ceilingFor(file),
    };
  }
  const { span } = nameOf(name);
  if (typeof name.value !== "string") {
    const message = t("Claude Code will not load a subagent whose name is not text. Put the name in quotes.");
    const fixes = [editFix(t("Put the name in quotes"), "safe", [{ span, text: `"${name.text}"` }])];
    return { rule: AGENT_NOT_LOADED, span, message, fixes };
  }
  if (!/^-|:/.test(name.text)) return undefined;
  const message = t("Claude Code will not load a subagent whose name has a colon or starts with a hyphen. Rename it.");
  return { rule: AGENT_NOT_LOADED, span, message, fixes: [changeFix(file, name, slugOf(name.text), "rewords")] };
}

function hiddenByNamesake(file: SourceFile, header: AgentHeader, neighbours: Neighbours): Problem | undefined {
  const name = filled(valueAt(header.root, "name"));
  if (!name) return undefined;
  const { text, span } = nameOf(name);
  const { byName } = agentsIn(folderOf(file.path), neighbours);
  // Nothing is lost when the other is a link to this file, or a copy of it.
  const other = byName
    .get(text)
    ?.find((agent) => agent.name && agent.file.path !== file.path && agent.file.text !== file.text);
  if (!other) return undefined;
  const stem = slugOf(stemOf(file.path));
  return {
    rule: "hidden-duplicate",
    span,
    message: t(
      '{0} is named "{1}" too, and Claude Code keeps only one of them. Rename one.',
      fileNameOf(other.file.path),
      text,
    ),
    fixes: [changeFix(file, name, byName.has(stem) ? `${text}-2` : stem, "manual")],
  };
}

function noDescription(file: SourceFile, { root, opening, content }: AgentHeader): Problem | undefined {
  const entry = entryOf(root, "description");
  if (filled(entry?.value)) return undefined;
  const problem = { rule: AGENT_NOT_LOADED, atMost: ceilingFor(file) };
  if (entry && entry.value.kind !== "scalar") {
    const range = entryRange(file.text, entry);
    const text = file.text.slice(entry.value.span.start, range.end).replace(/\s+/g, " ");
    return {
      ...problem,
      span: { file: file.path, ...range },
      message: t("YAML reads this description as a list or a map, not as text. Put it in quotes."),
      fixes: [editFix(t("Put the description in quotes"), "safe", [replaceValue(file, entry, JSON.stringify(text))])],
      atMost: "warning",
    };
  }
  const slot = t("When to use this agent");
  const name = entryOf(root, "name");
  const at = name ? lineEndAt(file.text, entryRange(file.text, name).end) : content.start;
  const line = name ? `\ndescription: ${slot}` : `description: ${slot}\n`;
  const edit = entry ? replaceValue(file, entry, slot) : editOf(file, at, at, line);
  return {
    ...problem,
    span: entry ? entry.key.span : { file: file.path, ...opening },
    message: t("Claude Code will not load a subagent that has no description. Say when to use it."),
    fixes: [fillInFix(t("Add a description"), file, edit, slot)],
  };
}

function cutAtDashes(file: SourceFile, { content }: AgentHeader): Problem | undefined {
  const edits = [...file.text.slice(content.start, content.end).matchAll(/-{3,}/g)].map(({ 0: dashes, index }) => {
    const start = content.start + index;
    // The line under a table's head must stay hyphens, so it gets two and not a dash.
    const isTable = /[|:]/.test(file.text.charAt(start - 1) + file.text.charAt(start + dashes.length));
    return editOf(file, start, start + dashes.length, isTable ? "--" : "—");
  });
  const [first] = edits;
  if (!first) return undefined;
  return {
    rule: CUT_DESCRIPTION,
    span: first.span,
    message: t(
      "Claude Code ends the front matter at this ---, and loses the settings after it. Write the dashes another way.",
    ),
    fixes: [editFix(t("Replace the dashes"), "safe", edits)],
  };
}

function ignoredToolLimits(file: SourceFile, { root }: AgentHeader): Problem[] {
  if (root?.kind !== "dictionary") return [];
  const keys = new Set(root.entries.map(({ key }) => key.text));
  return entriesOf(root).flatMap(({ key }, index): Problem[] => {
    const [found, denies] = TOOL_LIMIT.exec(key.text) ?? [];
    const meant = denies ? "disallowedTools" : "tools";
    if (!found || found === meant) return [];
    const problem = { rule: "ignored-tool-limit", span: key.span };
    if (!keys.has(meant)) return [{ ...problem, ...unlimited(file, key, meant) }];
    const message = t('Claude Code ignores "{0}" here, and reads only "{1}". Remove it.', found, meant);
    const fixes = [editFix(t('Remove "{0}"', found), "manual", remove(file, root, index))];
    return [{ ...problem, message, fixes, atMost: "warning" }];
  });
}

function unlimited(file: SourceFile, key: Scalar, meant: string): Pick<Problem, "message" | "fixes" | "atMost"> {
  return {
    message: t('"{0}" restricts nothing in a subagent. Write "{1}".', key.text, meant),
    fixes: [changeFix(file, key, meant, "safe")],
    // The other spellings are only unknown keys, which a later version may come to read.
    atMost: key.text === "allowed-tools" ? undefined : "warning",
  };
}
