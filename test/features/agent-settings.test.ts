import { expect, test } from "vitest";
import { completionsAt } from "../../server/src/features/completion.ts";
import { hoverAt } from "../../server/src/features/hover.ts";
import { atCursor } from "../support/cursor.ts";

const PATHS = {
  subagent: ".claude/agents/baker.md",
  command: ".claude/commands/bake.md",
  skill: ".claude/skills/bake/SKILL.md",
  agent: ".github/agents/baker.agent.md",
  prompt: ".github/prompts/bake.prompt.md",
};
type Kind = keyof typeof PATHS;
const NEIGHBOURS = {
  ".claude/agents/miller.md": "---\nname: miller\ndescription: Grinds.\n---\nYou grind rye.\n",
  ".claude/skills/knead/SKILL.md": "---\nname: knead\ndescription: Kneads.\n---\n",
  ".github/agents/taste.agent.md": "---\nname: Head Taster\ndescription: Tastes the loaf.\n---\n",
  ".github/agents/odd.agent.md": '---\nname: "QA: crust"\n---\n',
  ".mcp.json": '{ "mcpServers": { "pantry": {} } }',
  ".vscode/mcp.json": '{ "servers": { "oven": {} } } // ours',
};

function stage(kind: Kind, settings: string, eol = "\n") {
  const head = `---${eol}name: baker${eol}`;
  const tail = `${eol}---${eol}You bake bread.${eol}`;
  const cursor = atCursor(head + settings.replaceAll("\n", eol) + tail, { path: PATHS[kind], neighbours: NEIGHBOURS });
  return { ...cursor, settingsOf: (text: string) => text.slice(head.length, -tail.length).replaceAll(eol, "\n") };
}

/** The settings as each choice would leave them, by its label. */
function completed(kind: Kind, settings: string, eol?: string) {
  const { analysis, start, text, settingsOf } = stage(kind, settings, eol);
  return Object.fromEntries(
    completionsAt(analysis, start).map(({ label, range, text: written }) => [
      label,
      settingsOf(text.slice(0, range.start) + written + text.slice(range.end)),
    ]),
  );
}

test.each<[Kind, string, string, string]>([
  ["subagent", "‸", "tools", "tools: "],
  ["subagent", "perm‸\nmodel: opus", "permissionMode", "permissionMode: \nmodel: opus"],
  ["subagent", "mo‸l: opus", "model", "model: opus"],
  ["subagent", "description: Use it: now [or never\n‸", "tools", "description: Use it: now [or never\ntools: "],
  ["subagent", "model: ‸", "inherit", "model: inherit"],
  ["subagent", "model:‸", "opus", "model: opus"],
  ["subagent", 'permissionMode: "pl‸"', "plan", 'permissionMode: "plan"'],
  ["subagent", "tools: Read, Gr‸", "Grep", "tools: Read, Grep"],
  ["subagent", "tools: Read Gr‸ep Bash", "Glob", "tools: Read Glob Bash"],
  ["subagent", 'tools: "Read, ‸"', "Edit", 'tools: "Read, Edit"'],
  ["subagent", "tools:\n  - Read\n  - ‸", "mcp__pantry", "tools:\n  - Read\n  - mcp__pantry"],
  ["subagent", "disallowedTools: [‸]", "Write", "disallowedTools: [Write]"],
  ["subagent", "tools:\n  - Read\n  G‸", "Grep", "tools:\n  - Read\n  - Grep"],
  ["subagent", "skills: ‸", "knead", "skills: knead"],
  ["command", "allowed-tools: Bash(git add:*), ‸", "Read", "allowed-tools: Bash(git add:*), Read"],
  ["command", "arg‸", "argument-hint", "argument-hint: "],
  ["skill", "context: ‸", "fork", "context: fork"],
  ["skill", "agent: ‸", "miller", "agent: miller"],
  ["skill", "user-invocable: ‸", "false", "user-invocable: false"],
  ["agent", "tools: ['read', '‸']", "oven/*", "tools: ['read', 'oven/*']"],
  ["agent", "tools: ['search/co‸", "search/codebase", "tools: ['search/codebase'"],
  ["agent", "tools:\n  [\n    'read',\n    '‸',\n  ]", "edit", "tools:\n  [\n    'read',\n    'edit',\n  ]"],
  ["agent", "agents: [‸]", "QA: crust", 'agents: ["QA: crust"]'],
  ["agent", "handoffs:\n  ‸", "label", "handoffs:\n  - label: "],
  ["agent", "handoffs:\n  - ‸", "label", "handoffs:\n  - label: "],
  ["agent", "handoffs:\n- label: Go\n  ‸", "agent", "handoffs:\n- label: Go\n  agent: "],
  ["agent", "handoffs:\n  - agent: Head T‸", "Head Taster", "handoffs:\n  - agent: Head Taster"],
  ["agent", "handoffs:\n  - label: Go\n    agent: '‸'", "Plan", "handoffs:\n  - label: Go\n    agent: 'Plan'"],
  ["agent", "handoffs:\n  - { label: Go, agent: ‸ }", "miller", "handoffs:\n  - { label: Go, agent: miller }"],
  ["agent", "handoffs:\n  - label: Go\n    send: ‸", "true", "handoffs:\n  - label: Go\n    send: true"],
  ["prompt", "agent: ‸", "ask", "agent: ask"],
])("in a %s, %j is offered %s", (kind, settings, label, after) => {
  expect(completed(kind, settings)[label]).toBe(after);
  expect(completed(kind, settings, "\r\n")[label]).toBe(after);
});

