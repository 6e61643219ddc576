import { describe, expect, test } from "vitest";
import { inRole, ruleTester } from "../support/rule-tester.ts";

const check = ruleTester("abstract-parameter");
const BOTH_FIXES = [expect.stringMatching(/\[\|\[(exact value|точное значение)\]\|\]/), expect.stringContaining("{{")];

describe("is vague", () => {
  test.each([
    "Suggest [|a few|] venues.",
    "Suggest [|a few|] venues, each under 20 minutes away.",
    "Divide what is left into [|a handful of|] lots.",
    "Answer the seller [|soon|].",
    "The crates have to arrive [|in good time|].",
    "Reply [|quickly|].",
    "Set a [|reasonable fee|].",
    "Price it at a [|healthy margin|] and round to the nearest pound.",
    "Keep the budget [|low|].",
    "Total the offers and [|keep spending down|].",
    "Keep the note [|short|].",
    "Write a [|brief reply|].",
    "Escalate if the delay is [|too long|].",
    "For [|large orders|], ask for a deposit.",
    "Drop whatever sells [|slowly|].",
    "Remove rooms that get [|too much sun|].",
    "Raise the rent [|a little|] each year.",
    "Leave [|enough room|] for the stage.",
    "Consider the [|financial side|].",
    "Keep the [|deadline|] in mind.",
    "Our budget is [|tight|].",
    "Pick [|a handful of|] offers from [the rate table].",
    "Replace ropes that show [|significant wear|].",
    "Late returns get a [|hefty|] fine.",
    "Guests with a [|large party|] go upstairs.",
    "Работы, требующие [|больших затрат|], перенести на лето.",
    "Придумай [|несколько|] заголовков.",
    "Ответь продавцу [|в ближайшее время|].",
    "Назначь [|разумную цену|].",
    "Учти [|финансовый аспект|].",
    "Если замечаний [|слишком много|], за оформление ставь ноль.",
    "При [|существенном расхождении|] вернуть акт.",
    "Подрядчиков с [|долгой отсрочкой|] не рассматривать.",
    "Те, что лежат [|уже давно|], не учитывай.",
    "Длина — [|небольшая|].",
    "Доски суши [|подольше|].",
    "На печать [|сильно|] не траться.",
  ])("%s", (marked) => check(inRole(marked), { offers: BOTH_FIXES }));
});

describe("is not vague", () => {
  test("each of many words that are defined elsewhere", () => {
    const words = ["large", "small", "cheap", "expensive", "heavy", "old"];
    const definitions = words.map((word, index) => `${index % 2 ? `"${word}"` : word} means over ${index + 2}.`);
    return check(inRole([...words.map((word) => `Flag ${word} orders.`), ...definitions].join("\n\n")));
  });

  test.each([
    "Write a short reply, 2-3 sentences.",
    "Keep it short. 80 words at most.",
    "Flag large orders (over $5,000).",
    "Large means over $5,000.\nFlag large orders.",
    "The budget is $5,000.\nKeep the budget in mind.",
    "Set a reasonable fee of {{fee}}.",
    "Answer promptly, and in any event within 3 days.",
    "Name the highest reasonable fee, in dollars.",
    "Work out a fair price.",
    "Check whether the price is too high.",
    "If several offers tie, take the first.",
    "Escalate if the refund is larger than the total.",
    "Write a clear and polite answer.",
    "Quickly scan the list.",
    "Look for payments made shortly before the audit.",
    "Keep the design brief up to date.",
    "Write a short article of about {{size}} words.",
    "Поищи платежи, сделанные незадолго до проверки.",
    "Return the old price and the new price.",
    "We opened a few years ago.",
    "Staff move house quite frequently.",
    "Group shots reproduce badly on our paper.",
    "Count households, as many people come twice.",
    "The bridge must carry the mower, which crosses a few times a year.",
    "Banks get a great many of these and read them quickly.",
    "Конкуренты кричат про низкие цены.",
    "Пиши сразу в суд: такие жалобы начальник удовлетворяет крайне редко.",
    "Sellers often ask for large advances.",
    'Delete the words "a few" and "soon".',
    "Pass on: Safe limit, Owner.",
    "Сделай несколько вариантов, а именно три.",
    "Крупная сумма — от 500 000 ₽.\nПо крупным суммам требуй залог.",
    "Не возвращай больше суммы чека.",
    "Верни стоимость испорченной части груза.",
    "Проверь, не слишком ли дорого.",
    "Заранее спасибо!",
    "На каждую пару меток дай одно правило.",
    "Если запас больше чем на 18 месяцев, откажись.",
  ])("%s", (body) => check(inRole(body)));
});

