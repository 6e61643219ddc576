import { describe, expect, test } from "vitest";
import { referencesAt } from "../../server/src/features/references.ts";
import { renameAt } from "../../server/src/features/rename.ts";
import { applyEdits } from "../../server/src/lint/fixes.ts";
import { atCursor } from "../support/cursor.ts";
import { CLEAN } from "../support/prompts.ts";

const CHAIN = `---
inputs:
  address: { untrusted: true }
keep: [address, Freight dispatcher.Distance]
roles:
  Freight dispatcher: { approve: true } # checks the van
  Fleet cost accountant: { returns_to: "Freight dispatcher" }
---
${CLEAN}`;

function rename(marked: string, name: string) {
  const { analysis, start, text } = atCursor(marked);
  const result = renameAt(analysis, start, name);
  return Array.isArray(result) ? applyEdits(text, result) : result;
}

test.each([
  ["Freight dispatcher", "Диспетчер парка"],
  ["Distance", "Total miles"],
  ["address", "destination"],
])("renames %s everywhere, from any mention", (old, name) => {
  for (const { index } of CHAIN.matchAll(new RegExp(old, "g"))) {
    expect(rename(`${CHAIN.slice(0, index + 1)}‸${CHAIN.slice(index + 1)}`, name)).toBe(CHAIN.replaceAll(old, name));
  }
});

test("puts a name in quotes where YAML needs them", () => {
  const renamed = rename(CHAIN.replace("1: Fr", "1: Fr‸"), "Dispatcher, night shift");
  expect(renamed).toContain('keep: [address, "Dispatcher, night shift.Distance"]');
  expect(atCursor(renamed).analysis.faults.filter(({ severity }) => severity === "error")).toEqual([]);
});

test("leaves a role's number as it is", () => {
  const text = CLEAN.replace("Price", "Take the result of Role 1. Price");
  expect(rename(text.replace("1: Fr", "1: Fr‸"), "Van planner")).toBe(
    text.replace("Freight dispatcher", "Van planner"),
  );
});

test("renames a role in every case of its Russian name", () => {
  const text = (first: string, dative: string, genitive: string) => `## Роль 1: Диспетчер грузоперевозок
Выбери фургон. Передай ${dative}:
Фургон: [номер]

## Роль 2: ${first}
Рассчитай цену рейса. Без подписи ${genitive} счёт не действует.
`;
  expect(rename(text("Бух‸галтер", "бухгалтеру", "бухгалтера"), "Старший экономист")).toBe(
    text("Старший экономист", "старшему экономисту", "старшего экономиста"),
  );
});

test("renames a role in English prose, with its article", () => {
  const text = (name: string, mention: string) =>
    CLEAN.replace("Freight dispatcher", name).replace("Price", `Trust ${mention}. Price`);
  expect(rename(text("Freight‸ dispatcher", "a freight dispatcher"), "Operations planner")).toBe(
    text("Operations planner", "an operations planner"),
  );
});

test("renames an input that is written in brackets", () => {
  const text = CLEAN.replace("Plan the delivery for {{address}}.", "Address: [paste the address]");
  expect(rename(text.replace("Add", "Add‸"), "Destination")).toBe(text.replace("Address", "Destination"));
});

test.each(["", "Van", "address", "a}}b", "a\nb"])("refuses to call a field %j", (name) => {
  expect(rename(CHAIN.replace("{{Dis", "{{Dis‸"), name)).toEqual({ refusal: expect.stringContaining(name) });
});

/** Each edit in its place: `⟦sure⟧`, or `⟦doubt? text⟧`. */
function preview(marked: string, name: string) {
  const { analysis, start, text } = atCursor(marked);
  const edits = renameAt(analysis, start, name);
  if (!Array.isArray(edits)) throw new Error(edits?.refusal);
  return applyEdits(
    text,
    edits.map(({ span, text, doubt }) => ({ span, text: `⟦${doubt ? `${doubt}? ` : ""}${text}⟧` })),
  );
}

const claim = (own: string, later: string) => `## Role 1: Claims analyst
${own}
Pass to the next role:
Refund: [amount]
Refund reason: [text]

## Role 2: Editor
${later}
Pass to the next role:
Total: [amount]

## Role 3: Head of support
Pay exactly {{Refund}}.
`;
const deal = (later: string) => `## Роль 1: Аналитик
Передай следующей роли:
Цена: [сумма]
Срок: [дата]

## Роль 2: Юрист по договорам
${later}
Напиши итоговый ответ.
`;
const on = (text: string, name: string) => text.replace(new RegExp(`(^|: )(?=${name}(:|$))`, "m"), "$1‸");

