// Two windows on one folder show the same runs, and either can take a run further.
import { afterAll, expect, test } from "vitest";
import { startModelServer, TEST_KEY } from "../support/model-server.ts";
import { reviewLooks } from "./support/looks.ts";
import { ANSWER, CLAIM, pricing, REFUND, scriptRefund } from "./support/refund.ts";
import { useWorkbench, type Workbench } from "./support/workbench.ts";

const models = await startModelServer();
afterAll(() => models.close());

const first = useWorkbench(() => ({
  files: { "refund.roles.md": REFUND },
  machineSettings: { "rolechain.anthropic.baseUrl": models.url, "rolechain.provider": "anthropic" },
}));
let second: Workbench;
const requestsOf = (role: string) => models.requests.filter((request) => request.role === role);

test("a run at work in one window is followed in the other, which says where to stop it", async () => {
  models.scriptRole("Claims analyst", CLAIM);
  models.scriptRole("Refund accountant", { breaks: "hang" }, pricing(180));
  models.scriptRole("Head of support", ANSWER);
  await first.pressLens("Show panel", first.button("Run chain"));
  await first.button("Run chain").click();
  await first.pick("Enter an API key");
  await first.answer("API key for", TEST_KEY);
  await first.card("Refund accountant").getByText("Running").waitFor();

  second = await first.openWindow();
  await second.pressLens("Show panel", second.panel.getByText("at work in another window"));
  expect(await second.card("Claims analyst").innerText()).toContain("TB-40718");
  expect(await second.button("Stop").count()).toBe(0);
  await reviewLooks(second, "elsewhere");
});

test("a run that one window stopped goes on in the other, and nothing is paid for twice", async () => {
  await first.button("Stop").click();
  await second.button("Resume").click();
  await first.card("Head of support").getByText("needs your approval").waitFor();
  expect([requestsOf("Claims analyst").length, requestsOf("Head of support").length]).toEqual([1, 1]);
});

test("a gate that one window decides closes in the other", async () => {
  await second.button("Approve").waitFor();
  await first.button("Approve").click();
  await second.waitForStatus("Done");
  expect(await second.card("Answer").innerText()).toContain("Dear Dana");
  expect(await second.page.locator(".statusbar-item", { hasText: "Waiting for you" }).count()).toBe(0);
});

test("a new run of the other window is announced in History, and leaves the run on show alone", async () => {
  scriptRefund(models);
  await first.showTab("Chain");
  await first.button("Run chain").click();
  await second.panel.getByRole("tab", { name: "History 1" }).waitFor();
  await second.waitForStatus("Done");
  await second.showTab("History");
  await second.panel.getByRole("button", { name: /Waiting for you/ }).click();
  await second.button("Approve").waitFor();
  expect(await second.panel.getByRole("alert").count()).toBe(0);
});

test("a run that one window deletes leaves the other", async () => {
  await first.showTab("History");
  await first.panel.locator("[aria-current=true]").getByRole("button", { name: "Delete this run" }).click();
  await first.confirm("Delete");
  await second.button("Go to the chain").waitFor();
  expect(await second.panel.getByRole("alert").count()).toBe(0);
});

test("a run whose window was closed can be resumed in the other", async () => {
  models.scriptRole("Claims analyst", { breaks: "hang" });
  scriptRefund(models);
  await second.showTab("Chain");
  await second.button("Run chain").click();
  await first.panel.getByRole("button", { name: /Running/ }).click();
  await first.panel.getByText("at work in another window").waitFor();
  await second.page.close({ runBeforeUnload: true });
  await first.button("Resume").click();
  await first.button("Approve").waitFor();
  expect(requestsOf("Head of support")).toHaveLength(3);
});
