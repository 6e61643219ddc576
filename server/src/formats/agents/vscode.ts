import { t } from "@vscode/l10n";
import type { Edit, SourceFile } from "../../language/span.ts";
import type { Intent, Problem, Role } from "../../model/chain.ts";
import type { Call, Exit } from "../../model/joints.ts";
import { readProse } from "../../prose/read-prose.ts";
import { scalarPassage } from "../data/scalar-passage.ts";
import { filled, nameOf, type Value, valueAt } from "../data/tree.ts";
import type { Format, Neighbours, ParsedFile } from "../format.ts";
import { readHosted } from "../joints/index.ts";
import { spellAgentRename } from "../joints/uses.ts";
import { stemOf } from "../paths.ts";
import { agentEntry } from "../project/catalogue.ts";
import { spellIdentity } from "../prompt/rename.ts";
import { spellInProse } from "../prompt/spell.ts";
import { pointsAtResult, readHandoff } from "../prompt/stated-result.ts";
import { agentChain } from "./agent-chain.ts";
import { vscodeHeader } from "./dialects.ts";
import type { AgentHeader } from "./header.ts";
import { brokenHeader, descriptionCutAtHash, misplacedHeader } from "./header-problems.ts";
import { isVscodePath } from "./places.ts";
import { handoffProblems } from "./vscode-handoffs.ts";
import { handoffsOf, mentionsIn, resolveMentions, visibleAgents } from "./vscode-targets.ts";

/** A VS Code custom agent. Its handoffs are alternatives and may form cycles, so each file is read as one role. */
export const vscodeAgent: Format = {
  id: "vscode-agent",
  comments: "html",
  mayClaim: isVscodePath,
  claims: () => true,
  read(file, neighbours) {
    const header = vscodeHeader(file);
    // The values of a header with a syntax error may be misread, so none is used.
    const root = header?.error ? undefined : header?.root;
    const handoffs = handoffsOf(root);
    const { calls, links, problems } = resolveMentions(file, mentionsIn(file, header), neighbours);
    const all = [...headerProblems(file, header), ...handoffProblems(file, handoffs), ...problems];
    const hosted = readHosted(file, neighbours, { host: "vscode", kind: "agent", header });
    const chain = agentChain(file, header, hosted, owedBy(file, root, neighbours), all);
    const last = chain.roles.at(-1);
    if (last) last.exits = exitsOf(handoffs, calls);
    for (const role of chain.caller ? [chain.caller] : chain.roles) {
      // The prompt of a handoff goes to the next agent: it is linted too, and may name what that agent gets.
      const prompts = handoffs.flatMap((handoff) => filled(valueAt(handoff, "prompt")) ?? []);
      const prose = prompts.map((prompt) => readProse(scalarPassage(file, prompt)));
      chain.shared.push(...prose);
      role.handoff ??= prose.map((each) => readHandoff(each)).find(Boolean);
    }
    const spell = (intent: Intent): Edit[] | undefined =>
      intent.kind === "rename-persona"
        ? [
            ...spellAgentRename(agentEntry(file, neighbours), intent.name, neighbours),
            ...spellIdentity(intent.persona, intent.name),
          ]
        : spellInProse(intent);
    return { chain, spell, ...joined(hosted, calls, links) };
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
    const hosted = readHosted(file, neighbours, { host: "vscode", kind: "command", header });
    const { chain, spell } = hosted;
    const { calls, links, problems } = resolveMentions(file, mentionsIn(file, header), neighbours);
    const all = [...chain.problems, ...headerProblems(file, header), ...problems];
    return {
      chain: { ...chain, isNative: false, problems: all },
      spell: (intent) =>
        intent.kind === "make-input" ? intent.passage.replace(intent.range, `\${input:${intent.name}}`) : spell(intent),
      ...joined(hosted, calls, links),
    };
  },
};

/** The names of the front matter with those of the body. */
function joined(body: ParsedFile, calls: Call[], links: ParsedFile["links"] = []): Pick<ParsedFile, "calls" | "links"> {
  return { calls: [...calls, ...(body.calls ?? [])], links: [...links, ...(body.links ?? [])] };
}

function exitsOf(handoffs: Value[], calls: Call[]): Exit[] {
  return handoffs.flatMap((handoff) => {
    const [agent, label, prompt] = ["agent", "label", "prompt"].map((key) => filled(valueAt(handoff, key)));
    const call = agent && calls.find(({ name }) => name.span.start === nameOf(agent).span.start);
    return call ? [{ label: label?.text ?? "", prompt: prompt?.text ?? "", call }] : [];
  });
}

function headerProblems(file: SourceFile, header: AgentHeader | undefined): Problem[] {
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
 * is asked, so it owes one only when it is sent at once, or tells that agent to work from a result: "the issues above".
 */
function owedBy(file: SourceFile, root: Value | undefined, neighbours: Neighbours): Role["owes"] {
  const name = filled(valueAt(root, "name"))?.text ?? stemOf(file.path);
  const isHidden = ["user-invocable", "user-invokable"].some((key) => filled(valueAt(root, key))?.value === false);
  const handsOff = handoffsOf(root).some(
    (handoff) =>
      filled(valueAt(handoff, "agent"))?.text !== name &&
      (filled(valueAt(handoff, "send"))?.value === true ||
        pointsAtResult(filled(valueAt(handoff, "prompt"))?.text ?? "")),
  );
  const isCalled = (): boolean =>
    visibleAgents(file, neighbours).some(({ byCallee }) =>
      byCallee.get(name)?.some((by) => by.file.path !== file.path),
    );
  return isHidden || handsOff || isCalled() ? "handoff" : "nothing";
}
