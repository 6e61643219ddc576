import { expect, test } from "vitest";
import { lint } from "../../../server/src/compile.ts";
import { ruleTester, stage } from "../../support/rule-tester.ts";
import { AGENTS_YAML, TASKS, task } from "./samples.ts";

const check = ruleTester("unknown-task");
const method = (body: string, decorator = "@task") =>
  `    ${decorator}\n    def step(self):\n        ${body.replaceAll("\n", "\n        ")}\n`;
const crew = (members: string, header = "@CrewBase\nclass Shop:") => `${header}\n${members}`;
const reading = (key: string) => `return Task(config=self.tasks_config["${key}"])`;
const beside = (files: Record<string, string>) => ({ ...TASKS, neighbours: { ...TASKS.neighbours, ...files } });
const BAKE = method(reading("bake"));
const found = (files: Record<string, string>, path = TASKS.path) =>
  lint(...stage(task("mix"), { ...beside(files), path })).map(
    ({ severity, message }) => `${severity} ${message.split(",")[0]}`,
  );

test("reports a task that the class reads, at the top of the file, with the place in Python", () =>
  check(`[||]${task("mix")}`, {
    ...beside({ "crew.py": crew(method("return Task(\n  config=self.tasks_config[\n    'bake'\n  ],\n)")) }),
    severity: "error",
    message: /^crew\.py:6 reads "bake"/,
  }));

test.each(["knead_duogh", "knead_dough_task"])("renames %s to the key that is read", (slip) =>
  check(task(`[|${slip}|]`), {
    ...beside({ "crew.py": crew(method(reading("knead_dough"))) }),
    fixed: task("knead_dough"),
  }),
);

test("does not take a key that is itself read for a slip", () =>
  check(
    `[||]${task("bake_loaf")}`,
    beside({ "crew.py": crew(method(reading("bake_loaf")) + method(reading("bake_loafs"))) }),
  ));

test("leaves the renaming to the author when a context would lose its task", () =>
  check(task("[|kneed|]") + task("bake", "context: [kneed]"), {
    ...beside({ "crew.py": crew(method(reading("knead"))) }),
    offers: [task("knead") + task("bake", "context: [kneed]")],
  }));

test("reports an agent in the agents' file", () =>
  ruleTester("unknown-agent")(AGENTS_YAML.replace("baker_agent", "[|baker_agent|]"), {
    path: "config/agents.yaml",
    neighbours: { "crew.py": crew(method('return Agent(config=self.agents_config["baker"])', "@agent")) },
    fixed: AGENTS_YAML.replace("baker_agent", "baker"),
  }));

test("reports a setting that the class reads from a task", () =>
  ruleTester("crew-not-loaded")(task("[|mix|]"), {
    ...beside({ "crew.py": crew(method('return Task(output_file=self.tasks_config["mix"]["output_file"])')) }),
    message: /reads "output_file" from "mix"/,
  }));

test.each([
  ["a comment", method(`pass  # ${reading("bake")}`)],
  ["a docstring", method(`"""\n${reading("bake")}\n"""`)],
  ["a string", method(`print('self.tasks_config["bake"]')`)],
  ["get", method('return self.tasks_config.get("bake", {})')],
  ["a test for the key", method(`if "bake" in self.tasks_config:\n    ${reading("bake")}`)],
  ["try", method(`try:\n    ${reading("bake")}\nexcept KeyError:\n    pass`)],
  ["a key that it sets", method(`self.tasks_config["bake"] = {}\n${reading("bake")}`)],
  ["a config that it extends", method(`self.tasks_config.update(more)\n${reading("bake")}`)],
  ["a config that it replaces", method("self.tasks_config = load(path)", "") + BAKE],
  ["a method that is out of use", method(reading("bake"), "# @task")],
  ["another file's path", `    tasks_config = "config/night_tasks.yaml"\n${BAKE}`],
  ["a computed path", `    tasks_config = str(HERE / "config/tasks.yaml")\n${BAKE}`],
  ["another folder", `    base_directory = ROOT\n${BAKE}`],
  ["another object's config", method('return Task(config=other.tasks_config["bake"])')],
])("is quiet about %s", (_, members) => {
  expect(found({ "crew.py": crew(members) })).toEqual([]);
});

test("is quiet where a base class may set the path", () => {
  expect(found({ "crew.py": crew(BAKE, "@CrewBase\nclass Shop(Base):") })).toEqual([]);
});

test.each([
  ["under a condition", crew(method(`if self.is_open:\n    ${reading("bake")}`))],
  ["by a helper", crew(method("return self.make()") + method(reading("bake"), "").replace("step", "make"))],
  ["by its own loader", crew(method('self.tasks_config = load("config/tasks.yaml")', "") + BAKE, "class Shop:")],
])("only warns of a key that is read %s", (_, python) => {
  expect(found({ "crew.py": python })).toEqual([expect.stringMatching(/^warning crew\.py:\d+ reads "bake"/)]);
});

test("holds each class of a file to its own YAML", () => {
  const night = crew(`    tasks_config: str = "./config/night_tasks.yaml"\n${method(reading("lock"))}`);
  const files = { "crew.py": crew(BAKE) + night };
  expect(found(files)).toEqual(['error crew.py:5 reads "bake"']);
  expect(found(files, "config/night_tasks.yaml")).toEqual(['error crew.py:11 reads "lock"']);
});

test("finds a class in a folder beside the config", () => {
  const python = crew(`    tasks_config = "../config/tasks.yaml"\n${BAKE}`);
  expect(found({ "crews/shop.py": python })).toEqual(['error crews/shop.py:6 reads "bake"']);
});

test("only warns of a second class that nothing builds", () => {
  const files = {
    "crew.py": crew(BAKE),
    "crew_old.py": crew(method(reading("lock"))),
    "main.py": "from shop.crew import Shop\nShop().crew()\n",
  };
  expect(found(files)).toEqual(['error crew.py:5 reads "bake"', 'warning crew_old.py:5 reads "lock"']);
});
