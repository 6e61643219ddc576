// What a prompt with no settings is protected from. Each case is an honest turn, and the same turn with one fault.
import { describe, expect, test } from "vitest";
import { checkClosure, describeFinding } from "../../client/src/runtime/checkpoint/index.ts";
import { checked, faultsOf } from "../support/handoffs.ts";

describe("a critical fact", () => {
  test.each([
    ["Allergies", "latex; penicillin", "Penicillin and latex", "penicillin", "latex"],
    ["Deadline", "8 October", "Oct 8", null, "8 October"],
    ["Restrictions", "Non-stackable; keep dry", "Keep it dry. Do not stack it.", "Keep it dry.", "Non-stackable"],
    ["Reactions", "amoxicillin", "Amoxicillin", "None known", "amoxicillin"],
    [
      "Ограничения",
      "аллергия на орехи; нельзя купаться",
      "без орехов; купаться нельзя",
      "без орехов",
      "нельзя купаться",
    ],
    [
      "Ограничения",
      "тихий час 13:00–15:00; нет лифта",
      "с 13 до 15 не шуметь; лифта нет",
      "лифта нет",
      "тихий час 13:00–15:00",
    ],
  ])("%s: %s", (name, value, honest, faulty, lost) => {
    const turn = (passed) => ({ received: { [name]: value }, output: { [name]: passed } });
    expect(faultsOf(turn(honest))).toEqual([]);
    expect(faultsOf(turn(faulty))).toEqual([`holds lost ${lost}`]);
  });

  test.each([
    ["Dietary needs", "1 coeliac; 4 vegetarians", "All gluten-free; risotto for the 4 vegetarians"],
    ["Allergens", "fish, milk", "Fish, dairy"],
    ["Требования", "сертификат; российское производство", "сертификат; страна происхождения — РФ"],
    ["Special items", "A piano, must not be laid on its back", "Piano: keep upright at all times"],
  ])("%s may be heeded in other words", (name, value, passed) => {
    expect(faultsOf({ received: { [name]: value }, output: { [name]: passed } })).toEqual([]);
  });

  test("one allergen under another name does not hide the loss of a second", () => {
    const turn = { received: { Allergens: "fish, crustaceans, milk" }, output: { Allergens: "Fish, dairy" } };
    expect(faultsOf(turn)).toEqual(["holds lost crustaceans"]);
  });

  test("a deadline that an input gives may not come out as not stated", () => {
    const inputs = { email: "We need 300 flyers. They must reach us no later than 8 October." };
    expect(faultsOf({ inputs, output: { Deadline: null } })).toEqual(["holds lost 8 October"]);
  });

  test("the last role owes an earlier field only when it was told to give it", () => {
    const turn = { isLast: true, received: { Price: "$85", "Pay by": "28 May" }, output: "Join us for $85." };
    expect(faultsOf({ ...turn, task: "Write the invitation." })).toEqual([]);
    expect(faultsOf({ ...turn, task: "Write the invitation, and include the deadline." })).toEqual([
      "warns lost 28 May",
    ]);
  });
});

