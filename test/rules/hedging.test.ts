import { describe, test } from "vitest";
import { inRole, ruleTester } from "../support/rule-tester.ts";

const check = ruleTester("hedging");

describe("is rewritten as a plain order", () => {
  test.each([
    ["[|Maybe|] recount the stock.", "Recount the stock."],
    ["[|Perhaps|] **recount** the stock.", "**Recount** the stock."],
    ["Recount the stock [|if possible|].", "Recount the stock."],
    ["Recount the stock ([|where feasible|]) and sign.", "Recount the stock and sign."],
    ["Recount the stock [|if you can|], then sign.", "Recount the stock, then sign."],
    ["[|If you get a chance|], recount the stock.", "Recount the stock."],
    ["[|You might want to|] recount the stock.", "Recount the stock."],
    ["[|You should probably|] not name the seller.", "Do not name the seller."],
    ["[|Try not to|] name the seller.", "Do not name the seller."],
    ["[|It may be worth|] comparing the two quarters.", "Compare the two quarters."],
    ["[|Consider|] adding a chart.", "Add a chart."],
    ["[|It may be an idea to|] think about the weather.", "Think about the weather."],
    ["[|I guess you could|] add a chart?", "Add a chart."],
    ["The lift is out, so [|you'd probably want to|] book the ramp.", "The lift is out, so book the ramp."],
    ["The auditor should [|endeavour to|] confirm the date.", "The auditor should confirm the date."],
    ["Jargon is to be avoided, [|if at all possible|].", "Jargon is to be avoided."],
    ["Count the boxes. [|You might\nwant to|] weigh them too.", "Count the boxes. Weigh them too."],
    ["Count by weight [|when feasible|] instead of by hand.", "Count by weight instead of by hand."],
    ["[|По возможности|] пересчитай остатки.", "Пересчитай остатки."],
    ["Остатки [|по мере возможности|] пересчитайте.", "Остатки пересчитайте."],
    ["Ночных смен [|по возможности|] избегай.", "Ночных смен избегай."],
    ["[|Постарайся|] найти и исправить ошибки.", "Найди и исправь ошибки."],
    ["[|Постарайтесь|] уложиться в смету.", "Уложитесь в смету."],
    ["[|Возможно, стоит|] решить, нужно ли звонить.", "Реши, нужно ли звонить."],
    ["Сверьте акты. [|Было бы неплохо|] позвонить в банк.", "Сверьте акты. Позвоните в банк."],
    ["Имена, [|наверное, лучше|] не называть.", "Имена не называй."],
    ["Счета, которые просрочены, [|пожалуй, стоит|] выделить.", "Счета, которые просрочены, выдели."],
    ["Чеки, [|пожалуй, тоже не мешало бы|] сверить.", "Чеки сверь."],
    ["[|Вы могли бы, если не трудно|], округлить итог.", "Округлите итог."],
  ])("%s", (marked, fixed) => check(inRole(marked), { fixed: inRole(fixed) }));
});

describe("is reported with no fix where no rewrite is sure", () => {
  test.each([
    "Say which lease is better, though [|it depends|].",
    "Name the cheaper lease, but [|that depends|] on the term.",
    "Add a chart, [|or not|].",
    "Compare the leases, but [|you don't have to decide|].",
    "[|Do your best to|] add a chart, but it's not a must.",
    "The reviewer [|may wish to|] consult the rota.",
    "[|I'd be tempted to|] drop the appendix.",
    "[|Ideally|] a table.",
    "The mail rules [|might be worth a glance|].",
    "[|It might be worth|] diffing the exports.",
    "[|Может|], заодно посчитаешь доставку.",
    "Склад, [|наверно, можно|] и не закрывать.",
    "[|Я бы на твоём месте|] убрал таблицу.",
  ])("%s", (marked) => check(inRole(marked)));
});

describe("is no hedge", () => {
  test.each([
    'Never write "maybe" in the verdict.',
    "Do not say maybe or perhaps.",
    "Answer yes, no or maybe.",
    "Receipts may be missing.",
    "You may use the calculator.",
    "You might see duplicates.",
    "If the sum exceeds 500, escalate.",
    "List every possible cause.",
    "If possible duplicates remain, merge them.",
    "Sellers often try to hide fees.",
    "Do not try to contact the seller.",
    "Try to reproduce the fault.",
    "Try to parse the date. If that fails, leave it empty.",
    "Fix any test that depends on the clock.",
    "Replace a method that you find wrong or not best practice.",
    "Flag anything you could not confirm.",
    "Consider the delivery cost of each offer.",
    "You list the options, and you don't decide.",
    "Maybe change had no effect.",
    "Let the buyer optionally add a note.",
    "Run `maybe-check --if possible`.",
    "Это невозможно проверить.",
    "Не пиши «возможно» и «наверное».",
    "Курс может измениться.",
    "Не отключай сверку — может остановить выплаты.",
    "Дома мы могли бы сыграть два спектакля.",
    "Можешь пользоваться калькулятором.",
    "Перечисли возможные причины.",
    "Укажи имя партнёра (опционально).",
  ])("%s", (body) => check(inRole(body)));

  test("in a language that we do not support", () =>
    check(inRole("Prüfe die Summen, maybe mit dem Rechner und der Liste.")));
});

describe("in a list", () => {
  const path = ".claude/agents/tax-auditor.md";
  const agent = (body: string) => `---\nname: tax-auditor\ndescription: Audits returns.\n---\n${body}\n`;

  test.each([
    "## Main review areas\n\nA) Receipts\n- Originals: on paper [|when possible|].",
    "## Document handling\n- Originals on paper [|when possible|].",
    "**Before signing**\n- Originals on paper [|when possible|].",
    "## Разбор писем\n- Оригиналы [|по возможности|] на бумаге.",
  ])("is the author's under a topic: %s", (body) =>
    check(agent(body), { path, fixed: agent(body.replace(/ \[\|.*\|\]/, "")) }),
  );

  test.each([
    "Customer reviews:\n- Delivery on Sundays when possible.",
    "Chat history:\n- Delivery on Sundays when possible.",
    "Before:\n- Deliver on Sundays when possible.",
    "История переписки:\n- Доставка по возможности в субботу.",
  ])("is somebody else's under pasted material: %s", (body) => check(agent(body), { path }));
});

test("reports a team's own hedge, and not one that it allows", () => {
  check(inRole("Recount the stock [|as and when|]."), {
    config: { words: { hedges: ["as and when"] } },
    fixed: inRole("Recount the stock."),
  });
  check(inRole("Recount the stock if possible."), { config: { words: { allow: ["if possible"] } } });
});
