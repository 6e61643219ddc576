import { test } from "vitest";
import { ruleTester } from "../../support/rule-tester.ts";
import { agent, inAgent } from "./project.ts";

const check = ruleTester("unknown-tool");

test.each([
  "tools: Read, Grep, Bash(git diff:*), mcp__oven__preheat",
  "tools: Read Write",
  'tools: ["Read", "MultiEdit", "LS"]',
  "tools: *",
  "tools: Agent(dough-mixer, oven-keeper), Read",
])("accepts %s", (setting) => check(agent("baker", setting), inAgent()));

test("is one error when no name is a tool", () =>
  check(agent("baker", "tools: [|whisk, scales, timer|]"), { ...inAgent(), severity: "error" }));

test("is a warning beside tools that work", () =>
  check(agent("baker", "tools: Read, [|whisk|]"), { ...inAgent(), severity: "warning" }));

test.each([
  ["tools: [|read|], [|Greb|]", "tools: Read, Grep"],
  ["tools:\n  - Read\n  - [|web_search|]", "tools:\n  - Read\n  - WebSearch"],
  ["disallowedTools: [|Wirte|]", "disallowedTools: Write"],
])("corrects %s", (setting, fixed) => check(agent("baker", setting), { ...inAgent(), fixed: agent("baker", fixed) }));

test("leaves a catalogue of another tool's agents alone", () =>
  check(agent("baker", "tools: read_file, run_shell_command"), { path: "kit/agents/baker.md" }));

test("in VS Code, reports only the ids that it is known not to take", () =>
  check(agent("Baker", "tools: ['[|read_file|]', 'oven/preheat', 'whisk']"), {
    path: ".github/agents/baker.agent.md",
    fixed: agent("Baker", "tools: ['read/readFile', 'oven/preheat', 'whisk']"),
  }));

test("the chapters of a skill are no agents", () =>
  check(agent("rye", "tools: [scales]"), {
    path: "skills/bake/chapters/rye.md",
    neighbours: {
      "skills/bake/SKILL.md": agent("bake"),
      "skills/bake/chapters/spelt.md": agent("spelt", "tools: [scales]"),
    },
  }));
