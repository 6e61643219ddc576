// The five rules are tested on role files. Here their fixes are spelled in each of the other formats.
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import {
  AGENT,
  described,
  jsonTask,
  PROJECT,
  project,
  SUBAGENT,
  TASKS,
  task,
  withHeader,
} from "../rules/loaders/samples.ts";
import { ruleTester } from "../support/rule-tester.ts";

const PROMPT = { path: ".github/prompts/bake.prompt.md" };
const INCLUDED = { path: "prompts/bake.txt", config: { isIncluded: true } };

/** Each puts two lines of instructions into a file. */
const HOLDERS = {
  "a subagent": [SUBAGENT, (a, b) => `${described("Bakes.")}${a}\n${b}\n`],
  "a VS Code agent": [AGENT, (a, b) => `${withHeader("name: Baker")}${a}\n${b}\n`],
  "a prompt file": [PROMPT, (a, b) => `${a}\n${b}\n`],
  "an included file": [INCLUDED, (a, b) => `${a}\n${b}\n`],
  "a plain scalar": [TASKS, (a, b) => task("mix", "", `${a}\n    ${b} # ours`)],
  "single quotes": [TASKS, (a, b) => task("mix", "", `'It''s dawn. ${a}\n    ${b}' # ours`)],
  "double quotes": [TASKS, (a, b) => task("mix", "", `"Say \\"hi\\" \\U0001F35E.\\n${a}\n    ${b}" # ours`)],
  "a folded block": [TASKS, (a, b) => task("mix", "", `>- # ours\n    ${a}\n    ${b}\n`)],
  "a literal block": [TASKS, (a, b) => task("mix", "", `|+\n      ${a}\n      ${b}\n`)],
  "a flow map": [TASKS, (a, b) => `mix: { description: ${a} ${b}, expected_output: A loaf }\n`],
  "a JSON string": [PROJECT, (a, b) => project([jsonTask("mix", "", `Say \\"hi\\" \\ud83c\\udf5e.\\n${a}\\n${b}`)])],
};

describe.each(Object.entries(HOLDERS))("in %s", (holder, [scene, holding]) => {
  test("hedging is reworded", () =>
    ruleTester("hedging")(holding("[|Maybe|] sift the flour.", "Сверь вес [|по возможности|]."), {
      ...scene,
      severity: "info",
      fixed: holding("Sift the flour.", "Сверь вес."),
    }));

  test("a vague value is selected, or becomes an input where the tool has inputs", () => {
    const slots = { [PROMPT.path]: "${input:count}", [TASKS.path]: "{count}", [PROJECT.path]: "{count}" };
    const saying = (count: string) => holding("Sift the flour.", `List ${count} recipes.`);
    // In a flow map the braces would need quotes round the value, which the fix's other edits lie within.
    const slot = holder === "a flow map" ? undefined : slots[scene.path];
    ruleTester("abstract-parameter")(saying("[|a few|]"), {
      ...scene,
      severity: "info",
      offers: [
        expect.stringMatching(/List \[\|.+\|\] recipes\./),
        ...(slot ? [expect.stringContaining(`List ${slot} recipes.`)] : []),
      ],
    });
  });
});

describe("generic-role", () => {
  const check = ruleTester("generic-role");
  const WORK = "Check the invoices against the ledger.";
  const body = (who: string) => `You are ${who}.\n${WORK}\n`;
  const [GENERIC, NAMED] = [body("a helpful assistant"), body("an accountant")];

  test("renames a subagent in its name and in its first words", () =>
    check(`---\nname: [|helper|] # ours\ndescription: Helps.\n---\n${GENERIC}`, {
      ...SUBAGENT,
      offers: [`---\nname: accountant # ours\ndescription: Helps.\n---\n${NAMED}`],
    }));

  test("gives a name to a VS Code agent that went by its file's", () =>
    check(`[|You are a helpful assistant.|]\n${WORK}\n`, {
      path: ".github/agents/helper.agent.md",
      offers: [`---\nname: Accountant\n---\n${NAMED}`],
    }));

  test("rewrites the first words of a lone prompt", () =>
    check(`You are a [|helpful assistant|].\n${WORK}\n`, { path: "helper.prompt.md", offers: [NAMED] }));

  test("renames the agent of a crew after its tasks", () => {
    const agent = (role: string, who: string) =>
      `clerk:\n  role: >\n    ${role}\n  goal: Help the user\n  backstory: You are ${who}.\n`;
    check(agent("[|Assistant|]", "a helpful assistant"), {
      path: "config/agents.yaml",
      neighbours: { "config/tasks.yaml": task("audit", "agent: clerk", WORK) },
      offers: [agent("Accountant", "an accountant")],
    });
  });

  test("renames the agent of a JSONC crew", () => {
    const agent = (role: string) => `{ "role": "${role}", "goal": "Help the user", "backstory": "You are helpful." }`;
    check(agent("[|Assistant|]"), {
      path: "agents/miller.jsonc",
      neighbours: { "crew.jsonc": project([jsonTask("audit", '"agent": "miller"', WORK)]) },
      offers: [agent("Accountant")],
    });
  });
});

