import { describe, test } from "vitest";
import { ruleTester } from "../support/rule-tester.ts";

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
    fixed: chain("Inspect the boat.\nPass to the next role:\n- Hull grade: [text]\n- Berth: [text]", last),
  });
});

test("makes a field of a question, and keeps a pass that says something", () =>
  check(flagged("Check whether the hull is sound.\nSend it to the next role before the tide turns."), {
    fixed: chain(
      "Check whether the hull is sound.\nSend it to the next role before the tide turns.\nPass to the next role:\n- Whether the hull is sound: [yes / no]\n- Evidence: [the facts behind it]",
    ),
  }));

test("follows вы and the layout of the file's other handoffs", () => {
  const text = (header: string, block: string) =>
    `Роль 1: Кассир\nПередайте дальше:\nВыручка: [сумма]\nДата: [дата]\n\n${header}\nРассчитайте чистую прибыль и налог.${block}\n\nРоль 3: Директор\nДайте окончательный ответ.\n`;
  check(text("[|Роль 2: Бухгалтер|]", ""), {
    fixed: text(
      "Роль 2: Бухгалтер",
      "\nПередайте следующей роли:\nЧистая прибыль: [величина с единицей]\nНалог: [величина с единицей]",
    ),
  });
});

describe("names no parts", () => {
  const block =
    "\nPass to the next role:\n- Conclusion: [one sentence]\n- Evidence: [the facts behind it]\n- Open questions: [list]";
  test.each([
    "Walk the deck. Share your thoughts with the master.",
    "Leave age, flag and owner out of it.",
    "Give extra weight to rust.",
    "Read what the owner sent.",
    "Look at:\n- the hull\n- the mast\n- the engine\nThen rest.",
    "Step 1: walk the deck\nStep 2: climb the mast",
  ])("%s", (body) => check(flagged(body), { fixed: chain(body + block) }));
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
  ])("%s says it", (body) => check(agent("surveyor", body), { path }));
});
