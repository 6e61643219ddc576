import { describe, test } from "vitest";
import { ruleTester } from "../support/rule-tester.ts";

const check = ruleTester("missing-closure");
const HEADER = "Role 2: Harbour master";
const chain = (body: string, header = HEADER) =>
  `Role 1: Surveyor\nPass on: hull grade, berth.\n\n${header}\n${body}\n`;

describe("only thinks", () => {
  test.each([
    ["Review the survey.", "Give your final verdict on the survey, with the reasons."],
    [
      "Review the hull survey. Write in plain English.",
      "Give your final verdict on the hull survey, with the reasons.",
    ],
    ["Consider whether the boat may sail.", "Give your final answer on whether the boat may sail, with the reasons."],
    ["Think about the tone of a reply to the owner.", "Write the final reply to the owner."],
    ["Read the draft with care.", "Deliver the final draft, with your corrections made."],
    ["- Look for leaks\n- Identify frayed ropes", "- Write the final report on leaks and frayed ropes"],
    ["Подумайте, можно ли выйти в море.", "Дайте окончательный ответ, можно ли выйти в море, и обоснуйте его."],
    ["Подумай о тоне письма владельцу.", "Напиши окончательное письмо владельцу."],
  ])("%s", (body, closure) => check(chain(body, `[|${HEADER}|]`), { fixed: chain(`${body}\n${closure}`) }));

  test("delivers the text that an earlier role wrote", () => {
    const text = (header: string): string =>
      `Роль 1: Штурман\nСоставь маршрут. Передай: порты, даты.\n\n${header}\nИзучи маршрут.\n`;
    check(text("[|Роль 2: Капитан|]"), {
      fixed: `${text("Роль 2: Капитан")}Выдай окончательный маршрут со своими правками.\n`,
    });
  });
});

describe("offers no fix where the role names nothing to deliver", () => {
  test.each([
    "You run the marina. Weigh the risks, and share your thoughts.",
    "The master shall have regard to the survey.",
    "Review the findings.",
    "Read the letter.",
    "Изучите акт. Пишите на «вы».",
    "Знакомится с актом и анализирует его.",
  ])("%s", (body) => check(chain(body, `[|${HEADER}|]`)));
});

describe("delivers", () => {
  test.each([
    "Review the survey and write the letter to the owner.",
    "Review the survey. Make the call.",
    "Assess the boat on a scale of 1 to 5.",
    "Review the survey and countersign it.",
    "Review the survey.\nOutput: the signed certificate.",
    "Review the survey.\n\n---\nAt the end, give the final ruling.",
    "Review the survey.\n\n---\nThe master ends by choosing a berth and writing to the owner.",
    "Изучи акт и дай финальный ответ.",
  ])("%s", (body) => check(chain(body)));
});

test("a lone role closes nothing", () => check("Role 1: Surveyor\nReview the survey.\n"));
