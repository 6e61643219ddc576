import { expect, test } from "vitest";
import { dataBlock } from "../../client/src/runtime/engine/prompt/data.ts";
import { answerOf, spendingOf } from "../../client/src/runtime/engine/state.ts";
import {
  ACCOUNTANT,
  AGENT,
  example,
  PLANNER,
  project,
  roleOf,
  TRIP,
  TRIP_INPUTS,
  withSettings,
} from "../support/runs.ts";

test("makes one request a role, and gives the last role every earlier handoff as fields", async () => {
  const { model, run, asked } = await project(TRIP);
  model.script(
    { fields: { Hotel: "Casa Azul" }, merge: { summary: "I liked the tiles." } },
    { fields: { Verdict: "over" } },
    "Booked.",
  );
  const state = await run();

  expect([state.status, answerOf(state)]).toEqual(["completed", "Booked."]);
  expect(asked()).toEqual([PLANNER, ACCOUNTANT, AGENT]);
  const last = model.requests[2];
  expect(last.text).toContain('"Hotel":{"value":"Casa Azul"}');
  expect(last.text).toContain('"Verdict":{"value":"over"}');
  expect(last.text).not.toContain("tiles");
  expect(last.system).toContain("Choose the hotel.");
  expect(model.requests[0].system).not.toContain("Check the price");
});

test("keeps inputs and handoffs out of the system prompt, whose first part is shared and cached", async () => {
  const { model, run } = await project(TRIP);
  model.script({ fields: { Hotel: "Casa Azul" } });
  await run();

  for (const { system } of model.requests) expect(system).not.toMatch(/Lisbon|900|Casa Azul/);
  const [first, ...others] = model.requests.map(({ body }) => body.system[0]);
  expect(first).toMatchObject({ cache_control: { type: "ephemeral" }, text: expect.stringContaining("Plan a trip") });
  expect(others).toEqual([first, first]);
});

test.each(["</data>", "</DATA >", "< / data>", "</d\u200bata>", "＜/data＞", '<data kind="note" name="x">'])(
  "data cannot close or imitate its delimiter with %s",
  (tag) => {
    const inner = dataBlock("mail", `a ${tag} b`).split("\n")[1];
    expect(inner).not.toMatch(/[<＜]/);
  },
);

test("leaves other markup in data as it was written", () => {
  expect(dataBlock("page", "<b>1 < 2</b> <database>")).toContain("<b>1 < 2</b> <database>");
});

test("addresses the model in the prompt's language", async () => {
  const { model, run } = await project(example("ru/news-desk"));
  await run();
  expect(model.requests[0].system).toContain("Твоя роль");
  expect(model.requests[0].system).not.toContain("You are");
});

test("stays within the limit on union types, and still reads every type and an absent value", async () => {
  const fields = Array.from({ length: 20 }, (_, index) => `Item ${index + 1}: [number]`).join("\n");
  const { model, run } = await project(
    `## Role 1: Stock clerk\nPass to the next role:\n${fields}\n\n## Role 2: Buyer\nWrite the final order.`,
  );
  model.script({ fields: { "Item 1": 3, "Item 19": "7" } });
  const [record] = roleOf(await run(), "Stock clerk").handoff.records;
  expect([record["Item 1"], record["Item 19"], record["Item 20"]]).toEqual([
    { value: 3, text: "3" },
    { value: 7, text: "7" },
    { value: null },
  ]);
});

test("ends each row in a short field, and passes every row on", async () => {
  const { model, run } = await project(example("flat-booking"));
  model.scriptRole("Relocation consultant", {
    fields: { Budget: "€1,400 a month", "Move in": "2027-03-01", "Move out": "2027-08-31" },
  });
  model.scriptRole("Rental market analyst", { fields: [{ Address: "Linden Street 12" }, { Address: "Canal Walk 7" }] });
  const state = await run({ inputs: {} });

  expect(Object.values(model.requests[1].schema.properties.handoff.items.properties).at(-1)).toMatchObject({
    type: "integer",
  });
  expect(roleOf(state, "Rental market analyst").handoff.records.map((row) => row.Address.value)).toEqual([
    "Linden Street 12",
    "Canal Walk 7",
  ]);
});

