import { test } from "vitest";
import { ruleTester } from "../../support/rule-tester.ts";
import { agent, inCommand, inPlugin, inSkill, skill } from "./project.ts";

const check = ruleTester("unknown-agent");

test.each([
  'Task(subagent_type="[|loaf-slicer|]", prompt="Slice it.")',
  "```yaml\nTask:\n  subagent_type: [|loaf-slicer|]\n```",
  '- `subagent_type`: "[|loaf-slicer|]"',
  "- Task [|loaf-slicer|](the loaf)",
  'Do not serve the loaf before you have run:\n```\nTask(subagent_type="[|loaf-slicer|]")\n```',
  '```\n# ❌\nSlice it yourself\n# ✅\nTask(subagent_type="[|loaf-slicer|]")\n```',
  '```\nMark each loaf ✅ or ❌\nTask(subagent_type="[|loaf-slicer|]")\n```',
  "Hand it to @agent-[|loaf-slicer|].",
  "**Agent:** `[|loaf-slicer|]`",
  "Launch the **[|loaf-slicer|]** agent.",
  "Запусти агента `[|loaf-slicer|]` и дождись ответа.",
  "- rye → `dough-mixer`\n- spelt → `oven-keeper`\n- toast → `[|crust-finish|]`",
  "| Loaf | Who |\n|---|---|\n| rye | dough-mixer |\n| spelt | oven-keeper |\n| toast | [|crust-finish|] |",
  "```\n[|slicer|] -> dough-mixer -> oven-keeper\n```",
])("warns of an agent that may be installed elsewhere: %s", (text) =>
  check(`${text}\n`, { ...inCommand(), severity: "warning", message: /unless it is installed elsewhere/ }),
);

test.each([
  ["Launch the `[|dough-mixr|]` agent.\n", "Launch the `dough-mixer` agent.\n"],
  ["Use the [|oven-keper|] agent.\n", "Use the oven-keeper agent.\n"],
])("corrects a slip: %s", (text, fixed) => check(text, { ...inCommand(), fixed }));

test.each([
  'subagent_type: "general-purpose"',
  'subagent_type: "Dough_Mixer"',
  'subagent_type: "other-kit:loaf-slicer"',
  'subagent_type: "{chosen}-slicer"',
  "Set subagent_type = whichever fits the loaf.",
  "Launch a specialist, e.g. the `loaf-slicer` agent.",
  "Use the `loaf-slicer` agent if available.",
  "Never call the `loaf-slicer` agent.",
  "Use the `loaf-slicer` agent from the kitchen plugin.",
  "Resume a worktree-isolated agent with care.",
  "Call `get_oven_timer` first.",
  "Launch the `knead-dough` agent.",
  'Never do this:\n```\nTask(subagent_type="loaf-slicer")\n```',
  '```\n# ❌\nTask(subagent_type="loaf-slicer")\n```',
  "```\nHand it to @agent-dough-mixer:\n```",
  "```yaml\ntools:\n  - Task(loaf-slicer)\n```",
  '```csharp\nclient.Create(agentName: "loaf-slicer");\n```',
  "```\nOrder 12, rye\nAssignee: @maria\n```",
  '```mermaid\nA -->|"Task(loaf-slicer)"| B\n```',
  '- `"lane": "slow-lane", "agent": "dough-mixer"`\n- `"agent": "oven-keeper"`',
  "## Examples\nLaunch the `loaf-slicer` agent.",
  "Launch the `loaf-slicer` agent with the prompt below.\n\n## Loaf slicer\nSlice thinly.",
])("leaves alone: %s", (text) => check(`${text}\n`, inCommand()));

test("is quiet in a project that has no agents of its own", () =>
  check('subagent_type: "loaf-slicer"\n', { path: ".claude/commands/bake.md" }));

test("checks the agent of a forked skill", () =>
  check(skill("bake", "context: fork\nagent: [|loaf-slicer|]"), inSkill()));

test("says so when a call names a skill", () =>
  check('subagent_type: "[|knead-dough|]"\n', { ...inCommand(), message: /is a skill/ }));

test("writes the agent's name in place of its file's", () =>
  check('subagent_type: "[|night|]"\n', {
    ...inCommand({ ".claude/agents/night.md": agent("night-baker") }),
    fixed: 'subagent_type: "night-baker"\n',
  }));

