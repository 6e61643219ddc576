import { describe, expect, test } from "vitest";
import { ruleTester } from "../support/rule-tester.ts";

const check = ruleTester("generic-role");
const TYPE_IT = [expect.stringMatching(/\[\|\[(Speciality|Специальность)\]\|\]/)];

describe("names no speciality", () => {
  test.each([
    "Role 1: [|Assistant|]\nDo the sums.",
    "Role 1: [|Wise expert|]\nYou know a great deal about everything.",
    "Role 1: [|AI helper|]\nYou are a cheerful assistant with a warm manner.",
    "### [|Agent 2|]\nDo the sums.",
    "Step 1: Act as an [|expert|] and do the sums.",
    "Роль 1: [|Помощник|]\nТы помогаешь с любыми задачами.",
    "Роль 1: [|Агент № 2|]\nВы могли бы сложить числа.",
  ])("%s", (marked) => check(`${marked}\n`, { offers: TYPE_IT }));
});

describe("names one", () => {
  test.each([
    "Role 1: Legal assistant\nDo the sums.",
    "Role 1: Assistant\nYou are an assistant that reviews Terraform plans.",
    "Role 1: Expert (maritime law)\nDo the sums.",
    "Role 1: Surveyor\nYou are a helpful assistant.",
    "Role 1: Surveyor\nThe owner's assistant sent the keys.",
    "Role 1: {{persona}}\nDo the sums.",
    "Роль 1: Помощник юриста\nСложи числа.",
    "Роль 1: Ассистент\nТы ассистент, который сводит сметы.",
    "Role 1: Assistant\nDu bist der Fachmann für das Mietrecht und die Verträge.",
  ])("%s", (text) => check(`${text}\n`));
});

test("offers a trade from the task, and renames the role in the settings and the text", () => {
  const chain = (name: string, who: string) =>
    `---\nroles:\n  ${name.replace(/\[\||\|\]/g, "")}: { approve: true }\n---\nRole 1: ${name}\nYou are ${who}.\nMatch each receipt to the ledger.\nPass on: total, gaps.\n\nRole 2: Treasurer\nThank the ${name.replace(/\[\||\|\]/g, "")} and close the task.\n`;
  check(chain("[|Helper|]", "a helpful AI"), { offers: [chain("Accountant", "an accountant")] });
});

test("inflects the new name in Russian", () => {
  const chain = (name: string, dative: string) =>
    `Роль 1: Кладовщик\nПередай ${dative}: товар, остаток.\n\nРоль 2: ${name}\nНайди лучшего поставщика и закрой задачу.\n`;
  check(chain("[|Помощник|]", "помощнику"), { offers: [chain("Специалист по закупкам", "специалисту по закупкам")] });
});

test("judges a lone prompt by who it says the model is", () =>
  check("You are a [|helpful assistant|].\nDo the sums.\n", { path: "review.prompt.md", severity: "info" }));

test("takes a team's own words", () => {
  check("Role 1: [|Wrangler|]\nDo the sums.\n", { config: { words: { genericRoles: ["wrangler"] } }, offers: TYPE_IT });
  check("Role 1: Copilot\nDo the sums.\n", { config: { words: { allow: ["copilot"] } } });
});
