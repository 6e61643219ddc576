import { describe, test } from "vitest";
import { ruleTester } from "../../support/rule-tester.ts";
import { AGENT, AGENTS_YAML, handingTo, jsonTask, PROJECT, project, TASKS, task } from "./samples.ts";

const check = ruleTester("unknown-agent");

describe("VS Code", () => {
  test.each(["agent", "Plan", "ASK", "Baker", "miller"])("knows %s", (name) => check(handingTo(name), AGENT));

  test.each([
    [AGENT.path, ".github/agents/city/night/courier.agent.md"],
    [".github/agents/shop/baker.agent.md", ".github/agents/city/courier.agent.md"],
    [AGENT.path, ".github/plugin/agents/courier.agent.md"],
    ["kit/agents/baker.agent.md", "kit/custom-agents/courier.agent.md"],
  ])("from %s, finds %s", (path, other) =>
    check(handingTo("Courier"), { path, neighbours: { [other]: "---\nname: Courier\n---\nRide.\n" } }),
  );

  test("leaves the slot of a template", () => check(handingTo("<target-agent>"), AGENT));

  test("only warns, because the agent may be installed elsewhere", () =>
    check(handingTo("[|Courier|]"), { ...AGENT, severity: "warning" }));

  test("minds the case of a name", () =>
    check(handingTo("[|bread Taster|]"), { ...AGENT, fixed: handingTo("Bread taster") }));
});

describe("classic crew", () => {
  const beside = (path, text) => ({ ...TASKS, neighbours: { ...TASKS.neighbours, [path]: text } });

  test.each([
    ["miler", "miller"],
    ["baker", "baker_agent"],
    ["Rye miller", "miller"],
  ])("takes %s for %s", (written, meant) =>
    check(task("mix", `agent: [|${written}|]`), { ...TASKS, severity: "error", fixed: task("mix", `agent: ${meant}`) }),
  );

  test("finds the line break that a block adds to a name", () =>
    check(task("mix", "agent: [|>\n    miller|]") + task("bake"), {
      ...TASKS,
      message: "line break",
      fixed: task("mix", "agent: miller") + task("bake"),
    }));

  test("knows that a block at the very end of a file adds none", () =>
    check(task("mix", "agent: >\n    miller").trimEnd(), TASKS));

  test("offers the agents that exist", () =>
    check(task("mix", "agent: [|courier|]"), {
      ...TASKS,
      offers: [task("mix", "agent: miller"), task("mix", "agent: baker_agent")],
    }));

  test("knows an agent that is defined only in Python", () =>
    check(
      task("mix", "agent: courier"),
      beside("crew.py", "@CrewBase\nclass Shop:\n    @agent\n    def courier(self):\n        pass\n"),
    ));

  test("only warns where the project loads the files in its own way", () =>
    check(task("mix", "agent: [|miler|]"), {
      ...beside("main.py", 'load("config/tasks.yaml")\n'),
      severity: "warning",
      fixed: task("mix", "agent: miller"),
    }));

  test("says nothing while the agents cannot be read", () => {
    check(task("mix", "agent: courier"), { path: TASKS.path });
    check(task("mix", "agent: courier"), beside("config/agents.yaml", `${AGENTS_YAML}  goal: a: b\n`));
  });
});

describe("JSONC crew", () => {
  test("checks the agent of a task", () =>
    check(project([jsonTask("mix", '"agent": "[|miler|]"')]), {
      ...PROJECT,
      fixed: project([jsonTask("mix", '"agent": "miller"')]),
    }));

  test("finds a space around the name", () =>
    check(project([jsonTask("mix", '"agent": [|" miller"|]')]), {
      ...PROJECT,
      fixed: project([jsonTask("mix", '"agent": "miller"')]),
    }));

  test("checks that a listed agent has a file", () =>
    check(project([jsonTask("mix")], '"[|miler|]"'), {
      ...PROJECT,
      message: /agents\/miler\.jsonc/,
      fixed: project([jsonTask("mix")]),
      offers: [project([jsonTask("mix")], "")],
    }));
});
