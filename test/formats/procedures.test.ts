import { describe, expect, test } from "vitest";
import { lint, plan } from "../../server/src/compile.ts";
import { readChain } from "../../server/src/lint/analyse.ts";
import { agent, inAgent, inCommand, inPlugin, inSkill, skill } from "../rules/joints/project.ts";
import { type Scene, stage } from "../support/rule-tester.ts";

const rolesOf = (text: string, scene?: Scene) => readChain(...stage(text, scene)).reading.chain.roles;
const namesIn = (text: string, scene?: Scene) => rolesOf(text, scene).map(({ name }) => name.text);
const inputsOf = (text: string, scene?: Scene) => plan(...stage(text, scene)).plan.inputs.map(({ name }) => name);
const rulesIn = (text: string, scene?: Scene) => lint(...stage(text, scene)).map(({ rule }) => rule);
const BOTH = ["dough-mixer", "oven-keeper"];

describe.each([
  ["a command", inCommand()],
  ["a role file", undefined],
])("the roles of %s", (_, scene) => {
  test.each([
    ["## Step 1: Mix\nAsk the **dough-mixer** agent.\n\n## Step 2: Bake\nSpawn `oven-keeper` on the dough.", BOTH],
    [
      '1. **Mix**\n   - subagent_type="dough-mixer"\n2. Rest the dough yourself.\n3. **Bake**\n   - subagent_type="oven-keeper"',
      BOTH,
    ],
    ['## Phase 1\n```\nTask(subagent_type="dough-mixer")\nTask(subagent_type="oven-keeper")\n```', BOTH],
    ["## Фаза 1: Замес\nЗапусти агента `dough-mixer`.\n\n## Фаза 2: Выпечка\nВызови `@oven-keeper`.", BOTH],
    ["1. **Mix** (dough-mixer) - Make the dough\n2. **Bake** (oven-keeper) - Bake the loaf", BOTH],
    ["First delegate to `dough-mixer`.\n\nThen hand the dough to the `oven-keeper` agent.", BOTH],
    [
      "## 1. Miller Review\n- Weigh the flour.\n\n## 2. Food Inspector Review\n- Sign the sheet.",
      ["Miller", "Food Inspector"],
    ],
    [
      "Take these seats in turn:\n\n1. **Oven Desk**: the heat.\n2. **Till Desk**: the price.",
      ["Oven Desk", "Till Desk"],
    ],
    ["| # | Роль | Дело |\n|---|---|---|\n| 1 | Пекарь | Печёт |\n| 2 | Кассир | Считает |", ["Пекарь", "Кассир"]],
    ["**Round 1**\nAssign the baker role: bake.\n\n**Round 2**\nAs judge: taste the loaf.", ["baker", "judge"]],
    [
      "## Step 1\nSpawn `dough-mixer` and `oven-keeper`.\n\n## Step 2\nSpawn `crumb-inspector`.",
      [BOTH.join(" + "), "crumb-inspector"],
    ],
  ])("%j", (text, names) => expect(namesIn(text, scene)).toEqual(names));

  const STEPS = "## Step 1: Mix\nSpawn `dough-mixer`.\n\n## Step 2: Bake\nSpawn `oven-keeper`.\n";
  test.each([
    ["a roster above them", `## Team\n- \`subagent_type: dough-mixer\`\n- \`subagent_type: oven-keeper\`\n\n${STEPS}`],
    ["a step of the orchestrator's own", `${STEPS}\n## Step 3: Report\nWrite the bill.\n`],
    ["a list of rules", `${STEPS}\n## Rules\n- Baker = bread only\n- Cashier = money only\n`],
    ["an example", `${STEPS}\n## Example\n1. Spawn \`bun-glazer\`.\n2. Spawn \`loaf-slicer\`.\n`],
    ["a retry", `${STEPS}If it burns, spawn \`dough-mixer\` again.\n`],
    ["a call that spells the order out", `${STEPS}\`\`\`\nTask(subagent_type="oven-keeper")\n\`\`\`\n`],
  ])("do not include %s", (_, text) => expect(namesIn(text, scene)).toEqual(BOTH));
});

test("a last step with no actor is no role", () =>
  expect(
    namesIn(
      "## Stage 1: Dough (as Baker)\nMix.\n## Stage 2: Price (as Cashier)\nCount.\n## Stage 3: Wrap-up\nMerge it all.",
    ),
  ).toEqual(["Baker", "Cashier"]));

test("a joint header is one role, and its numbers resolve", () => {
  const text =
    "Agents 1 and 2: Tasters\nPass on: salt, crust.\n\nAgent 3: Baker\nWrite the final recipe from Agent 2's notes.";
  expect([namesIn(text), rulesIn(text)]).toEqual([["Tasters", "Baker"], []]);
});

test("a chain pasted with its fence is read", () =>
  expect(
    namesIn("```\nRole 1: Miller\nPass on: flour, weight.\n\nRole 2: Baker\nWrite the final recipe.\n```\n"),
  ).toEqual(["Miller", "Baker"]));

