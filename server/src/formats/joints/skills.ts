// Ties each skill or command that a prompt preloads or calls to its file, and reports those that do not exist.
import { t } from "@vscode/l10n";
import { nearestName } from "../../language/names.ts";
import type { Problem } from "../../model/chain.ts";
import type { Named } from "../../model/settings.ts";
import { linesMatching } from "../../prose/lines.ts";
import { headerOf } from "../agents/agent-index.ts";
import { filled, valueAt } from "../data/tree.ts";
import { folderOf } from "../paths.ts";
import { type Catalogue, catalogueOf, type Entry, keyOf, lastPartOf, nearestTo } from "../project/catalogue.ts";
import { isSkillPath } from "../project/kinds.ts";
import { type Project, projectOf } from "../project/project.ts";
import { namesIn } from "../project/tools.ts";
import { isKnownAgent, listedAgentProblem } from "./agents.ts";
import { listsAgents, strangersAmong } from "./lists.ts";
import {
  asNote,
  type Findings,
  isCounterExample,
  isOptional,
  isShown,
  namedAt,
  replacement,
  type Scene,
} from "./scene.ts";
import { findSkillMentions, type SkillMention } from "./skill-mentions.ts";

const RULE = "unknown-skill";
/** The commands and skills that come with Claude Code and VS Code, or that their makers publish. */
const PROVIDED = new Set(
  `add-dir agents autofix-pr bashes batch branch btw bug chrome claude-api clear code-review color commit compact config context
  continue copy cost debug deep-research desktop diff doctor docx effort exit explain export fast feedback fix fork frontend-design goal help
  hooks ide init insights install-github-app keybindings login logout loop mcp memory model new output-style pdf permissions
  plan plugin plugins powerup pptx pr-comments quit recap release-notes reload-plugins reload-skills remote-control rc rename reset resume
  review rewind run sandbox schedule search security-review simplify skill-creator skills stats status statusline tasks
  teleport terminal-setup tests theme todos ultraplan ultrareview update-config upgrade usage verify vim voice workflows xlsx`
    .split(/\s+/)
    .map(keyOf),
);
/** What a manual writes in place of a name, and the folders of a system or a site. */
const STAND_IN =
  /^(?:etc|usr|var|tmp|opt|home|bin|dev|proc|mnt|api|app|src|docs|admin|health)$|^(?:my|your|some|example|other|foo|the)[-_:]|(?:^|[-_:])(?:name|command|cmd|skill|foo|x+|\w)$|^(?:skill|command)-\w$/i;

export function skillJoints(scene: Scene): Findings {
  const findings: Findings = { calls: [], problems: [] };
  const add = (name: Named, use: Use, mention?: SkillMention): void => {
    const { definition, problem } = resolve(scene, name, use);
    if (definition || problem) findings.calls.push({ kind: "skill", name, definition });
    if (problem && !(mention && isCounterExample(scene, mention.lineIndex)))
      findings.problems.push(mention && isArguable(scene, mention, name, problem) ? asNote(problem) : problem);
  };
  if (scene.host === "claude" && valueAt(scene.settings, "name") && !isSkillPath(scene.file.path))
    for (const name of namesIn(scene.file, valueAt(scene.settings, "skills"))) add(name, "preload");

  const isKnown = (name: string): boolean => skillsOf(scene).called(name).length > 0;
  const useAt = (lineIndex: number): Use => (scene.isManual || isShown(scene, lineIndex) ? "loose" : "call");
  const mentions = findSkillMentions(scene.outline, isKnown);
  for (const mention of mentions)
    add(namedAt(scene, mention), mention.isMeant ? useAt(mention.lineIndex) : "loose", mention);
  for (const { range, lineIndex } of strangersAmong(scene, mentions, isKnown)) {
    const [name, use] = [namedAt(scene, range), useAt(lineIndex)];
    // Agents that have become skills stay in the list, beside one that is gone.
    const asAgent =
      resolve(scene, name, use).problem && listsAgents(scene, lineIndex) && listedAgentProblem(scene, name);
    if (asAgent) findings.problems.push(asAgent);
    else add(name, use);
  }
  return findings;
}

/** `loose` need name nothing. */
type Use = "preload" | "call" | "loose";

