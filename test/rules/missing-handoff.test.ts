import { describe, expect, test } from "vitest";
import { analyse } from "../../server/src/lint/analyse.ts";
import { proposeFields } from "../../server/src/rules/support/propose-fields.ts";
import { ruleTester, stage } from "../support/rule-tester.ts";

const check = ruleTester("missing-handoff");
const LAST = "\n\nRole 2: Harbour master\nGive the final ruling.\n";
const chain = (body: string, last = LAST) => `Role 1: Surveyor\n${body}${last}`;
const flagged = (body: string, last = LAST) => `[|Role 1: Surveyor|]\n${body}${last}`;

test("proposes what the role is told to work out, in place of an empty pass", () =>
  check(flagged("Estimate the repair cost and the downtime.\nPass your findings to the next role."), {
    fixed: chain(
      "Estimate the repair cost and the downtime.\nPass to the next role:\n- Repair cost: [figure and unit]\n- Downtime: [figure and unit]",
    ),
  }));

test("proposes what a later role takes from it", () => {
  const last =
    "\n\nRole 2: Harbour master\nTake the hull grade and the berth from Role 1, and give the final ruling.\n";
  check(flagged("Inspect the boat.", last), {
    fixed: chain("Inspect the boat.\nPass to the next role: hull grade, berth.", last),
  });
});

test("makes a field of a question, and keeps a pass that says something", () =>
  check(flagged("Check whether the hull is sound.\nSend it to the next role before the tide turns."), {
    fixed: chain(
      "Check whether the hull is sound.\nSend it to the next role before the tide turns.\nPass to the next role:\n- Whether the hull is sound: [yes / no] — [why]",
    ),
  }));

test("follows вы and the layout of the file's other handoffs", () => {
  const text = (header: string, block: string) =>
    `Роль 1: Кассир\nПередайте дальше:\nВыручка: [сумма]\nДата: [дата]\n\n${header}\nРассчитайте чистую прибыль и налог.${block}\n\nРоль 3: Директор\nДайте окончательный ответ.\n`;
  check(text("[|Роль 2: Бухгалтер|]", ""), {
    fixed: text(
      "Роль 2: Бухгалтер",
      "\nПередайте дальше:\nЧистая прибыль: [величина с единицей]\nНалог: [величина с единицей]",
    ),
  });
});

describe("names what the role makes", () => {
  test.each([
    ["Draft a detailed repair plan and a parts order.", "\nPass to the next role: repair plan, parts order."],
    ["Find each leak in the hull.", "\nPass to the next role:\n- Leaks"],
    ["Identify the cause of the leak.", "\nPass to the next role:\n- Cause of the leak"],
    ["Work out what failed.", "\nPass to the next role:\n- What failed: [text]"],
    ["- Hull damage\n- Engine hours", "\n\nPass to the next role: hull damage, engine hours."],
    ["**Tools**: a torch\n- Rust\n- Rot", "\n\n**Output**: rust, rot."],
    [
      "Review the boat for:\n1. **Wear and tear** — is it even?\n2. **Rigging** — is it taut?",
      "\n\nPass to the next role:\n- Wear and tear\n- Rigging",
    ],
    ["Составь владельцу краткую смету.", "\nПередай следующей роли:\n- Краткая смета"],
    ["Составляет меню и описывает закупки.", "\nПередай следующей роли: меню, закупки."],
  ])("%s", (body, added) => check(flagged(body), { fixed: chain(body + added) }));
});

test("falls back on the title of the role's step", () => {
  const { chain: read } = analyse(...stage(chain("Walk the deck."))).reading;
  const namesFor = (step: string): string[] =>
    read.roles.slice(0, 1).flatMap((role) => proposeFields(read, { ...role, step }).map(({ name }) => name));
  expect(["Draft Repair Estimate", "Salvage Plan", "Review the plan", "Research"].map(namesFor)).toEqual([
    ["repair estimate"],
    ["salvage plan"],
    [],
    [],
  ]);
});

describe("follows another role's handoff", () => {
  test.each([
    ["**Output:** owner, flag.", "**Output:** leaks, cracks."],
    [
      "Hand over:\n1. **Owner**: <name>\n2. **Flag**: <country>",
      "Hand over:\n1. **Leaks**: <text>\n2. **Cracks**: <text>",
    ],
    ["Pass to Role 2:\n* Owner\n* Flag", "Pass to the next role:\n* Leaks\n* Cracks"],
  ])("%s", (theirs, ours) => {
    const text = (header: string, added: string): string =>
      `Role 1: Registrar\n${theirs}\n\n${header}\nFind the leaks and the cracks.${added}\n\nRole 3: Harbour master\nGive the final ruling.\n`;
    check(text("[|Role 2: Surveyor|]", ""), { fixed: text("Role 2: Surveyor", `\n${ours}`) });
  });
});

describe("offers no fix where the file does not say what the role makes", () => {
  test.each([
    "Walk the deck. Share your thoughts with the master.",
    "Leave age, flag and owner out of it.",
    "Give extra weight to rust.",
    "Read what the owner sent.",
    "Look at:\n- the hull\n- the mast\n- the engine\nThen rest.",
    "Step 1: walk the deck\nStep 2: climb the mast",
    "Find the planks that have rot.",
    "If the owner agrees, draft a repair plan.",
    "Do not draft a repair plan. Walk the deck.",
    "- Friendly\n- Careful",
    "- Check spelling\n- Avoid jargon",
    "Tools:\n- Torch\n- Hammer",
  ])("%s", (body) => check(flagged(body)));
});

