import { test } from "vitest";
import { ruleTester } from "../../support/rule-tester.ts";
import { jsonTask, PROJECT, project, TASKS, task } from "./samples.ts";

const check = ruleTester("unknown-task");
const baking = (lines) => task("mix_task") + task("bake", lines);

test.each(["", "context: []", "context:", "context:\n    - mix_task"])("leaves %j", (lines) =>
  check(baking(lines), TASKS),
);

test("suggests the nearest task, or taking the name out", () =>
  check(baking("context:\n    - [|mix|]"), {
    ...TASKS,
    severity: "error",
    fixed: baking("context:\n    - mix_task"),
    offers: [baking("")],
  }));

test("makes a lone name a list", () =>
  check(baking("context: [|mix_task|]"), { ...TASKS, fixed: baking("context: [mix_task]") }));

test("only notes a later task in a classic crew, whose order Python sets", () =>
  check(task("bake", "context:\n    - [|mix|]") + task("mix"), {
    ...TASKS,
    severity: "info",
    offers: [task("bake") + task("mix")],
  }));

test("takes the order from the Python class", () => {
  const python = "@CrewBase\nclass Shop:\n    @task\n    def mix(self): pass\n    @task\n    def bake(self): pass\n";
  check(task("bake", "context: [mix]") + task("mix"), {
    ...TASKS,
    neighbours: { ...TASKS.neighbours, "crew.py": python },
  });
});

test.each([
  ["self.tasks", "warning"],
  ["[self.mix(), self.bake()]", "info"],
])("trusts the order of the methods as far as tasks=%s allows", (list, severity) => {
  const python = `@CrewBase\nclass Shop:\n    @task\n    def bake(self): pass\n    @task\n    def mix(self): pass\n    def crew(self): return Crew(tasks=${list})\n`;
  check(task("bake", "context: [[|mix|]]") + task("mix"), {
    ...TASKS,
    neighbours: { ...TASKS.neighbours, "crew.py": python },
    severity,
    offers: [task("bake") + task("mix")],
  });
});

test("refuses a later task in a JSONC crew", () => {
  const crew = (context) => project([jsonTask("mill"), jsonTask("mix", `"context": [${context}]`), jsonTask("bake")]);
  check(crew('"mill", "[|bake|]"'), { ...PROJECT, severity: "error", offers: [crew('"mill"')] });
});