/** A single word is as often a product or a command that the host has gained since, and a choice has a way out. */
function isArguable(scene: Scene, { isChoice, lineIndex }: SkillMention, { text }: Named, { fixes }: Problem): boolean {
  return !fixes && !text.includes(":") && (!/[-_]/.test(text) || isChoice || isOptional(scene, lineIndex));
}

function skillsOf({ file, neighbours }: Scene): Catalogue {
  return catalogueOf("skill", file.path, neighbours);
}

function resolve(scene: Scene, name: Named, use: Use): { definition?: Entry; problem?: Problem } {
  const catalogue = skillsOf(scene);
  const namesakes = catalogue.called(name.text.replace(/^.*\//, ""));
  const exact = namesakes.filter(({ addresses }) => addresses.some((each) => keyOf(each) === keyOf(name.text)));
  const [prefix = "", ...rest] = keyOf(name.text).split(":");
  const isForeign = rest.length > 0 && !catalogue.prefixes.has(prefix);
  // Where a folder of commands is installed decides its prefix, so a namesake under any prefix will do.
  const definition = nearestTo(scene.file.path, exact.length > 0 ? exact : isForeign ? [] : namesakes);
  if (definition) return { definition, problem: use === "preload" ? notPreloaded(name, definition) : undefined };
  if (use === "loose" || isForeign || PROVIDED.has(keyOf(name.text)) || STAND_IN.test(name.text)) return {};
  return use === "call" && maybeSomethingElse(scene, catalogue, name)
    ? {}
    : { problem: unknown(scene, name, catalogue) };
}

/** Authors call a plugin, an agent, a rule or a workflow a skill too. */
function maybeSomethingElse(scene: Scene, catalogue: Catalogue, name: Named): boolean {
  const last = lastPartOf(name.text);
  if (catalogue.entries.length < 2 || catalogue.prefixes.has(keyOf(name.text)) || isJoinedUp(catalogue, name))
    return true;
  const { hasStem, named } = projectOf(scene.file.path, scene.neighbours);
  return isKnownAgent(scene, last) || hasStem(last) || isSwitch(scene, name) || isWorkflow(named, last);
}

/** The prompt's own `msbuild app.sln /graph` shows that `/graph` is a program's switch. */
function isSwitch({ outline: { text, lines, languageAt } }: Scene, name: Named): boolean {
  if (!/^\w+$/.test(name.text)) return false;
  return linesMatching(text, lines, new RegExp(String.raw`\w /${name.text}\b`, "g")).some((index) =>
    /^(?:bash|sh|shell|console|powershell|pwsh|cmd|bat)$/.test(languageAt[index] ?? ""),
  );
}

/** A script in `workflows` is a command too, and often puts its plugin's name before its file's. */
function isWorkflow(named: Project["named"], name: string): boolean {
  return named(`${name.replace(/^[^-]*-/, "")}.js`).some((path) => folderOf(path).endsWith("/workflows"));
}

/** Some tools install `kit/plan.md` as `/kit-plan` or `/kit.plan`. */
function isJoinedUp({ entries }: Catalogue, name: Named): boolean {
  const flat = (text: string): string => keyOf(text).replaceAll(":", "");
  const key = flat(name.text);
  return entries.some(({ addresses }) => addresses.some((address) => flat(address) === key));
}

function notPreloaded(name: Named, { file }: Entry): Problem | undefined {
  if (filled(valueAt(headerOf(file)?.root, "disable-model-invocation"))?.value !== true) return undefined;
  const message = t(
    '"{0}" has "disable-model-invocation", so it cannot be preloaded. Remove one of the two.',
    name.text,
  );
  return { rule: RULE, span: name.span, message };
}

function unknown(scene: Scene, name: Named, catalogue: Catalogue): Problem {
  const problem = { rule: RULE, span: name.span, atMost: "warning" } as const;
  const last = lastPartOf(name.text);
  const nearest = nearestName(
    last,
    catalogue.entries.map(({ address }) => lastPartOf(address)),
  );
  if (!nearest || catalogue.called(nearest).every(({ file }) => file.path === scene.file.path)) {
    const message = t(
      'No skill or command of this project is named "{0}". Add it, unless it is installed elsewhere.',
      name.text,
    );
    return { ...problem, message };
  }
  const text = name.text.slice(0, -last.length) + nearest;
  const message = t('No skill or command is named "{0}". Did you mean "{1}"?', name.text, text);
  return { ...problem, message, fixes: [replacement(t('Change to "{0}"', text), "rewords", name, text)] };
}
