// All that a run says beside its result has a place of its own, and the answer comes first.
import { afterAll, expect, test } from "vitest";
import { type SeenRequest, startModelServer } from "../support/model-server.ts";
import { replyWith } from "../support/sample-reply.ts";
import { reviewLooks, useTheme } from "./support/looks.ts";
import { useWorkbench } from "./support/workbench.ts";

const PROMPT = `---
inputs:
  request:
    default: We are planning a dinner for 12 guests. Our budget is $900, and Maya has a peanut allergy.
---
A client writes: {{request}}

## Role 1: Event planner
Write down the terms of the dinner.

Pass to the next role:
Guests: [number]
Budget: [amount]
Allergy: [who, and to what]

## Role 2: Catering manager
Choose a discount for the client, and work out the budget for each guest.

Pass to the next role:
Budget: [amount]
Per guest: [amount]
Discount: [percent]

## Role 3: Client manager
Write the final offer to the client and close the task. Give these parts:
Budget: [amount]
Discount: [percent]
`;
const OFFER = "Budget: $900\nDiscount: 7%\n\nDinner for 12 guests is booked, and it respects Maya's peanut allergy.";
const WARNING = "Warning: the client names no date.";

const models = await startModelServer(["local-model"]);
afterAll(() => models.close());

const editor = useWorkbench(() => ({
  files: { "dinner.roles.md": PROMPT },
  machineSettings: {
    "rolechain.openai.baseUrl": `${models.url}/v1`,
    "rolechain.provider": "openai",
    "rolechain.model": "local-model",
  },
}));
const manager = () => editor.card("Catering manager");
const gate = () => editor.panel.locator(".gate");
const money = (value: number) => ({ value, unit: "$" });

function terms({ schema }: SeenRequest) {
  const reply = replyWith(schema, { Guests: 12, Budget: money(900), Allergy: "Maya has a peanut allergy" });
  return `<thinking>Is the dinner on a weekday?</thinking>\n${JSON.stringify(reply)}\n\n${WARNING}`;
}

function pricing(budget: number) {
  const account = [{ kind: "derived", value: "$75", basis: "900 / 12" }];
  const fields = { Budget: money(budget), "Per guest": money(75), Discount: { value: 7, unit: "%" } };
  return { fields, merge: { account, summary: "I shared the budget equally." } };
}

async function runToTheFault() {
  models.scriptRole("Event planner", terms);
  models.scriptRole("Catering manager", pricing(1100), pricing(1100));
  models.scriptRole("Client manager", OFFER);
  await editor.showTab("Chain");
  await editor.button("Run chain").click();
}

test("in high contrast, a toggle that is on does not look like the focus", async () => {
  await editor.pressLens("Show panel", editor.button("Run chain"));
  const toggle = editor.button("Wait for my approval after Event planner");
  const fill = () => toggle.evaluate((button) => getComputedStyle(button).backgroundColor);
  await useTheme(editor, "high-contrast");
  await toggle.press("Enter");
  await expect.poll(fill).toBe("rgb(255, 255, 255)");
  await toggle.press("Enter");
  await expect.poll(fill).toBe("rgba(0, 0, 0, 0)");
  await useTheme(editor, "light");
});

test("a sure fault is one sentence above its three choices, and a click shows both places", async () => {
  models.scriptRole("Event planner", { status: 400, message: "Unknown parameter: stream_options" });
  await runToTheFault();
  await editor.pick("Enter an API key");
  await editor.answer("API key for", "");
  await editor.waitForStatus("Waiting for you");
  expect(await gate().locator(".finding").allInnerTexts()).toEqual([
    expect.stringMatching(/Catering manager.*\$900.*\$1,?100/),
  ]);
  expect(await gate().locator(".choices button").allInnerTexts()).toEqual([
    "Put back $900",
    "Ask the role again",
    "Accept as it is",
  ]);
  await reviewLooks(editor, "fault");

  await editor.button("Show both places").click();
  const marked = (name: string) => gate().getByRole("figure", { name }).locator("mark").innerText();
  expect([await marked("It received"), await marked("It gave")]).toEqual(["$900", expect.stringMatching(/1,?100/)]);
  await reviewLooks(editor, "fault-places");
  await editor.button("Catering manager › Budget").click();
  await editor.page.getByText(`Ln ${PROMPT.split("\n").indexOf("Per guest: [amount]")}, Col 1`).waitFor();
});

test("a value that the role was to choose stands apart, and is no warning", async () => {
  expect(await manager().locator(".proposals").innerText()).toContain("7%");
  expect(await editor.panel.locator(".summary").innerText()).toMatch(/1 warning\s+1 to confirm/);
});

test("notes are in view, and reasoning, the account, the first try and a refused option are a click away", async () => {
  const planner = editor.card("Event planner");
  const shown = await editor.panel.locator(".scroll").innerText();
  expect(shown).toContain(WARNING);
  expect(shown).not.toMatch(/weekday|900 \/ 12|stream_options|shared the budget/);

  await planner.getByText("to suit the service").click();
  await planner.getByRole("button", { name: "Set aside" }).click();
  expect(await planner.innerText()).toMatch(/stream_options.*Reasoning\s+Is the dinner on a weekday\?/s);
  await reviewLooks(editor, "set-aside");
  await manager().getByText("first try was sent back").click();
  expect(await manager().locator(".incident").innerText()).toContain("$900");
  await manager().getByRole("button", { name: "Account" }).click();
  expect(await manager().getByRole("table", { name: "Worked out" }).innerText()).toMatch(/\$75\s+900 \/ 12/);
  await reviewLooks(editor, "account");
});

test("once the role has been asked again, the answer comes first, with what is to be confirmed below it", async () => {
  models.scriptRole("Catering manager", pricing(900));
  await editor.button("Ask the role again").click();
  await editor.waitForStatus("Done");
  const page = editor.panel.locator(".scroll");
  expect(await page.innerText()).toMatch(/^Answer\s+Budget: \$900.*For you to confirm.*7%.*Role by role/is);
  await expect.poll(() => page.evaluate((box) => box.scrollTop)).toBe(0);
  expect((await page.innerText()).match(/is booked/g)).toHaveLength(1);
  await reviewLooks(editor, "answer-first");

  await editor.card("Client manager").getByRole("button", { name: "Fields" }).click();
  expect(
    await editor
      .card("Client manager")
      .getByRole("row", { name: /^Budget/ })
      .innerText(),
  ).toContain("$900");
});

test("a value that was accepted keeps its sentence, and says who accepted it", async () => {
  await runToTheFault();
  await editor.button("Accept as it is").click();
  await manager().getByText("Accepted by you").waitFor();
  expect(await manager().locator(".finding").innerText()).toContain("$900");
});
