import { expect, test } from "vitest";
import { claimOf } from "../../server/src/lint/surroundings.ts";
import { AGENTS_YAML, described, jsonTask, project, task } from "../rules/loaders/samples.ts";
import { stage } from "../support/rule-tester.ts";

const AGENT = described("Bakes bread.");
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
  ["docs/agents/a.md", AGENT, {}],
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