describe("missing-handoff", () => {
  const check = ruleTester("missing-handoff");
  const WORK = "Estimate the price and the duration.";
  const BLOCK = "The result must contain:\n- Price: figure and unit\n- Duration: figure and unit";

  test.each([
    ["a subagent", SUBAGENT, `---\nname: [|estimator|]\ndescription: Prices repairs.\n---\n${WORK}`, "\n"],
    ["a VS Code agent", AGENT, `---\nname: [|Estimator|]\nuser-invocable: false\n---\n${WORK}`, "\n"],
    ["a prompt file", PROMPT, `[|Role 1: Estimator|]\n${WORK}`, "\n\nRole 2: Site manager\nWrite the final quote.\n"],
    [
      "an included file",
      INCLUDED,
      `[|Role 1: Estimator|]\n${WORK}`,
      "\n\nRole 2: Site manager\nWrite the final quote.\n",
    ],
  ])("ends %s with a list", (_, scene, head, tail) =>
    check(head + tail, { ...scene, fixed: `${head.replace(/\[\||\|\]/g, "")}\n${BLOCK}${tail}` }),
  );

  const indented = BLOCK.replace(/^/gm, "    ");
  test.each([
    ["", `  expected_output: |\n${indented}\n`],
    ["  expected_output: Your findings.\n", `  expected_output: |\n    Your findings.\n${indented}\n`],
    ["  expected_output: |\n    Your findings.\n", `  expected_output: |\n    Your findings.\n${indented}\n`],
    [
      "  expected_output: >\n    Your findings.\n",
      `  expected_output: >\n    Your findings.\n\n${indented.replaceAll("\n", "\n\n")}\n`,
    ],
    [
      "  expected_output: Your findings. # ours\n",
      `  expected_output: ${JSON.stringify(`Your findings.\n${BLOCK}`)} # ours\n`,
    ],
    [
      "  expected_output: 'Your findings.'\n",
      `  expected_output: 'Your findings.\n\n${indented.replaceAll("\n", "\n\n")}'\n`,
    ],
  ])("extends a task that has %j", (before, after) => {
    const crew = (id: string, result: string) => `${id}:\n  description: ${WORK}\n${result}${task("bake")}`;
    check(crew("[|price|]", before), { ...TASKS, fixed: crew("price", after) });
    expect(parse(crew("price", after)).price.expected_output).toContain(BLOCK);
  });

  test("extends a JSON string", () => {
    const crew = (id: string, result: string) =>
      project([JSON.stringify({ name: id, description: WORK, expected_output: result }), jsonTask("bake")]);
    check(crew("[|price|]", "Your findings."), { ...PROJECT, fixed: crew("price", `Your findings.\n${BLOCK}`) });
  });
});

describe("missing-closure", () => {
  const check = ruleTester("missing-closure");
  const WORK = "Review the estimate.";
  const ORDER = "Give your final verdict on the estimate, with the reasons.";

  test.each([PROMPT, INCLUDED])("ends the chain in $path", (scene) => {
    const chain = (header: string) => `Role 1: Estimator\nPass on: price, duration.\n\n${header}\n${WORK}\n`;
    check(chain("[|Role 2: Site manager|]"), { ...scene, fixed: `${chain("Role 2: Site manager")}${ORDER}\n` });
  });

  test.each([
    [`${WORK} # ours`, `${WORK} ${ORDER} # ours`],
    [`'${WORK}'`, `'${WORK} ${ORDER}'`],
    [`>\n    ${WORK}`, `>\n    ${WORK} ${ORDER}`],
    [`>\n    Think it over:\n    - ${WORK}`, `>\n    Think it over:\n    - ${WORK}\n\n    ${ORDER}`],
    [`|\n    ${WORK}`, `|\n    ${WORK}\n    ${ORDER}`],
  ])("extends the description %j", (before, after) => {
    const crew = (id: string, description: string) => `${task("mix")}${id}:\n  description: ${description}\n`;
    check(crew("[|review|]", before), { ...TASKS, fixed: crew("review", after) });
  });

  test("extends a JSON string", () => {
    const crew = (id: string, description: string) =>
      project([jsonTask("mix"), JSON.stringify({ name: id, description, expected_output: "Your analysis." })]);
    check(crew("[|review|]", WORK), { ...PROJECT, fixed: crew("review", `${WORK} ${ORDER}`) });
  });
});