describe("is satisfied by", () => {
  test.each([
    ["named fields", "Pass on: hull grade, berth."],
    ["one artefact", "Output only the certificate text."],
    ["a role that is still empty", ""],
    ["a language that we do not support", "Prüfe das Boot und gib die Ergebnisse an den Hafenmeister weiter."],
  ])("%s", (_, body) => check(chain(body)));
});

describe("in a subagent", () => {
  const path = ".claude/agents/surveyor.md";
  const agent = (name: string, body: string) => `---\nname: ${name}\ndescription: Surveys boats.\n---\n${body}\n`;

  test("asks what it returns", () =>
    check(agent("[|surveyor|]", "Estimate the repair cost and the downtime."), {
      path,
      severity: "info",
      fixed: agent(
        "surveyor",
        "Estimate the repair cost and the downtime.\nThe result must contain:\n- Repair cost: figure and unit\n- Downtime: figure and unit",
      ),
    }));

  test.each([
    "Return the boats that leak.",
    "## Output format\nA table.",
    "Каждое замечание содержит: что, где, почему.",
    "Return your findings as a table.",
    "Return your findings with the hull number.",
    "Return your findings.\n- Hull\n- Mast",
    "## Output\nReturn your findings. Include the hull number.",
    "## Output\nReturn your findings.\n### Hull\n### Mast",
    "Верни результаты в виде таблицы.",
  ])("%s says it", (body) => check(agent("surveyor", body), { path }));

  test.each([
    "Walk the deck. Return your findings to the caller.",
    "Walk the deck.\n## Output rules\nReturn the results in your reply. Do not write files.",
    "## Response approach\n1. Walk the deck\n2. Climb the mast",
    "Обойди палубу. Верни результаты оркестратору.",
  ])("%s does not", (body) => check(agent("[|surveyor|]", body), { path }));
});

describe("in a VS Code agent with a handoff that a person sends", () => {
  const path = ".github/agents/surveyor.agent.md";
  const agent = (name: string, prompt: string) =>
    `---\nname: ${name}\nhandoffs:\n  - label: Next\n    agent: agent\n    prompt: ${prompt}\n---\nWalk the deck.\n`;

  test.each(["Mend the issues listed above.", "Исправь найденные замечания."])("%s rests on its result", (prompt) =>
    check(agent("[|surveyor|]", prompt), { path }),
  );

  test("a fresh request does not", () => check(agent("surveyor", "Paint the hull."), { path }));
});

describe("in a crew", () => {
  const scene = {
    path: "config/tasks.yaml",
    neighbours: { "config/agents.yaml": "surveyor:\n  role: Boat surveyor\n  goal: Survey\n  backstory: Old hand\n" },
  };
  const task = (name: string, description: string, output: string) =>
    `${name}:\n  description: ${description}\n  expected_output: ${output}\n  agent: surveyor\n`;
  const tasks = (name: string, output: string, description = "Walk the deck.") =>
    task(name, description, output) + task("quote", "Write the final quote.", "The quote.");

  test.each(["A full collection of early survey findings.", "A clear, thorough report.", "Полный набор результатов."])(
    "%s names no parts",
    (output) => check(tasks("[|survey|]", output), scene),
  );

  test("nor does a description that asks for as little", () =>
    check(tasks("[|survey|]", "A report.", "Walk the deck and provide a thorough analysis."), scene));

  test.each(["A set of hull photographs.", "A file containing the migration script.", "A report with cost and dates."])(
    "%s will do",
    (output) => check(tasks("survey", output), scene),
  );
});

describe("the new handoff replaces words that only pass things on", () => {
  const [task, taskRu] = ["Estimate the price and the duration.", "Рассчитай цену и срок."];
  const chain = (body: string, mark = ["", ""]) =>
    /[а-я]/.test(body)
      ? `## ${mark[0]}Роль 1: Сметчик${mark[1]}\n${body}\n\n## Роль 2: Прораб\nНапиши итоговый ответ.\n`
      : `## ${mark[0]}Role 1: Cost estimator${mark[1]}\n${body}\n\n## Role 2: Site manager\nWrite the final quote.\n`;
  const leaves = (body: string, left: string) => {
    const handoff = /[а-я]/.test(body)
      ? "Передай следующей роли:\n- Цена: [величина с единицей]\n- Срок: [величина с единицей]"
      : "Pass to the next role:\n- Price: [figure and unit]\n- Duration: [figure and unit]";
    check(chain(body, ["[|", "|]"]), { fixed: chain(`${left}\n${handoff}`) });
  };

  test.each([
    [`${task}\nPass your findings on.`, task],
    [`${task} Report your findings.`, task],
    [`${task}\n**Then hand everything over to the Site manager.**`, task],
    [`${task}\nWhen you are done, pass it on\nto the next role.`, task],
    [`${task}\nPass it on.\nRound both up.`, `${task}\nRound both up.`],
    ["Estimate the price and the duration, then pass them on.", task],
    [`${taskRu}\nПередай выводы дальше.`, taskRu],
    [`${taskRu} Результат передай прорабу.`, taskRu],
    ["Рассчитай цену и срок и передай их следующей роли.", taskRu],
  ])("%j", leaves);

  test.each([
    `${task}\nIf the job is over $500, pass it on.`,
    `${task}\nDo not pass your notes on.`,
    `${task}\nSend it to the surveyor.`,
    `${taskRu}\nОтправь всё заказчику.`,
  ])("but not %j", (body) => leaves(body, body));
});
