import { test } from "vitest";
import { ruleTester } from "../../support/rule-tester.ts";
import { agent, inAgent, inCommand } from "./project.ts";

const check = ruleTester("missing-tool");
const reader = (body: string, tools = "Read, Grep") => agent("baker", `tools: ${tools}`, body);
const unmarked = (text: string) => text.replace(/\[\||\|\]/g, "");

test.each([
  ["[|Save the notes to `out/notes.md`|].", "Write"],
  ["[|Сохрани отчёт в `out/notes.md`|].", "Write"],
  ["[|Run `npm test`|] first.", "Bash"],
  ["Review the changes from [|`git diff`|].", "Bash"],
  ["Check the price with [|WebSearch|].", "WebSearch"],
  ["Use the [|Task|] tool for each loaf.", "Agent"],
  ["Call [|mcp__oven__preheat|] first.", "mcp__oven__preheat"],
  ["## 1. Weigh\n[|```bash|]\nweigh flour\n```\n## 2. Sift\n```bash\nsift flour\n```", "Bash"],
])("offers the tool for: %s", (body, tool) =>
  check(reader(body), { ...inAgent(), offers: [reader(unmarked(body), `Read, Grep, ${tool}`)] }),
);

test.each([
  ["Save the notes to `out/notes.md`.", "Read, Bash"],
  ["Call mcp__oven__preheat first.", "Read, mcp__oven"],
  ["Never write to `out/notes.md`.", "Read"],
  ["Write the summary from `notes.md`.", "Read"],
  ["Tell the user to run `npm test`.", "Read"],
  ["## What you must not do\n- Run `npm test`", "Read"],
  ["## Example\nRun `npm test`.", "Read"],
  ["Write clear remarks. Read the task twice.", "Read"],
])("leaves alone: %s", (body, tools) => check(reader(body, tools), inAgent()));

test("an agent with no list has every tool", () => check(agent("baker", "", "Run `npm test`."), inAgent()));

test("a VS Code agent with subagents needs the agent tool", () =>
  check(agent("Baker", "tools: [read]\nagents: [[|Explore|]]"), {
    path: ".github/agents/baker.agent.md",
    offers: [agent("Baker", "tools: [read, agent]\nagents: [Explore]")],
  }));

test.each([
  "Ask the `crumb-inspector` agent to [|write `crumb.md`|].",
  "Launch the `crumb-inspector` agent:\n\n> Cut a slice. [|Save your notes to crumb.md|]",
  "Spawn the `crumb-inspector` agent to:\n- Cut a slice\n- [|Write the notes to `crumb.md`|]",
])("reports the step that gives the order: %s", (text) =>
  check(`${text}\n`, { ...inCommand(), message: /crumb-inspector\.md/ }),
);

test.each([
  "Launch the `crumb-inspector` agent. Save its reply to `crumb.md`.",
  "Ask the `dough-mixer` agent to write `crumb.md`.",
])("leaves a step that can be done: %s", (text) => check(`${text}\n`, inCommand()));

test.each(['Task(subagent_type="baker")', "```yaml\ntools:\n  - Task(dough-mixer)\n```"])(
  "its own call and a permission start no other agent: %s",
  (body) => check(agent("baker", "tools: Read", body), inAgent()),
);

test("a type named Task is no tool", () =>
  check(agent("baker", "tools: Read", "Use `Task` for a timer that does not block."), inAgent()));

test.each([
  "The shop sets this flag when it dispatches you via the Agent tool.",
  "You are started through the Task tool, once for each loaf.",
  "Пекарня запускает тебя через инструмент Task.",
])("the tool that starts an agent is its caller's: %s", (body) => check(reader(body), inAgent()));