test.each([
  ["dough-mixer", "bakery:dough-mixer"],
  ["bakery:crumb-inspector", "bakery:checks:crumb-inspector"],
  ["old-name:dough-mixer", "bakery:dough-mixer"],
])("gives a plugin's agent its address: %s", (written, address) =>
  check(`subagent_type: "[|${written}|]"\n`, { ...inPlugin(), fixed: `subagent_type: "${address}"\n` }),
);

test("needs no prefix in prose, which a model reads", () => check("Launch the `dough-mixer` agent.\n", inPlugin()));

test("is an error where the plugin is this project's", () =>
  check('subagent_type: "[|bakery:loaf-slicer|]"\n', { ...inPlugin(), severity: "error" }));

test("finds an agent that only a marketplace lists", () =>
  check('subagent_type: "deli:slicer"\n', {
    path: ".claude/commands/bake.md",
    neighbours: {
      ".claude-plugin/marketplace.json":
        '{ "plugins": [{ "name": "deli", "source": "./", "agents": ["./crew/a.md"] }] }',
      "crew/a.md": agent("slicer"),
    },
  }));

test.each([
  "If the loaf is large, launch the `[|loaf-slicer|]` agent.",
  "The `[|loaf-slicer|]` agent comes last.",
  "**Agent:** `[|by_weight|]`",
  "## Work in OpenCode\nLaunch the `[|loaf-slicer|]` agent.",
  "Where installed:\n- Launch the `[|loaf-slicer|]` agent.",
])("only notes an agent that the prompt can do without, or another program's: %s", (text) =>
  check(`${text}\n`, { ...inCommand(), severity: "info" }),
);

test("only notes the bare name with which an agent shows its own call", () =>
  check(agent("slicer", "", 'Task(subagent_type="[|slicer|]")'), {
    ...inPlugin(),
    path: "bakery/agents/slicer.md",
    severity: "info",
    fixed: agent("slicer", "", 'Task(subagent_type="bakery:slicer")'),
  }));

test("takes a flag for no name", () => check(skill("bake", "context: fork\nagent: true"), inSkill()));

test("takes a mention for the skill of that whole name", () =>
  check("Use @agent-notes here.\n", inCommand({ ".claude/skills/agent-notes/SKILL.md": skill("agent-notes") })));

test.each([
  ["archive/skills/bake/SKILL.md", "bake", "info"],
  ["test/fixtures/broken/skills/bake/SKILL.md", "bake", "info"],
  [".claude/skills/template/SKILL.md", "<name>", "info"],
  ["tuning/baseline/SKILL.md", "bake", "info"],
  ["prototypes/skills/bake/SKILL.md", "bake", "info"],
  ["design/prototype/SKILL.md", "prototype", "warning"],
  [".claude/skills/baseline/SKILL.md", "bake", "warning"],
  [".claude/skills/archive/SKILL.md", "archive", "warning"],
] as const)("only notes the faults of a prompt that nobody runs: %s", (path, name, severity) =>
  check(skill(name, "", 'subagent_type: "[|loaf-slicer|]"'), { ...inSkill(), path, severity }),
);

test.each([
  ["Task([|dough-mixer|], FLOUR=rye)", "info"],
  ["- Task [|dough-mixer|](the rye)", "info"],
  ['Task(subagent_type="[|dough-mixer|]")', "warning"],
] as const)("only notes a missing prefix where a model writes the real call: %s", (text, severity) =>
  check(`${text}\n`, { ...inPlugin(), severity, fixed: `${text.replace("[|", "bakery:").replace("|]", "")}\n` }),
);

test("a name that is gone from a table of agents is an agent's, although the others are skills now", () => {
  const text =
    "| Loaf | Agent |\n|---|---|\n| rye | `knead-dough` |\n| bun | `order-flour` |\n| toast | `[|loaf-slicer|]` |\n";
  check(text, inCommand());
  ruleTester("unknown-skill")(text.replace(/\[\||\|\]/g, ""), inCommand());
});

test("an attached file is no call", () => check("See @agent-shift-notes.md for the hours.\n", inCommand()));