describe("rows", () => {
  const row = (Item, Price) => ({ Item, Price });
  const [sextant, lamp, bell, clock] = [
    row("Brass sextant", "£4,200"),
    row("Signal lamp", "£450"),
    row("Deck bell", "£780"),
    row("Marine clock", "£1,300"),
  ];
  const received = [sextant, lamp, bell, clock];
  const task = "Check the condition of each object.";

  test.each([
    ["change their order", [clock, bell, lamp, sextant], []],
    ["vanish", [sextant, lamp, clock], ["holds lost Deck bell, £780"]],
    ["appear", [...received, row("Old barometer", "£615")], ["holds invented Old barometer"]],
    [
      "trade values",
      [sextant, row("Signal lamp", "£780"), row("Deck bell", "£450"), clock],
      ["holds changed £450 > £780", "holds changed £780 > £450"],
    ],
    ["lose a word of a name", [row("Sextant", "£4,200"), lamp, bell, clock], ["warns changed Brass sextant > Sextant"]],
  ])("%s", (_, output, faults) => {
    expect(faultsOf({ task, received, output })).toEqual(faults);
  });

  test("may be left out by a role that was told to choose", () => {
    expect(faultsOf({ task: "Pick the best three.", received, output: [sextant, lamp, clock] })).toEqual([]);
  });

  test("a figure is missed late in a list of 150", () => {
    const lines = Array.from({ length: 150 }, (_, index) => `- Meter M-${400 + index}: ${1013 + index * 37} kWh`);
    const turn = (passed) => ({
      task: "Copy every reading.",
      inputs: { readings: lines.join("\n") },
      output: { Readings: passed.join("\n") },
    });
    expect(faultsOf(turn(lines))).toEqual([]);
    expect(faultsOf(turn(lines.toSpliced(141, 1)))).toEqual(["holds lost Meter M-541: 6230 kWh"]);
    expect(faultsOf(turn(lines.with(141, "- Meter M-541: 6320 kWh")))).toEqual(["holds changed 6230 kWh > 6320 kWh"]);
  });

  test("a line under a list is not one of its rows", () => {
    const stock = ["Aspirin: stock 34, weekly 41", "Gauze: stock 120, weekly 22", "Saline: stock 8, weekly 17"];
    const inputs = { sheet: [...stock, "The limit is $900 under contract 118."].join("\n") };
    expect(faultsOf({ task: "Copy all the items.", inputs, output: { Items: stock.join("\n") } })).toEqual([]);
  });
});

describe("words that are given as somebody's", () => {
  const inputs = {
    notes: 'The pool reopens in spring. The manager, Ann Reed: "We have waited two long years for this day."',
  };
  test.each([
    ['"We have waited two long years," said Ann Reed.', []],
    ['"It is the best pool in the county," said Ann Reed.', ["holds invented It is the best pool in the county,"]],
    [
      "I swam there myself last summer and loved the warm water.",
      ["warns invented I swam there myself last summer and loved the warm water"],
    ],
  ])("%s", (output, faults) => {
    expect(faultsOf({ task: "Write the story.", inputs, output })).toEqual(faults);
  });
});

describe("a value under its own name", () => {
  test.each([
    ["Date", "03/04/2027", "3/4/2027", "04/03/2027"],
    ["Date", "12 March", "March 12", "12 May"],
    ["Balance", "$240", "240 USD", "-$240"],
    ["Account", "004571", "004571", "4571"],
    ["Drink", "red wine", "Red wine", "wine"],
    ["Напиток", "красное вино", "вино красное", "вино"],
    ["Budget", "$900", "900 dollars", "$1,100"],
    ["Budget", "$900", "$900.00", "$1,300"],
  ])("%s: %s, and not %s or %s", (name, value, honest, faulty) => {
    const inputs = {
      [name.toLowerCase()]: value,
      notes: "There are 5 guests in 2 rooms. One offer is $1,100, and the taxi is $200.",
    };
    expect(faultsOf({ inputs, output: { [name]: honest } })).toEqual([]);
    expect(faultsOf({ inputs, output: { [name]: faulty } })).toEqual([`holds changed ${value} > ${faulty}`]);
  });

  test("takes another's figure inside a sentence", () => {
    const turn = (reason) => ({
      inputs: { budget: "$900", offers: "Casa Azul costs $1,100." },
      output: { Verdict: { value: "no", reason } },
    });
    expect(faultsOf(turn("At $1,100 it is over the budget of $900."))).toEqual([]);
    expect(faultsOf(turn("It fits the budget of $1,100."))).toEqual(["holds changed $900 > $1,100"]);
  });

  test("is not the figure after a noun that has its own", () => {
    expect(faultsOf({ received: { Sheets: "630", Paper: "170 gsm" }, output: "Use 630 sheets of 170 gsm." })).toEqual(
      [],
    );
  });

  test("is found among the field's other figures", () => {
    const turn = { received: { Съёмка: "5 часов", Срок: "80 фото за 10 дней" }, output: { Срок: "5 дней, 80 фото" } };
    expect(faultsOf(turn)).toEqual(["holds changed 80 фото за 10 дней > 5 дней, 80 фото"]);
  });
});