test("marks parallel work and loops", () => {
  const text = [
    "## Step 1: Mix\nSpawn `dough-mixer`.",
    "## Step 2: Check (in parallel)\nSpawn `oven-keeper`.\nSpawn `crumb-inspector`.",
    "## Step 3: Decide\nIf it is dense, return to Step 1.",
  ].join("\n\n");
  expect(
    rolesOf(text, inCommand()).map(({ isParallel, loopsTo, step }) => [Boolean(isParallel), loopsTo?.name.text, step]),
  ).toEqual([
    [false, undefined, "Step 1: Mix"],
    [false, undefined, "Step 2: Check (in parallel)"],
    [true, "dough-mixer", "Step 2: Check (in parallel)"],
  ]);
});

test("an orchestrating agent is its steps, and still owes its caller a result", () => {
  const text = agent("baker", "", "1. Spawn `dough-mixer`.\n2. Spawn `oven-keeper`.");
  expect([namesIn(text, inAgent()), rulesIn(text, inAgent())]).toEqual([BOTH, ["missing-handoff"]]);
});

test("a skill that is no chain is quiet", () =>
  expect(
    rulesIn(
      skill(
        "bake",
        "",
        "You are a helpful assistant. Maybe add a few seeds.\n\n## Load Balancer\nA.\n\n## React Router\nB.",
      ),
      inSkill(),
    ),
  ).toEqual([]));

describe("no finding", () => {
  test.each([
    [
      "a panel that works apart",
      "Two people taste it. They do not hear each other.\n\nThe Baker: Thinks of the crust.\n\nThe Dietitian: Thinks of the salt.",
    ],
    ["a result that is a file", "## Role 1: Miller\nCreate `flour.md`.\n\n## Role 2: Baker\nWrite the final recipe."],
    [
      "a closing section",
      "### Agent 1: Miller\nPass on: flour, weight.\n\n### Agent 2: Baker\nCheck the crust.\n\n## Afterwards\nMerge both sets of notes.",
    ],
    [
      "one actor in two steps",
      "### Phase 1: Mix\n**Agent**: `night-baker`\nPass on: flour, weight.\n\n### Phase 2: Bake\n**Agent**: `night-baker`\nWrite the final recipe.",
    ],
    [
      "a scale and a note",
      "## Role 1: Taster\nRecord for each loaf:\n1. **Salt Level** - High / Low\n2. **Weight** - in g\n\nNOTE: new scales coming soon\n\n## Role 2: Baker\nWrite the final recipe.",
    ],
    [
      "another tool's front matter",
      "---\ndescription: Bakes. Usage: /bake rye\nargument-hint: [loaf]\nmodel: inherit\n---\n## Role 1: Baker\nWrite the final recipe.",
    ],
    ["an agent named for AI", "## Role 1: ai-engineer\nWrite the final design."],
  ])("for %s", (_, text) => expect(rulesIn(text)).toEqual([]));
});

test("a last step that is a titled checklist closes nothing", () =>
  expect(
    rulesIn(
      "### Step 1: Mix\n**Agent:** @miller\nPass on: flour, weight.\n\n### Step 2: Review\n**Agent:** @taster\n\n- Crust\n- Salt\n",
    ),
  ).toEqual(["missing-closure"]));

test("a vague threshold in the brackets of a condition is reported", () =>
  expect(rulesIn("## Роль 1: Пекарь\nЕсли партия вышла с браком (трещины, много пустот), вызови технолога.")).toEqual([
    "abstract-parameter",
  ]));

test("an order in a list is no field of the order above it", () =>
  expect(
    rolesOf(
      "## Role 1: Baker\n- Write the recipe\n- Check salt\n- Keep the crust thin\n\n## Role 2: Editor\nWrite the final text.",
    )[0]?.handoff?.fields ?? [],
  ).toEqual([]));

describe("inputs", () => {
  const ROLES = "## Role 1: Miller\nPass on: flour, weight.\n\n## Role 2: Baker\nWrite the final recipe for {loaf}.\n";

  test.each([
    ["an output template", `${ROLES}\n## Output format\n- [Flour, mill, year]\n\nOven: [heat]\n`],
    [
      "a described blank after the result",
      ROLES.replace("weight.\n", "weight.\n\nNote:\n[One sentence on the flour]\n"),
    ],
    ["an earlier role's result", `${ROLES}Start from [the list from step 1].\n`],
  ])("are not the slots of %s", (_, text) => expect(inputsOf(text)).toEqual(["loaf"]));

  test("include a variable in capitals that fenced prompts share", () =>
    expect(
      inputsOf(
        "## Role 1: Miller\n```\nGrind the [GRAIN] finely.\n```\n## Role 2: Baker\n```\nBake the [GRAIN] loaf.\n```",
      ),
    ).toEqual(["GRAIN"]));

  test("of a command are its arguments alone", () =>
    expect(
      inputsOf(
        "Bake $ARGUMENTS.\n1. Spawn `dough-mixer` on [the flour].\n2. Spawn `oven-keeper` at {heat}.",
        inCommand(),
      ),
    ).toEqual(["ARGUMENTS"]));
});

