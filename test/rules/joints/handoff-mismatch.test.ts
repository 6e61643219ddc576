import { test } from "vitest";
import { ruleTester } from "../../support/rule-tester.ts";
import { agent, inCommand, skill } from "./project.ts";

const check = ruleTester("handoff-mismatch");

test.each([
  "Launch the `crumb-inspector` agent. If it returns [|SOGGY|], bake on.",
  "## Check\n- `subagent_type: crumb-inspector`\n- `subagent_type: oven-keeper`\n\nBoth must return [|READY|].",
  "Запусти агента `crumb-inspector`.\nЕсли он вернул [|SOGGY|], допекай.",
])("reports a verdict that the agent does not have: %s", (text) =>
  check(`${text}\n`, { ...inCommand(), message: /crumb-inspector.*LIGHT, DENSE/ }),
);

test.each([
  "Launch the `crumb-inspector` agent. If it returns DENSE, bake on.",
  "Launch the `crumb-inspector` agent. If it returns BLOCKED, stop.",
  "Launch the `crumb-inspector` agent:\n\n> Answer SOGGY or DRY.\n\nIf it returns SOGGY, bake on.",
  "Launch the `dough-mixer` agent. If it returns SOGGY, add flour.",
])("leaves alone: %s", (text) => check(`${text}\n`, inCommand()));

test("a skill that the agent loads may give the verdict", () =>
  check(
    "Launch the `taster` agent. If it returns SOGGY, bake on.\n",
    inCommand({
      ".claude/agents/taster.md": agent("taster", "skills: tasting", "Verdict: LIGHT or DENSE."),
      ".claude/skills/tasting/SKILL.md": skill("tasting", "", "A wet crumb is SOGGY."),
    }),
  ));

test("reports a field that the agent's JSON lacks", () => {
  const scene = inCommand({
    ".claude/agents/scales.md": agent("scales", "", '{ "netWeight": 1, "tare": 2, "unit": "g" }'),
  });
  check("## Responses\n- `scales`: netWeight, [|isOverweight|] (true/false)\n", scene);
  check("`scales` returns netWeight.\n", scene);
});

test("notes a file that the agent is not told to write", () =>
  check("1. **recipe-writer**: create method.md and [|shopping-list.md|]\n", {
    ...inCommand({ ".claude/agents/r.md": agent("recipe-writer", "", "Write method.md and pantry.md.") }),
    severity: "info",
  }));

test("reports a file that the command before writes under another name", () =>
  check("Read `plans/[|BAKE_PLAN.md|]` first.\n", {
    ...inCommand({ ".claude/commands/plan.md": "Write the plan to `plans/BAKE-PLAN.md`.\n" }),
    fixed: "Read `plans/BAKE-PLAN.md` first.\n",
  }));