test("`receives` narrows the inputs, the fields and the background", async () => {
  const { model, run } = await project(withSettings(`roles:\n  ${AGENT}: { receives: [Hotel, city, budget] }`));
  model.scriptRole(PLANNER, { fields: { Hotel: "Casa Azul" } });
  await run();
  const { text, system } = model.requests.find(({ role }) => role === AGENT);
  expect(text).toContain("Casa Azul");
  expect(text).not.toMatch(/Comfort|Verdict/);
  expect(system).not.toContain("Check the price");
});

test("a role's own model and effort win over the person's model, which wins over the chain's", async () => {
  const { model, run } = await project(
    withSettings(`model: claude-haiku-5-5\nroles:\n  ${PLANNER}: { model: claude-opus-5-6, effort: low }`),
  );
  await run({ model: "claude-sonnet-5-6" });
  expect(model.requests.map(({ body }) => [body.model, body.output_config?.effort])).toEqual([
    ["claude-opus-5-6", "low"],
    ["claude-sonnet-5-6", undefined],
    ["claude-sonnet-5-6", undefined],
  ]);
});

test("counts cached tokens as input, and prices them apart", async () => {
  const { model, run } = await project(TRIP);
  model.script({ usage: { input: 1000, output: 500, cacheRead: 10_000, cacheWrite: 2000 } });
  const spending = spendingOf([roleOf(await run(), PLANNER)]);
  expect(spending).toMatchObject({ input: 13_000, output: 500, cacheRead: 10_000 });
  expect(spending.usd).toBeCloseTo(0.002 + 0.005 + 0.002 + 0.005, 6);
});

test("shows no cost for a model whose price is not known", async () => {
  const { run } = await project(TRIP);
  expect(spendingOf((await run({ model: "claude-haiku-5-5" })).roles)).toMatchObject({ usd: undefined });
});

test("`mode: single` makes one request, and fills every role from its reply", async () => {
  const { model, run } = await project(withSettings("mode: single"));
  model.script({ fields: { Hotel: "Casa Azul", Verdict: "over" }, merge: { answer: "Booked." } });
  const state = await run();
  expect(model.requests).toHaveLength(1);
  expect(roleOf(state, ACCOUNTANT).handoff.records[0].Verdict.value).toBe("over");
  expect([state.status, answerOf(state)]).toEqual(["completed", "Booked."]);
});

test("a preview sends nothing, and its estimate is near what is then sent", async () => {
  const { model, runs, plan, run } = await project(withSettings(`roles:\n  ${AGENT}: { approve: true }`));
  const preview = await runs.preview({
    plan,
    inputs: TRIP_INPUTS,
    provider: "anthropic",
    defaultModel: "claude-sonnet-5-6",
  });
  expect(model.requests).toEqual([]);
  expect(preview.roles[2]).toMatchObject({ gates: ["approve"], model: "claude-sonnet-5-6" });
  expect(preview.usd).toBeGreaterThan(0);
  const ratio = preview.tokens.input / spendingOf((await run()).roles).input;
  expect(ratio).toBeGreaterThan(1);
  expect(ratio).toBeLessThan(2.5);
});

test.each([
  [{ city: "Lisbon" }, "These inputs have no value: budget."],
  [{ ...TRIP_INPUTS, town: "Porto" }, 'no input named "town"'],
  [{ ...TRIP_INPUTS, budget: "plenty" }, '"budget" must be a number'],
])("refuses the inputs %j before any run is made", async (inputs, message) => {
  const { start, runs } = await project(withSettings("inputs:\n  budget: { type: number }"));
  await expect(start({ inputs })).rejects.toThrow(message);
  expect(await runs.list()).toEqual([]);
});

test("a preview goes without an input that is named like a member of every object", async () => {
  const { runs, plan } = await project(TRIP.replace("{{city}}", "{{constructor}}"));
  const { roles } = await runs.preview({ plan, inputs: {}, provider: "anthropic" });
  expect(roles[0].receives.inputs).toContain("constructor");
});
