import { expect, test } from "vitest";
import { claimOf } from "../../server/src/lint/surroundings.ts";
import { AGENTS_YAML, described, jsonTask, project, task } from "../rules/loaders/samples.ts";
import { stage } from "../support/rule-tester.ts";

const AGENT = described("Bakes bread.");
const TOOLED = "---\nname: baker\ndescription: Bakes bread.\ntools: Read\n---\nBake.\n";
const MARKETPLACE = '{ "plugins": [{ "name": "shop", "source": "./shop", "commands": ["./jobs"] }] }';
const CREW = project([jsonTask("mix")]);
const PLUGIN = { "shop/.claude-plugin/plugin.json": "{}" };

const formatOf = (path: string, text: string, neighbours = {}) => claimOf(...stage(text, { path, neighbours }))?.id;

test.each([
  [".claude/agents/a.md", AGENT, {}, "claude-subagent"],
  [".claude/agents/food/bread/a.md", AGENT, {}, "claude-subagent"],
  [".claude/agents/a.md", "You are a sourdough baker.", {}, "claude-subagent"],
  [".claude/agents/a.agent.md", AGENT, {}, "claude-subagent"],
  ["shop/agents/a.md", AGENT, PLUGIN, "claude-subagent"],
  ["plugins/shop/agents/a.md", AGENT, { ".claude-plugin/marketplace.json": "{}" }, "claude-subagent"],
  ["kit/agents/a.md", AGENT, {}, "claude-subagent"],
  ["catalogue/food/a.md", TOOLED, { "catalogue/food/b.md": TOOLED }, "claude-subagent"],
  [
    "shop/staff/a.md",
    AGENT,
    { "shop/.claude-plugin/plugin.json": '{ "agents": ["./staff/a.md"] }' },
    "claude-subagent",
  ],
  ["anywhere/bake/SKILL.md", "Bake.", {}, "skill"],
  [".claude/commands/food/bake.md", "Bake.", {}, "claude-command"],
  ["shop/commands/bake.md", "Bake.", PLUGIN, "claude-command"],
  ["shop/jobs/bake.md", "Bake.", { ".claude-plugin/marketplace.json": MARKETPLACE }, "claude-command"],
  ["tools/bake.md", "---\nargument-hint: <loaf>\n---\nBake.", {}, "claude-command"],
  [
    "kit/workflows/bake.md",
    "Bake.",
    { "commands/bake.md": "Do $ARGUMENTS.\n@~/.claude/kit/workflows/bake.md\n" },
    "claude-part",
  ],
  ["skills/bake/steps/mix.md", "Mix.", { "skills/bake/SKILL.md": AGENT }, "claude-part"],
  ["shop/.claude-plugin/plugin.json", "{}", {}, "claude-manifest"],
  [".claude/agents/a.roles.md", AGENT, {}, "role-file"],
  ["anywhere/a.agent.md", "Bake.", {}, "vscode-agent"],
  ["old/a.chatmode.md", "Bake.", {}, "vscode-agent"],
  [".github/agents/a.md", "Bake.", {}, "vscode-agent"],
  [".github/agents/a.prompt.md", "Bake.", {}, "vscode-prompt"],
  ["config/agents.yaml", AGENTS_YAML, {}, "crewai-yaml"],
  ["config/agents.yaml", AGENTS_YAML.replaceAll(":", " :"), {}, "crewai-yaml"],
  ["config/agents.yaml", AGENTS_YAML.replace(/(\w+):/g, '"$1":'), {}, "crewai-yaml"],
  ["config/tasks.yaml", task("mix", "agent: a: b", ">\n    {{recipe}}"), {}, "crewai-yaml"],
  ["config/tasks.yml", task("mix"), {}, "crewai-yaml"],
  ["config/night_tasks.yaml", task("mix"), {}, "crewai-yaml"],
  ["config/tasks.yaml", "mix:\n  description: Mix.\n", { "config/agents.yaml": AGENTS_YAML }, "crewai-yaml"],
  ["crew.jsonc", CREW, {}, "crewai-jsonc"],
  ["agents/miller.json", "{}", { "crew.json": CREW }, "crewai-jsonc"],
])("claims %s (%#)", (path, text, neighbours, id) => {
  expect(formatOf(path, text, neighbours)).toBe(id);
});

test.each([
  ["notes.md", AGENT, {}],
  ["docs/a.md", TOOLED, {}],
  ["docs/commands/build.md", "---\ndescription: Builds the site.\n---\nUsage.", {}],
  [".opencode/agents/a.md", TOOLED, {}],
  [".claude/commands/README.md", "Our commands.", {}],
  ["skills/bake/references/flours.md", "Pass $ARGUMENTS on.", { "skills/bake/SKILL.md": AGENT }],
  ["kit/workflows/bake.md", "Bake.", { "commands/other.md": "Do $ARGUMENTS." }],
  [".claude/agents/README.md", "You are welcome to add agents here.", {}],
  [".claude/agents/notes.md", "# Notes\nThe oven is old.", {}],
  [".github/agents/README.md", "Our agents.", {}],
  [".github/agents/old/a.md", AGENT, {}],
  ["roles/web/tasks.yaml", "- name: Install nginx\n  apt: { name: nginx }\n", {}],
  ["tasks.yaml", "build:\n  description: Build it.\n", {}],
  ["ci/agents.yaml", "linux:\n  role: builder\n", {}],
  ["config/agents.yaml", `{% for name in names %}\n${AGENTS_YAML}{% endfor %}\n`, {}],
  ["config/agents.yaml", "", {}],
  ["config/subtasks.yaml", task("mix"), {}],
  ["crew.json", '{ "captain": "Ahab" }', {}],
  ["crew.json", CREW, { "crew.jsonc": CREW }],
  ["agents/miller.jsonc", "{}", {}],
])("leaves %s alone (%#)", (path, text, neighbours) => {
  expect(formatOf(path, text, neighbours)).toBeUndefined();
});