test.each<[Kind, string, string[]]>([
  ["subagent", "‸\ntools: Read", ["name", "tools", "handoffs", "allowed-tools"]],
  ["subagent", "tools: Read, ‸, Bash", ["Read", "Bash", "MultiEdit", "read"]],
  ["command", "‸", ["tools", "paths"]],
  ["agent", "agents: [Head Taster, ‸]", ["Head Taster", "baker", "ask"]],
])("in a %s, %j is not offered what is there or has no effect", (kind, settings, labels) => {
  const offered = Object.keys(completed(kind, settings));
  expect(offered).not.toEqual([]);
  expect(offered.filter((label) => labels.includes(label))).toEqual([]);
});

test("each handoff is offered the keys that it lacks", () => {
  const settings = "handoffs:\n  - label: A\n    agent: ask\n  - label: B\n    ‸\n    send: true\n  - prompt: C";
  expect(Object.keys(completed("agent", settings))).toEqual(["agent", "prompt", "model"]);
  expect(Object.keys(completed("agent", "handoffs: [{ agent: ask }, { label: B, send: true, ‸ }]"))).toEqual([
    "agent",
    "prompt",
    "model",
  ]);
});

test.each<[Kind, string]>([
  ["subagent", "description: Bakes ‸"],
  ["subagent", "description: |\n  Bakes.\n  ‸"],
  ["subagent", "description: |\n  model: ‸"],
  ["subagent", "# tools: ‸"],
  ["subagent", "constructor: ‸"],
  ["subagent", "hooks:\n  ‸"],
  ["command", "allowed-tools: Bash(git ‸)"],
  ["agent", "handoffs:\n  - prompt: |\n      ‸"],
  ["agent", "handoffs:\n  - prompt: Taste it.‸"],
  ["subagent", "model: sonnet‸"],
  ["subagent", "tools: Read, Task‸"],
  ["subagent", "tools: Read, Fetch‸"],
  ["subagent", "skills:\n  - knead‸"],
  ["agent", "handoffs:\n  - agent: plan‸"],
  ["command", "---\nAsk @agent-miller‸"],
  ["command", "---\nAlways set `subagent_type`.‸"],
  ["agent", "model: x\n---\ntools: ‸"],
])("in a %s, %j is offered nothing", (kind, settings) => expect(completed(kind, settings)).toEqual({}));

test.each<[Kind, string, string]>([
  ["subagent", "to‸ols: Read", "Without this key it has them all"],
  ["subagent", "tools: Read, Gr‸ep", "Searches the text"],
  ["subagent", "tools: Multi‸Edit", "grants nothing now"],
  ["subagent", "tools: mcp__pan‸try__count", "One tool of the MCP server `pantry`"],
  ["subagent", "allowed-‸tools: Read", "ignores this key"],
  ["subagent", "permission‸Mode: plan", "`acceptEdits`"],
  ["subagent", "permissionMode: dont‸Ask", "refused"],
  ["command", "allowed-‸tools: Read", "does not take the others away"],
  ["command", "allowed-tools: Ba‸sh(git:*)", "Runs commands"],
  ["skill", "na‸me: bake", "name of its folder"],
  ["agent", "tools: ['edit/edit‸Files']", "set `edit`"],
  ["agent", "handoffs:\n  - ag‸ent: ask", "takes over"],
  ["agent", "handoffs:\n  - agent: pl‸an", "Built in"],
  ["agent", "handoffs:\n  - agent: Head T‸aster", "Tastes the loaf"],
  ["prompt", "mo‸de: agent", "Write `agent`"],
])("in a %s, hover explains %j", (kind, settings, words) => {
  const { analysis, start } = stage(kind, settings);
  expect(hoverAt(analysis, start)?.markdown).toContain(words);
});