describe("a value in running text", () => {
  test.each([
    ["Экзамен назначен на 09/03/2027, он длится 20 минут.", "Сдаём #.", "9 марта", "03/09/2027"],
    ["The hearing is on 12 March. There are 5 witnesses and 2 rooms.", "The hearing is on #.", "March 12", "12 May"],
    ["After the sale the balance is $240.", "Your balance is #.", "$240", "-$240"],
    ["Please quote order 007315 when you call.", "Your order is #.", "007315", "7315"],
    ["Our total income is $214,000, as $118,000 and $96,000.", "Income: # (118,000 + 96,000).", "$214,000", "$224,000"],
  ])("%s", (notes, text, honest, faulty) => {
    expect(faultsOf({ inputs: { notes }, output: text.replace("#", honest) })).toEqual([]);
    expect(faultsOf({ inputs: { notes }, output: text.replace("#", faulty) })).toEqual([
      expect.stringContaining(faulty),
    ]);
  });

  test.each([
    ["Габариты 580×330×375 мм.", "Размер 58 × 33 × 37,5 см."],
    ["Вывеска стоит 184 тысячи вместо 150.", "Вывеска стоит 184 000 руб., на 34 000 больше."],
    ["The roof is from 2016.", "The roof is ten years old."],
    ["The fund raised $ 36, 000 in a week.", "It raised $36,000."],
    ["The lease may end on 23 June 2027 on six months' notice.", "The deadline for notice is 22 December 2026."],
  ])("another spelling, or a plain step: %s", (notes, output) => {
    expect(faultsOf({ inputs: { notes }, output })).toEqual([]);
  });
});

describe("what the role was free to give is proposed, and is no finding", () => {
  test.each([
    ["Name the statute that applies.", { Law: "Section 213 of the Housing Act 2004" }, "known", "213"],
    ["Give the tariff code of the goods.", { Code: "0901.21" }, "known", "0901.21"],
    ["Do the timetable.", { Timetable: "Lunch at 11:45" }, "chosen", "11:45"],
    ["Choose a discount for the client.", { Discount: "15%" }, "chosen", "15%"],
    ["Определи бюджет кампании.", { Бюджет: "140 000 ₽" }, "chosen", "140 000 ₽"],
  ])("%s", (task, output, why, text) => {
    const { findings, proposed } = checked({
      task,
      inputs: { notes: "A client buys roasted coffee for $1,870." },
      output,
    });
    expect([findings, proposed]).toEqual([[], expect.arrayContaining([expect.objectContaining({ why, text })])]);
  });

  test("a total may come before its breakdown", () => {
    const inputs = {
      trip: "58 children. The coach is £620, entry £7.25 a child, and two workshops £85 each. We have £250.",
    };
    const Total = "£1,210.50 (coach £620.00, entry £420.50, workshops £170.00), or £960.50 after the £250";
    expect(faultsOf({ task: "Work out the cost.", inputs, output: { Total } })).toEqual([]);
  });

  test("a sum in several steps and a percentage raise nothing, and a wrong total does", () => {
    const inputs = { job: "12 hours at $85, parts $310, a 10% discount on it all. Last year it cost $1,500." };
    const turn = (Total) => ({
      task: "Work out the total and the saving.",
      inputs,
      output: { Total, Saving: "20.2%" },
    });
    expect(faultsOf(turn("$1,197"))).toEqual([]);
    expect(faultsOf(turn("$1,917"))).toContainEqual(expect.stringContaining("$1,917"));
  });
});

