import { expect, test } from "vitest";
import { completionsAt } from "../../server/src/features/completion.ts";
import { definitionAt } from "../../server/src/features/definition.ts";
import { hoverAt } from "../../server/src/features/hover.ts";
import { referencesAt } from "../../server/src/features/references.ts";
import { renameAt } from "../../server/src/features/rename.ts";
import { applyEdits } from "../../server/src/lint/fixes.ts";
import { agent, inAgent, inCommand, inPlugin, inSkill } from "../rules/joints/project.ts";
import { atCursor } from "../support/cursor.ts";
import type { Scene } from "../support/rule-tester.ts";

function completed(marked: string, scene: Scene) {
  const { analysis, start, text } = atCursor(marked, scene);
  return completionsAt(analysis, start).map(
    ({ range, text: name }) => text.slice(0, range.start) + name + text.slice(range.end),
  );
}

/** The files that a rename changes, by path. */
function renamed(marked: string, name: string, scene: Scene) {
  const { analysis, start, text } = atCursor(marked, scene);
  const edits = renameAt(analysis, start, name);
  if (!Array.isArray(edits)) return edits;
  const files = Object.entries({ ...scene.neighbours, [scene.path as string]: text });
  const after = files.map(([path, before]) => [
    path,
    applyEdits(
      before,
      edits.filter(({ span }) => span.file === `/project/${path}`),
    ),
    before,
  ]);
  return Object.fromEntries(after.filter(([, now, before]) => now !== before));
}

test("hover tells where an agent is defined, what it may do and what it returns", () => {
  const taster = agent("taster", "tools: Read, Grep", "## Output\n- Salt: grams\n- Crust: colour");
  const { analysis, start } = atCursor("Spawn the `tas‸ter` agent.", inCommand({ ".claude/agents/t.md": taster }));
  expect(hoverAt(analysis, start)?.markdown.split("\n\n")).toEqual([
    "**taster**",
    "Works in the bakery.",
    "Defined in .claude/agents/t.md",
    "Tools: Read, Grep",
    "Returns: Salt, Crust",
  ]);
});

test.each([
  ["Spawn `dough-‸mixer`.", ".claude/agents/dough-mixer.md"],
  ["Run `/order-‸flour`.", ".claude/commands/order-flour.md"],
  ["See [this](../knead-dough/SKI‸LL.md).", ".claude/skills/knead-dough/SKILL.md"],
])("%s leads to its file", (marked, path) => {
  const { analysis, start } = atCursor(marked, inSkill());
  expect(definitionAt(analysis, start)?.file).toBe(`/project/${path}`);
});

test("completes a call with addresses, and prose with names", () => {
  expect(completed('subagent_type: "dou‸"', inPlugin())).toEqual(
    expect.arrayContaining(['subagent_type: "bakery:dough-mixer"', 'subagent_type: "general-purpose"']),
  );
  expect(completed("Launch the `‸`", inPlugin())).toEqual(["Launch the `dough-mixer`", "Launch the `crumb-inspector`"]);
  expect(completed("Use the `‸`", inCommand())).toContain("Use the `oven-keeper`");
  expect(completed("Ask @agent-‸", inCommand())).toContain("Ask @agent-oven-keeper");
  expect(completed("Run `/‸`", inCommand())).toContain("Run `/shop:open`");
  expect(completed(agent("baker", "skills: kn‸"), inAgent())).toContain(agent("baker", "skills: knead-dough"));
});

test.each(["Launch the ‸", "Set `‸`", "Run `‸`", "---\ndescription: an agent‸\n---\n"])(
  "offers nothing in %j",
  (marked) => expect(completed(marked, inCommand())).toEqual([]),
);

test("renames an agent from a use, in its own file and in every prompt", () => {
  const scene = inPlugin({
    "bakery/skills/night/SKILL.md": "Ask the **dough-mixer** agent. Clean the dough mixer.\n",
    "bakery/CHANGELOG.md": "Added the `dough-mixer` agent.\n",
  });
  expect(renamed('subagent_type: "bakery:dough-‸mixer"\n', "kneader", scene)).toEqual({
    "bakery/agents/dough-mixer.md": agent("kneader"),
    "bakery/commands/bake.md": 'subagent_type: "bakery:kneader"\n',
    "bakery/skills/night/SKILL.md": "Ask the **kneader** agent. Clean the dough mixer.\n",
  });
});

test("renames a VS Code agent from its own name", () => {
  const caller = (name: string) => agent("Lead", `handoffs:\n  - { label: Go, agent: ${name}, prompt: Bake. }`);
  const scene = {
    path: ".github/agents/a.agent.md",
    neighbours: { ".github/agents/b.agent.md": caller("Night Baker") },
  };
  expect(renamed(agent("Night‸ Baker"), "Day Baker", scene)).toEqual({
    ".github/agents/a.agent.md": agent("Day Baker"),
    ".github/agents/b.agent.md": caller("Day Baker"),
  });
});

test("leaves the uses of a namesake in another plugin", () => {
  const scene = inPlugin({
    "deli/.claude-plugin/plugin.json": '{ "name": "deli" }',
    "deli/agents/dough-mixer.md": agent("dough-mixer"),
    "deli/commands/mix.md": "Spawn `dough-mixer`.\n",
  });
  expect(Object.keys(renamed("Spawn `dough-‸mixer`.\n", "kneader", scene) ?? {})).toEqual([
    "bakery/agents/dough-mixer.md",
    "bakery/commands/bake.md",
  ]);
});

test.each([
  ["oven-keeper", /is taken/],
  ["general-purpose", /is taken/],
  ["two words", /would not be read/],
  ["a:b", /would not be read/],
])("refuses the name %j", (name, reason) =>
  expect(renamed("Spawn `dough-‸mixer`.\n", name, inCommand())).toEqual({ refusal: expect.stringMatching(reason) }),
);

test("finds an agent's uses across the project", () => {
  const { analysis, start } = atCursor(
    agent("ba‸ker"),
    inAgent({ ".claude/commands/a.md": "Spawn the `baker` agent.\n" }),
  );
  expect(referencesAt(analysis, start, true).map(({ file }) => file)).toEqual([
    "/project/.claude/agents/baker.md",
    "/project/.claude/commands/a.md",
  ]);
});
