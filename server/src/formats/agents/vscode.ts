import { t } from "@vscode/l10n";
import type { Intent, Problem, Role } from "../../model/chain.ts";
import { readProse } from "../../text/prose.ts";
import { type Edit, editOf, type SourceFile } from "../../text/span.ts";
import { replaceScalar, scalarPassage, spellScalar } from "../data/scalar-passage.ts";
import { entryOf, filled, nameOf, scalarsOf, type Value, valueAt } from "../data/tree.ts";
import { replaceValue } from "../data/tree-edits.ts";
import type { Format, Neighbours } from "../format.ts";
import { stemOf } from "../paths.ts";
import { readPrompt } from "../prompt/read-prompt.ts";
import { spellIdentity } from "../prompt/rename.ts";
import { spellInProse } from "../prompt/spell.ts";
import { readHandoff } from "../prompt/stated-result.ts";
import { agentChain } from "./agent-chain.ts";
import { vscodeHeader } from "./dialects.ts";
import type { Header } from "./header.ts";
import { brokenHeader, descriptionCutAtHash, misplacedHeader } from "./header-problems.ts";
import { foldersSeenFrom, isVscodePath } from "./places.ts";
import { handoffProblems } from "./vscode-handoffs.ts";
import { type Mention, resolveMentions, visibleAgents } from "./vscode-targets.ts";

/** A VS Code custom agent. Its handoffs are alternatives and may form cycles, so each file is read as one role. */
export const vscodeAgent: Format = {
  id: "vscode-agent",
  comments: "html",
  mayClaim: isVscodePath,
  claims: () => true,
  read(file, neighbours) {
    const header = vscodeHeader(file);
    // What is read of a broken header may be a part of something else.
    const root = header?.error ? undefined : header?.root;
    const handoffs = handoffsOf(root);
    const { links, problems } = resolveMentions(file, mentionsOf(root), neighbours);
    const all = [...headerProblems(file, header), ...handoffProblems(file, handoffs), ...problems];
    const chain = agentChain(file, header, owedBy(file, root, neighbours), all);
    for (const role of chain.roles) {
      // The prompt of a handoff goes to the next agent: it is linted too, and may name what that agent gets.
      const prompts = handoffs.flatMap((handoff) => filled(valueAt(handoff, "prompt")) ?? []);
      const prose = prompts.map((prompt) => readProse(scalarPassage(file, prompt)));
      chain.shared.push(...prose);
      role.handoff ??= prose.map((each) => readHandoff(each)).find(Boolean);
    }
    const spell = (intent: Intent): Edit[] | undefined =>
      intent.kind === "rename-persona"
        ? [...rename(file, intent.name, neighbours), ...spellIdentity(intent.persona, intent.name)]
        : spellInProse(intent);
    return { chain, spell, links };
  },
};

/** A VS Code prompt file: a chain where it has role headers, else one role. */
export const promptFile: Format = {
  id: "vscode-prompt",
  comments: "html",
  mayClaim: (path) => path.endsWith(".prompt.md"),
  claims: () => true,
  read(file, neighbours) {
    const header = vscodeHeader(file);
    const { chain, spell } = readPrompt(file, header?.bodyStart ?? 0);
    const name = header?.error ? undefined : filled(valueAt(header?.root, "agent"));
    const { links, problems } = resolveMentions(file, name ? [{ name, isHandoff: false }] : [], neighbours);
    const all = [...chain.problems, ...headerProblems(file, header), ...problems];
    return {
      chain: { ...chain, isNative: false, problems: all },
      spell: (intent) =>
        intent.kind === "make-input" ? intent.passage.replace(intent.range, `\${input:${intent.name}}`) : spell(intent),
      links,
    };
  },
};

function handoffsOf(root: Value | undefined): Value[] {
  const handoffs = valueAt(root, "handoffs");
  return handoffs?.kind === "list" ? handoffs.items : [];
}

function mentionsOf(root: Value | undefined): Mention[] {
  const targets = handoffsOf(root).flatMap((handoff) => filled(valueAt(handoff, "agent")) ?? []);
  return [
    ...targets.map((name) => ({ name, isHandoff: true })),
    ...scalarsOf(valueAt(root, "agents")).map((name) => ({ name, isHandoff: false })),
  ];
}

function headerProblems(file: SourceFile, header: Header | undefined): Problem[] {
  if (!header) return [];
  const misplaced = misplacedHeader(file, header);
  if (misplaced) return [misplaced];
  // How VS Code's own parser takes these is not known, so they are never errors.
  const explain = (reason: string): string =>
    t("The front matter is not valid YAML, so VS Code may misread it. {0}.", reason);
  const doubt = brokenHeader(file, header, explain) ?? descriptionCutAtHash(file, header);
  return doubt ? [{ ...doubt, atMost: "warning" }] : [];
}

/**
 * A subagent owes its caller a result. A handoff keeps the whole conversation, and a person sees to what the next agent
 * is asked, so it owes one only when it is sent at once.
 */
function owedBy(file: SourceFile, root: Value | undefined, neighbours: Neighbours): Role["owes"] {
  const name = filled(valueAt(root, "name"))?.text ?? stemOf(file.path);
  const isHidden = ["user-invocable", "user-invokable"].some((key) => filled(valueAt(root, key))?.value === false);
  const handsOff = handoffsOf(root).some(
    (handoff) => filled(valueAt(handoff, "send"))?.value === true && filled(valueAt(handoff, "agent"))?.text !== name,
  );
  const isCalled = (): boolean =>
    visibleAgents(file, neighbours).some(({ byCallee }) =>
      byCallee.get(name)?.some((by) => by.file.path !== file.path),
    );
  return isHidden || handsOff || isCalled() ? "handoff" : "nothing";
}

/** Renames the agent here and wherever another agent names it. */
function rename(file: SourceFile, text: string, neighbours: Neighbours): Edit[] {
  const header = vscodeHeader(file);
  const name = filled(valueAt(header?.root, "name"));
  const old = name ? nameOf(name).text : stemOf(file.path);
  const others = foldersSeenFrom(file.path, neighbours)
    .flatMap((folder) => neighbours.readAll(folder, ".md"))
    .filter((other) => other.path !== file.path && isVscodePath(other.path) && other.text.includes(old));
  const mentions = [file, ...others].flatMap((each) =>
    mentionsOf(vscodeHeader(each)?.root)
      .filter((mention) => nameOf(mention.name).text === old)
      .flatMap((mention) => replaceScalar(each, mention.name, text)),
  );
  return [...(name ? replaceScalar(file, name, text) : [addName(file, header, spellScalar(text))]), ...mentions];
}

function addName(file: SourceFile, header: Header | undefined, written: string): Edit {
  if (!header) return editOf(file, 0, 0, `---\nname: ${written}\n---\n`);
  const entry = entryOf(header.root, "name");
  const { start } = header.content;
  return entry ? replaceValue(file, entry, written) : editOf(file, start, start, `name: ${written}\n`);
}