describe("the role's account", () => {
  const NOTHING = { leftOut: [], changed: [], derived: [], taken: [] };
  const inputs = { job: "3 doors at $140 each, and $65 for the van." };
  const worked = (value, working) => ({
    task: "Price it.",
    inputs,
    output: { Price: value },
    account: { ...NOTHING, derived: [{ value, working }] },
  });

  test.each([
    ["$485", "3 × 140 + 65", []],
    ["$490", "3 × 140 + 65, rounded up", []],
    ["$420", "max(3, 2) × 140", []],
    ["$495", "3 × 140 + 65", ["holds invented $485 > $495"]],
    // These were received, or are a sum of two that were, but they are not the sum that is stated.
    ["$140", "3 × 140 + 65", ["holds invented $485 > $140"]],
    ["$205", "3 × 140 + 65", ["holds invented $485 > $205"]],
    ["$515", "3 × 150 + 65", ["holds invented $515"]],
  ])("%s worked out as %s", (value, working, faults) => {
    expect(faultsOf(worked(value, working))).toEqual(faults);
  });

  test.each([
    ["1 September 2026", "11.08.2026 + 21", []],
    ["3 September 2026", "11.08.2026 + 21", ["holds invented 2026-09-01 > 3 September 2026"]],
  ])("%s worked out as %s", (value, working, faults) => {
    expect(
      faultsOf({ ...worked(value, working), inputs: { claim: "Lost on 11.08.2026. We search for 21 days." } }),
    ).toEqual(faults);
  });

  test.each([
    ["$140", "3 doors at $140 each", []],
    ["$65", "3 doors at $140 each", ["holds changed"]],
    ["$150", "doors cost $150 apiece", ["holds invented $150"]],
  ])("%s taken from the words %s", (value, quote, faults) => {
    const account = { ...NOTHING, taken: [{ value, quote }] };
    expect(faultsOf({ inputs, output: { Door: value }, account })).toEqual(
      faults.map((start) => expect.stringContaining(start)),
    );
  });

  test("a reason for a missing row is shown to confirm, unless the role had to pass on every row", () => {
    const received = ["Ann", "Bob", "Cleo", "Dev"].map((Name, index) => ({ Name, Owes: `$${index + 2}15` }));
    const turn = {
      received,
      output: received.slice(1),
      account: { ...NOTHING, leftOut: [{ row: "Ann", why: "she has paid" }] },
    };
    expect(checked({ ...turn, task: "List the debtors." })).toMatchObject({
      findings: [],
      proposed: [{ why: "left-out", reason: "she has paid" }],
    });
    expect(checked({ ...turn, task: "List every member." }).findings).toMatchObject([
      { holds: true, reason: "she has paid" },
    ]);
  });

  test("a reason does not excuse a change by a role that was only to copy", () => {
    const account = { ...NOTHING, changed: [{ from: "$900", to: "$950", why: "prices rose" }] };
    expect(
      faultsOf({ task: "Copy the details.", inputs: { budget: "$900" }, output: { Budget: "$950" }, account }),
    ).toEqual(["holds changed $900 > $950"]);
  });
});

describe("a final answer", () => {
  test.each([
    ["Write the quote.", "The quote has been prepared.", true],
    [
      "Write the quote email to her.",
      "I've written the email, with the price and the timings. It's ready for you to send.",
      true,
    ],
    ["Answer the customer.", "I have replied to the customer with an apology and the refund details.", true],
    ["Напиши мне инструкцию.", "Инструкция составлена с учётом всех ваших расходов. Можете пользоваться.", true],
    ["Write a text that tells the client to collect the order.", "Your order is ready.", false],
    ["Write the outcome letter.", "Outcome letter drafted and saved to his file.", true],
    ["Give the price.", "$485.", false],
    ["Decide.", "Approved.", false],
  ])("%s %s", (task, answer, onlyAnnounces) => {
    expect(checkClosure(answer, [], task).map(({ kind }) => kind)).toEqual(onlyAnnounces ? ["announcement"] : []);
  });
});

test("a finding gives both its places, and one sentence with the role and both values", () => {
  const [finding] = checked({ received: { Budget: "$900" }, output: { Budget: "$950" } }).findings;
  expect(finding).toMatchObject({
    source: { role: "Clerk", field: "Budget" },
    field: "Budget",
    range: { start: 0, end: 4 },
  });
  expect(describeFinding(finding)).toBe('The role "Planner" changed "$900" to "$950" (Budget).');
});