describe("a name that would capture a reference is refused", () => {
  const text = claim("Check it.", "Check it.");

  test.each([
    ["Refund", "Total"],
    ["Total", "refund"],
    ["Editor", "Claims Analyst"],
    ["Editor", "Refund"],
    ["Refund", "Editor.Total"],
  ])("%s to %s", (old, name) => {
    expect(rename(on(text, old), name)).toEqual({ refusal: expect.stringContaining("is taken") });
  });

  test("an input's, where `receives` would take the role first", () => {
    const settings = "---\nroles:\n  Head of support: { receives: [order] }\n---\n";
    expect(rename(on(settings + text.replace("Check it", "Check {{order}}"), "Editor"), "Order")).toEqual({
      refusal: expect.stringContaining("on line 3"),
    });
  });

  test("one that makes an input look like a slip for it", () => {
    expect(rename(on(claim("Check it.", "Add {{payoutt}}."), "Refund"), "Payout")).toEqual({
      refusal: expect.stringContaining('"payoutt" on line 8'),
    });
  });
});

test.each([
  ["Work out the Refund.", "Work out the ⟦Payout⟧."],
  ["Refund must not exceed the order.", "⟦Payout⟧ must not exceed the order."],
  ["Read the Refund Policy.", "Read the ⟦mention? Payout⟧ Policy."],
  ["Keep the refund fair.", "Keep the ⟦mention? payout⟧ fair."],
  ["Refund the customer once.", "Refund the customer once."],
  ["Give the Refund reason.", "Give the Refund reason."],
  ["> I want a refund now.", "> I want a refund now."],
])("a field in its own role: %s", (line, expected) => {
  expect(preview(on(claim(line, "Check it."), "Refund"), "Payout")).toContain(`\n${expected}\n`);
});

test.each([
  ["Refund", "Payout", "Refund: {{Refund}}", "⟦Payout⟧: {{⟦Payout⟧}}"],
  ["Refund", "Payout", "Take the refund from Role 1.", "Take the ⟦payout⟧ from Role 1."],
  ["Refund", "payout", "Check `refund` and the Refund.", "Check `⟦payout⟧` and the ⟦Payout⟧."],
  ["Refund", "Amount due", "Is the Refund's size fair?", "Is the ⟦Amount due⟧'s size fair?"],
  ["Refund", "Payout", 'Answer "Refund" or "Reject".', 'Answer "⟦mention? Payout⟧" or "Reject".'],
  ["Claims analyst", "Auditor", "Check the Claims analyst's figures.", "Check the ⟦Auditor⟧'s figures."],
  ["Claims analyst", "Auditor", "Ask the analyst.", "Ask the ⟦mention? auditor⟧."],
  ["Claims analyst", "Risk analyst", "Ask the analyst.", "Ask the analyst."],
  ["Editor", "Auditor", "Then open the file in the editor.", "Then open the file in the ⟦mention? auditor⟧."],
  ["Editor", "Auditor", "Close the editor window.", "Close the ⟦mention? auditor⟧ window."],
  ["Editor", "Auditor", "Write to the Chief Editor.", "Write to the Chief ⟦mention? Auditor⟧."],
  ["Editor", "Auditor", "Keep the editor's notes.", "Keep the ⟦auditor⟧'s notes."],
])("%s to %s: %s", (old, name, line, expected) => {
  const text = claim("Check it.", "@");
  expect(preview(on(text, old).replace("@", line), name)).toContain(`\n${expected}\n`);
});

test("a hint follows the field that it names, and a choice does not", () => {
  const withHint = (hint: string) =>
    preview(on(claim("Check it.", "Check it.").replace("Total: [amount]", `Total: ${hint}`), "Refund"), "Payout");
  expect(withHint("[Refund plus shipping]")).toContain("Total: [⟦Payout⟧ plus shipping]");
  expect(withHint("[Refund / Voucher]")).toContain("Total: [⟦mention? Payout⟧ / Voucher]");
});

test("a later field of the same name follows where it carries the value on, and is asked about where it may not", () => {
  const twice = (order: string) => on(claim("Check it.", order).replace("Total:", "Refund:"), "Refund");
  expect(preview(twice("Check {{Refund}}."), "Payout").match(/⟦Payout⟧/g)).toHaveLength(4);
  expect(preview(twice("Check it."), "Payout")).toMatch(
    /⟦namesake\? Payout⟧: \[amount\].*\{\{⟦namesake\? Payout⟧\}\}/s,
  );
});