test("the words of that place are a hint in a handoff", () =>
  check("Role 1: Buyer\nPass on:\nPrice: [exact value]\nDate: [date]\n\nRole 2: Treasurer\nPay it.\n"));

describe("leaves a place for the value", () => {
  test.each([
    ["Take [|a few|] samples.", "Take [|[exact value]|] samples."],
    ["Answer [|soon|].", "Answer by [|[exact value]|]."],
    ["Offer a [|generous allowance|].", "Offer an allowance of [|[exact value]|]."],
    ["Hold any account with a [|large balance|].", "Hold any account with a balance over [|[exact value]|]."],
    ["Keep the budget [|low|].", "Keep the budget low ([|[exact value]|])."],
    ["Arrive [|well before|] the meeting.", "Arrive [|[exact value]|] before the meeting."],
    ["Offer it [|for a limited time|].", "Offer it for a limited time ([|[exact value]|])."],
    ["Позвони [|незадолго|] до встречи.", "Позвони незадолго ([|[точное значение]|]) до встречи."],
    ["Offer a discount of [|[exact value]|].", "Offer a discount of [|[exact value]|]."],
    ["Предложи скидку [|[точное значение]|].", "Предложи скидку [|[точное значение]|]."],
    ["Заложи [|разумную сумму|].", "Заложи сумму [|[точное значение]|]."],
  ])("%s", (marked, typed) => check(inRole(marked), { offers: [inRole(typed), expect.any(String)] }));
});

test("turns the phrase into a declared input that no other input has the name of", () =>
  check(inRole("The usual one is {{fee}}.\nSet a [|modest deposit|]."), {
    offers: [
      expect.any(String),
      expect.stringMatching(/^---\ninputs:\n {2}deposit:.*Set a deposit of \{\{deposit\}\}\.\n$/s),
    ],
  }));

describe("another tool's file is held to the plainest cases only", () => {
  const agent = (body: string) =>
    `---\nname: tax-auditor\ndescription: Audits returns.\n---\n${body}\nReturn a table.\n`;
  const path = ".claude/agents/tax-auditor.md";

  test("which are information, with no input to declare", () =>
    check(agent("Suggest [|a few|] fixes."), {
      path,
      severity: "info",
      offers: [agent("Suggest [|[exact value]|] fixes.")],
    }));

  test.each([
    "Ask them [|a few|] questions.",
    "Book the visit [|within the next couple of weeks|].",
    "Call the owner [|in the days ahead|].",
    "Refunds must go out [|promptly|].",
    "Draft a [|short article|] about {{topic}}.",
    "Draft a [|short, lively blog post|].",
    "The memo should be [|a few|] pages long.",
    "Do not make the memo [|too long|].",
    "Use [|a sensible number of|] samples.",
    "Find accountants [|with good reviews|].",
    "Найди бухгалтеров [|с высоким рейтингом|].",
    "Maintain [|high uptime|].",
    "Set a [|sensible timeout|].",
    "Keep latency [|low|].",
    "Keep the reply [|brief|] and polite.",
    "Задай [|несколько|] вопросов.",
    "Назначь встречу [|в течение ближайших дней|].",
    "Напиши [|короткую статью|] о налогах.",
    "Обеспечь [|высокое покрытие|].",
  ])("%s", (marked) => check(agent(marked), { path, offers: [expect.any(String)] }));

  test.each([
    "Split large files.",
    "Run the audit on several ledgers.",
    "Write a short summary.",
    "Split the memo if it is too long.",
    "Write a short article, 300 words at most.",
    "Maintain high uptime (99.9%).",
    "Use a cache for low latency.",
    "Set appropriate timeouts.",
    "Задай подходящий таймаут.",
  ])("not %s", (body) => check(agent(body), { path }));
});

test("reports a team's own vague word, and not one that it allows", () => {
  check(inRole("Order [|a pallet or so|]."), { config: { words: { vague: ["a pallet or so"] } }, offers: BOTH_FIXES });
  check(inRole("Answer soon."), { config: { words: { allow: ["soon"] } } });
});
