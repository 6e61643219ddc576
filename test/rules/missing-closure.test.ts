import { describe, test } from "vitest";
import { ruleTester } from "../support/rule-tester.ts";

const check = ruleTester("missing-closure");
const HEADER = "Role 2: Harbour master";
const chain = (body: string, header = HEADER) =>
  `Role 1: Surveyor\nPass on: hull grade, berth.\n\n${header}\n${body}\n`;

describe("only thinks", () => {
  const DECIDE = "Give your final decision with its reasons, and close the task.";
  test.each([
    ["Review the survey.", DECIDE],
    ["You run the marina. Weigh the risks, and share your thoughts.", DECIDE],
    ["Review the final survey. Write in plain English.", DECIDE],
    ["The master shall have regard to the survey.", DECIDE],
    ["Think about the tone of a reply to the owner.", "Write the final reply, ready to send, and close the task."],
    ["Read the draft with care.", "Deliver the final text with your corrections made, and close the task."],
    ["Изучите акт. Пишите на «вы».", "Дайте окончательное решение с обоснованием и завершите задачу."],
    ["Знакомится с актом и анализирует его.", "Дай окончательное решение с обоснованием и заверши задачу."],
  ])("%s", (body, closure) => check(chain(body, `[|${HEADER}|]`), { fixed: chain(`${body}\n${closure}`) }));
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