test.each([
  ["1. Spawn `dough-mixer`.\n2. Spawn `oven-keeper`.", /starts subagents/],
  ["Stock: !`ls pantry`\n\n## Role 1: Miller\nGrind.\n## Role 2: Baker\nBake.", /shell commands/],
  ["---\nallowed-tools: Bash\n---\n## Role 1: Miller\nGrind.\n## Role 2: Baker\nBake.", /tools of Claude Code/],
  ["Bake $ARGUMENTS.", /no chain/],
])("says why %j is not run here, and does not block its plan", (text, reason) =>
  expect(plan(...stage(text, inCommand()))).toMatchObject({ blockers: [], hostNeed: expect.stringMatching(reason) }),
);

test("a command whose roles need no host can be run", () =>
  expect(
    plan(...stage("## Role 1: Miller\nGrind $ARGUMENTS.\n## Role 2: Baker\nBake.", inCommand())).hostNeed,
  ).toBeUndefined());

test.each([
  "| Situation | Agent |\n|---|---|\n| No dough | `dough-mixer` |\n| Cold oven | `oven-keeper` |",
  "| Когда | Агент |\n|---|---|\n| Нет теста | `dough-mixer` |\n| Печь остыла | `oven-keeper` |",
])("a table that chooses an agent by the case is no sequence: %s", (text) =>
  expect(namesIn(text, inSkill())).not.toEqual(BOTH),
);

test("an agent that only says whom to turn to does its steps itself", () => {
  const steps = (lead: string) =>
    agent(
      "baker",
      "",
      `## Step 1: Mix\n${lead}, delegate to \`dough-mixer\`.\n\n## Step 2: Bake\n${lead}, delegate to \`oven-keeper\`.`,
    );
  expect(namesIn(steps("For a large order"), inAgent())).toEqual(["baker"]);
  expect(namesIn(steps("For each order"), inAgent())).toEqual(BOTH);
});

test.each([
  "## Step 1: Mix (mixer)\nMake the dough.\n\n## Step 2: Bake (oven-keeper)\nBake the loaf.",
  "## Agents\n- **mixer**: makes the dough\n- **oven-keeper**: bakes the loaf",
])("ties an agent of one word to its file in %j", (text) => {
  const roles = rolesOf(text, inCommand({ ".claude/agents/mixer.md": agent("mixer") }));
  expect(roles.map(({ actor }) => actor?.definition?.name.text)).toEqual(["mixer", "oven-keeper"]);
});

test.each([
  "Draft a specification with this structure:",
  "Create a recipe following this outline:",
  "Напиши спецификацию по такой структуре:",
])("an agent has said what it returns with %j", (order) => {
  const body = `${order}\n\n\`\`\`\n# Aim\n# Steps\n\`\`\``;
  expect(rulesIn(agent("baker", "", body), inAgent())).not.toContain("missing-handoff");
});

test.each([
  [3, 3],
  [15, 0],
])("a skill with a call under each of %i unnumbered titles has %i roles", (titles, roles) => {
  const entries = [..."abcdefghijklmno"]
    .slice(0, titles)
    .map((letter) => `## Loaf ${letter}${letter}\n\`\`\`\nTask(subagent_type="${letter}-baker")\n\`\`\``);
  const { hasRoles, chain } = readChain(...stage(skill("bake", "", entries.join("\n\n")), inSkill())).reading;
  expect(hasRoles ? chain.roles.length : 0).toBe(roles);
});

test.each([
  ["1. `taster` (`subagent_type: shop:taster`)\n2. `crumb` (`subagent_type: shop:crumb`)", 2],
  ["## Phase 1: Recipe (Baker Mode)\nPlan the loaf.\n\n## Phase 2: Sale (Cashier Mode)\nPrice the loaf.", 2],
  ["**food-inspector**: Check the crumb.\n\n**accountant**: Check the price.\n\n**shift-lead**: Check the rota.", 3],
])("no actor of a series is dropped from %j", (text, count) => expect(namesIn(text)).toHaveLength(count));

test("a list of folders in braces is no input", () =>
  expect(inputsOf("Role 1: Baker\nSweep `shop/{front,back}` for {owner}.")).toEqual(["owner"]));

test("a plugin's agent needs no name", () => {
  const scene = { ...inPlugin(), path: "bakery/agents/taster.md" };
  expect(rulesIn("---\ndescription: Tastes bread.\n---\nReturn only the weight in grams.\n", scene)).toEqual([]);
});

test("an agent that is to write a file at a given path needs the tool", () => {
  const text = agent("baker", "tools: Read", "Write a single file to the path in your prompt. Return only its name.");
  expect(rulesIn(text, inAgent())).toEqual(["missing-tool"]);
});
