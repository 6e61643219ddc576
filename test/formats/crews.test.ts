import { describe, expect, test } from "vitest";
import { lint, plan } from "../../server/src/compile.ts";
import { AGENTS_YAML, jsonTask, PROJECT, project, TASKS, task } from "../rules/loaders/samples.ts";
import { type Scene, stage } from "../support/rule-tester.ts";
import { read } from "./support.ts";

const owed = (text: string, scene: Scene) =>
  read(text, scene).chain.roles.map(({ name, owes }) => `${name.text}: ${owes}`);

describe("a classic crew", () => {
  const withClass = (methods: string) => ({
    ...TASKS,
    neighbours: { ...TASKS.neighbours, "crew.py": `@CrewBase\nclass Shop:\n${methods}` },
  });

  test("has a role for each task, played by its agent, and an input for each placeholder", () => {
    const { chain } = read(task("mill", "agent: miller", "Mill {grain}.") + task("bake", "agent: baker_agent"), TASKS);
    expect(chain.personas.map(({ name, roles }) => [name.text, roles.map((role) => role.name.text)])).toEqual([
      ["Rye miller", ["mill"]],
      ["Sourdough baker", ["bake"]],
    ]);
    expect(chain.inputs.map(({ name }) => name.text)).toEqual(["grain"]);
  });

  test.each([
    ["", ["mill: handoff", "mix: handoff", "bake: closure"]],
    ["context: [mill]", ["mill: handoff", "mix: nothing", "bake: closure"]],
    ["context: []", ["mill: handoff", "mix: nothing", "bake: closure"]],
  ])("owes a handoff only for what a later task gets, with %j", (context, expected) => {
    expect(owed(task("mill") + task("mix") + task("bake", context), TASKS)).toEqual(expected);
  });

  test("takes the order of the tasks and the shape of their results from the Python class", () => {
    const scene = withClass(
      "    @task\n    def mix(self): return Task(output_pydantic=Dough)\n    @task\n    def bake(self): pass\n",
    );
    const text = `${task("bake")}mix:\n  description: Mix it.\n`;
    expect(owed(text, scene)).toEqual(["mix: handoff", "bake: closure"]);
    expect(lint(...stage(text, scene))).toEqual([]);
  });

  test("reads anchors and merged keys", () => {
    const text = `${task("mix", "agent: miller").replace("mix:", "mix: &usual")}bake:\n  <<: *usual\n  context: [mix]\n`;
    expect(read(text, TASKS).chain.personas[0].roles).toHaveLength(2);
  });

  test("pairs the files that are named alike", () => {
    const neighbours = {
      "config/night_agents.yaml": AGENTS_YAML,
      "config/agents.yaml": "courier:\n  backstory: You ride.\n",
    };
    const { links, chain } = read(task("mix", "agent: miller"), { path: "config/night_tasks.yaml", neighbours });
    expect([links[0].to.file, chain.problems]).toEqual(["/project/config/night_agents.yaml", []]);
  });

  test("is planned from its tasks, whichever file is named", () => {
    const scene = {
      path: "config/agents.yaml",
      neighbours: { "config/tasks.yaml": `\n${task("mix")}${task("bake")}` },
    };
    expect(plan(...stage(AGENTS_YAML, scene)).plan.roles.map(({ line }) => line)).toEqual([2, 5]);
  });

  test("reports each finding in the file that holds it", () => {
    const files = {
      "config/agents.yaml": AGENTS_YAML.replace("Mill the", "Try to mill the"),
      "config/tasks.yaml": task("mix", "agent: miller", "Maybe write the recipe."),
    };
    const linesIn = (path: string) => lint(...stage(files[path], { path, neighbours: files })).map(({ line }) => line);
    expect(Object.keys(files).map(linesIn)).toEqual([[3], [2]]);
  });
});

describe("a JSONC crew", () => {
  test("runs its tasks in the order of the list, named or not", () => {
    const unnamed = '{ "description": "Pack it.", "expected_output": "The packing list" }';
    expect(owed(project([jsonTask("mix"), unnamed]), PROJECT)).toEqual(["mix: handoff", "tasks[1]: closure"]);
  });

  test("links a task's agent and context, and the list of agents", () => {
    const text = project([jsonTask("mix", '"agent": "miller"'), jsonTask("bake", '"context": ["mix"]')]);
    const { links, textAt } = read(text, PROJECT);
    expect(links.map(({ from, to }) => `${textAt(from)}: ${textAt(to)}`)).toEqual([
      "miller: Rye miller",
      "mix: mix",
      "miller: Rye miller",
    ]);
  });

  test.each([
    '{ "from_repository": "miller" }',
    '{ "python": "shop.agents.miller" }',
    '{ "role": "Rye miller", "settings": { "goal": "Mill.", "backstory": "You run a mill." }, "colour": "red" }',
  ])("accepts the agent %s", (text) => {
    const scene = { path: "agents/miller.jsonc", neighbours: { "crew.jsonc": project([jsonTask("mix")]) } };
    expect(lint(...stage(text, scene))).toEqual([]);
  });
});
