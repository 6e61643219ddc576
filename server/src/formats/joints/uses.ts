// Every place in a project that names one agent, and the edits that rename it in all of them.

import { type Edit, editOf, type SourceFile } from "../../language/span.ts";
import type { Call, Definition } from "../../model/joints.ts";
import { headerOf } from "../agents/agent-index.ts";
import { isDocument, isVscodePath } from "../agents/places.ts";
import { mentionsIn, resolveMentions } from "../agents/vscode-targets.ts";
import { replaceScalar, spellScalar } from "../data/scalar-passage.ts";
import { entryOf, filled } from "../data/tree.ts";
import { replaceValue } from "../data/tree-edits.ts";
import type { Neighbours } from "../format.ts";
import { catalogueOf, keyOf, lastPartOf } from "../project/catalogue.ts";
import { skillFolderOf } from "../project/kinds.ts";
import { projectOf } from "../project/project.ts";
import { readHosted } from "./index.ts";

/** In the project's prompts. Notes for people, such as a changelog, keep the names that they have. */
export function usesOfAgent(agent: Definition, neighbours: Neighbours): Call[] {
  const { path } = agent.file;
  const defined = new Set(
    (["agent", "skill"] as const).flatMap((kind) =>
      catalogueOf(kind, path, neighbours).entries.map(({ file }) => file.path),
    ),
  );
  const isPrompt = ({ path, text }: SourceFile): boolean =>
    defined.has(path) ||
    path.includes("/.claude/") ||
    text.includes("subagent_type") ||
    skillFolderOf(path, neighbours) !== undefined;
  const key = keyOf(agent.name.text);
  return projectOf(path, neighbours)
    .files.filter((each) => each.endsWith(".md") && !isDocument(each))
    .flatMap((each) => neighbours.read(each) ?? [])
    .filter((file) => isPrompt(file) && keyOf(file.text).includes(key))
    .flatMap((file) => callsIn(file, neighbours))
    .filter(({ name, definition }) => definition?.file.path === path && keyOf(lastPartOf(name.text)) === key);
}

function callsIn(file: SourceFile, neighbours: Neighbours): Call[] {
  const header = headerOf(file);
  const isVscode = isVscodePath(file.path) || file.path.endsWith(".prompt.md");
  const { calls = [] } = readHosted(file, neighbours, { host: isVscode ? "vscode" : "claude", kind: "part", header });
  return isVscode ? [...resolveMentions(file, mentionsIn(file, header), neighbours).calls, ...calls] : calls;
}

/** A use keeps its plugin's prefix. An agent that went by its file's name is given a `name`. */
export function spellAgentRename(agent: Definition, name: string, neighbours: Neighbours): Edit[] {
  const uses = usesOfAgent(agent, neighbours).map(({ name: { text, span } }): Edit => {
    const start = span.end - lastPartOf(text).length;
    return { span: { ...span, start }, text: name };
  });
  return [...spellOwnName(agent.file, name), ...uses];
}

function spellOwnName(file: SourceFile, name: string): Edit[] {
  const header = headerOf(file);
  if (!header) return [editOf(file, 0, 0, `---\nname: ${spellScalar(name)}\n---\n`)];
  const entry = entryOf(header.root, "name");
  const written = filled(entry?.value);
  if (written) return replaceScalar(file, written, name);
  const { start } = header.content;
  return [
    entry ? replaceValue(file, entry, spellScalar(name)) : editOf(file, start, start, `name: ${spellScalar(name)}\n`),
  ];
}