test.each([
  ["Цена", "Итоговый платёж", "Возьми Цену.", "Возьми ⟦Итоговый платёж⟧."],
  ["Цена", "Остаток", "Не спорь о Цене.", "Не спорь ⟦об Остатке⟧."],
  ["Срок", "Дата поставки", "Возьми Срок и поле «Срок».", "Возьми ⟦Дату поставки⟧ и поле «⟦Дата поставки⟧»."],
  ["Цена", "Риски", "Начни с Цены.", "Начни с ⟦form? Рисков⟧."],
  ["Цена", "Тариф", "Проверь итоговую Цену.", "Проверь итоговую ⟦form? Тариф⟧."],
  ["Цена", "Тариф", "Сравни цену с рынком.", "Сравни ⟦mention? тариф⟧ с рынком."],
  ["Цена", "Price", "Возьми Цену.", "Возьми ⟦Price⟧."],
  ["Аналитик", "Продавец", "Уточни всё у аналитика.", "Уточни всё у ⟦продавца⟧."],
  ["Аналитик", "Судья", "Уточни всё у аналитика.", "Уточни всё у ⟦судьи⟧."],
  ["Аналитик", "Судья", "Спроси аналитика.", "Спроси ⟦судью⟧."],
  ["Аналитик", "Старшая медсестра", "Сверься с аналитиком.", "Сверься ⟦со старшей медсестрой⟧."],
  ["Аналитик", "Медсестра", "Аналитик всё проверил.", "⟦form? Медсестра⟧ всё проверил."],
  ["Аналитик", "Судья", "Напиши старшему аналитику.", "Напиши старшему ⟦mention? судье⟧."],
  ["Аналитик", "Судья", "Напиши аналитику поставщика.", "Напиши ⟦mention? судье⟧ поставщика."],
  ["Аналитик", "Судья", "Подготовь аналитику.", "Подготовь ⟦mention? судье⟧."],
  ["Аналитик", "Судья", "Аналитика показывает рост.", "⟦mention? Судьи⟧ показывает рост."],
  ["Аналитик", "Судья", "Передай аналитику всё.", "Передай ⟦судье⟧ всё."],
  ["Аналитик", "Казначей", "Обратись к аналитику.", "Обратись к ⟦казначею⟧."],
  ["Срок", "Дата", "Укажи Срок поставки.", "Укажи ⟦mention? Дату⟧ поставки."],
  ["Срок", "Период", "Следуй Политике Срока.", "Следуй Политике ⟦mention? Периода⟧."],
  ["Цена", "Сумма", "Назови Цену клиенту.", "Назови ⟦Сумму⟧ клиенту."],
  ["Цена", "Сумма", "Проверь Цену аналитика.", "Проверь ⟦Сумму⟧ аналитика."],
  ["Цена", "Сумма", "Если Цена выросла, а Цена должна падать.", "Если ⟦Сумма⟧ выросла, а ⟦Сумма⟧ должна падать."],
  ["Юрист по договорам", "Истец", "Ответь юристу.", "Ответь ⟦mention? истцу⟧."],
  ["Юрист по договорам", "Судья", "Верни его юристу по договорам.", "Верни его ⟦судье⟧."],
])("%s to %s: %s", (old, name, line, expected) => {
  expect(preview(on(deal("@"), old).replace("@", line), name)).toContain(`\n${expected}\n`);
});

test.each([
  ["Владелец кафе", "владельца кафе"],
  ["Старшая медсестра", "старшей медсестры"],
  ["Мировой судья", "мирового судьи"],
])("a header that needs the genitive gets it: %s", (name, form) => {
  const text = (who: string) =>
    `Шаг 1. Выступи в роли ${who}.\nОцени заказ.\n\nШаг 2. Выступи в роли юриста.\nНапиши ответ.\n`;
  expect(rename(text("анали‸тика"), name)).toBe(text(form));
});

test("a field that is declared inside a Russian sentence keeps that sentence's case", () => {
  const text = (declared: string, slot: string) =>
    `## Роль 1: Сметчик\nПередай следующей роли цену и ${declared}.\n\n## Роль 2: Юрист\nВозьми {{цена}} и {{${slot}}}.\n`;
  expect(rename(text("ср‸ок", "срок"), "дата поставки")).toBe(text("дату поставки", "дата поставки"));
});

test("a field that is a tag keeps its closing tag", () => {
  const text =
    "## Role 1: Auditor\nPass on:\n<refund>amount</refund>\n<why>text</why>\n\n## Role 2: Lawyer\nPay {{refund}}.\n";
  expect(rename(text.replace("<ref", "<ref‸"), "payout")).toBe(text.replaceAll("refund", "payout"));
});

test("references are the places that a rename is sure of", () => {
  const { analysis, start } = atCursor(
    on(claim("Work out the Refund by the Refund Policy.", "Refund: {{Refund}}"), "Refund"),
  );
  const sure = renameAt(analysis, start, "Payout").filter(({ doubt }) => !doubt);
  expect(referencesAt(analysis, start, true)).toEqual(sure.map(({ span }) => span));
  expect(sure).toHaveLength(5);
});
