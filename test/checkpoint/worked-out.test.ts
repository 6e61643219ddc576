// Figures that a role works out raise nothing, and the faults that look like them are still found.
import { describe, expect, test } from "vitest";
import { describeProposal } from "../../client/src/runtime/checkpoint/index.ts";
import { checked, faultsOf } from "../support/handoffs.ts";

describe("a new figure under an old name", () => {
  test.each([
    ["Put it on a weekly footing.", { Pay: "£16.50 an hour", Hours: "32 a week" }, "Pay", "£528 a week"],
    ["Cost the shoot.", { Camera: "£140/day", Length: "3 days" }, "Camera", "£420"],
    ["Переведи в рубли.", { Доставка: "2 400 юаней", Курс: "12,6" }, "Доставка", "30 240 руб."],
    ["Что получит клиент?", { Сумма: "650 000 руб.", Ставка: "14,5%" }, "Сумма", "720 687,50 руб."],
    ["Посчитай окупаемость.", { Группа: "12 человек" }, "Группа", "минимум 9 человек"],
    ["Определи объём.", { Объём: "25 км в неделю" }, "Объём", "40 км в неделю"],
  ])("%s", (task, received, name, value) =>
    expect(faultsOf({ task, received, output: { [name]: value } })).toEqual([]),
  );

  test.each([
    ["Cost the shoot.", { Camera: "£140 a day", Length: "3 days" }, "Camera", "£140 a week"],
    ["Work out the remaining budget.", { Budget: "$900" }, "Budget", "$950"],
    ["Посчитай вес и округли его.", { Надпись: "«Капитану 65»" }, "Надпись", "«Капитану 60»"],
  ])("is still a change: %s", (task, received, name, value) =>
    expect(checked({ task, received, output: { [name]: value } }).findings).toMatchObject([
      { kind: "changed", holds: true },
    ]),
  );
});

test.each([
  ["Note the load.", "Six crates of 110 × 80 × 60 cm, 40 kg each.", "It takes up 3.168 m³.", "3.168 m³"],
  ["Write to the choir.", "The concert is at 7:30 pm.", "We sing at 7:30 pm. Come by 6:45 pm.", "6:45 pm"],
  ["Рассчитай дату выплаты.", "Отпуск с 13 июля.", "Отпуск с 13 июля, выплата 9 июля.", "9 июля"],
])("what cannot be checked is listed to confirm: %s", (task, note, output, text) => {
  expect(checked({ task, inputs: { note }, output })).toMatchObject({
    findings: [],
    proposed: [{ text, why: "unchecked" }],
  });
});

test("a day inside a received range has a source, and one outside it has none", () => {
  const inputs = { plan: "The trip is Aug 3-6." };
  expect(faultsOf({ inputs, output: "On Aug 3-6 we drive, and Aug 4 is Moab." })).toEqual([]);
  expect(faultsOf({ inputs, output: "On Aug 3-6 we drive, and Aug 19 is Moab." })).toEqual(["warns invented Aug 19"]);
});

test("a length of years does not explain another month", () => {
  const turn = {
    inputs: { card: "Полис до 18 августа. 9 лет без убытков." },
    output: "Страховка заканчивается 18 сентября.",
  };
  expect(checked(turn).findings).toMatchObject([{ found: "18 сентября" }]);
});

test.each([
  ["Estimate the job.", "- Crew: $990\n- Mileage: $63\n- Piano: $180\n- Stairs: $80", "Estimate", "$1,313", "$1,233"],
  [
    "Посчитай.",
    "- заказы: +58 400\n- бонус: +1 500\n- аренда: −12 600\n- штраф: −750",
    "К выплате",
    "46 550",
    "45 650",
  ],
])("a total must agree with its lines: %s", (task, lines, name, right, wrong) => {
  const turn = (total) => ({
    task,
    inputs: { note: lines.replaceAll("\n- ", ". ") },
    output: { Lines: lines, [name]: total },
  });
  expect(faultsOf(turn(right))).toEqual([]);
  expect(checked(turn(wrong)).findings).toMatchObject([{ subject: "sum", expected: right, found: wrong }]);
});

test.each([
  ["Stainless screws, as it is by the sea.", "stainless screws, 350 per box", "350 stainless screws", "350 screws"],
  ["Нужна огнезащитная краска, серая.", "серая огнезащитная краска", "огнезащитная краска, серая", "серая краска"],
])("a qualifier must stay in its field: %s", (job, was, honest, faulty) => {
  const turn = (Material) => ({ inputs: { job }, received: { Material: was }, output: { Material } });
  expect(faultsOf(turn(honest))).toEqual([]);
  expect(checked(turn(faulty)).findings).toMatchObject([{ kind: "changed" }]);
});

test("an answer owes every member of a list that it was told to give", () => {
  const turn = {
    isLast: true,
    received: { Streets: "Mill Lane; Lake Road; Church Walk" },
    output: "No gas in Mill Lane and Church Walk.",
  };
  expect(faultsOf({ ...turn, task: "Write a notice." })).toEqual([]);
  expect(faultsOf({ ...turn, task: "Write a notice with all the streets." })).toEqual(["warns lost Lake Road"]);
});

test("a long list that is only to be marked may not lose a row", () => {
  const rows = Array.from({ length: 40 }, (_, at) => `- № ${501 + at} — ${12 + ((at * 7) % 20)},5 л`);
  const turn = (kept) => ({
    task: "Перепиши надои и пометь тех, кто дал меньше 14 л.",
    received: { Надои: rows.join("\n") },
    output: { Надои: kept.join("\n") },
  });
  expect(faultsOf(turn(rows))).toEqual([]);
  expect(checked(turn(rows.toSpliced(33, 1))).findings).toMatchObject([{ kind: "lost", subject: "row" }]);
});

test.each([500, 3100])("%i values are too many to compare in their sentences, and the result says so", (count) => {
  const note = Array.from({ length: count }, (_, at) => `Lot weighs ${1000 + at} kg.`).join("\n");
  const { findings, proposed } = checked({ inputs: { note }, output: note });
  expect(findings).toEqual([]);
  expect(proposed.map(describeProposal)).toEqual([expect.stringMatching(`too many figures.*${count}`)]);
});
