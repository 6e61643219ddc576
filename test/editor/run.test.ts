// One sitting with the refund example on a model service: each test goes on from where the one before it ended.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { startModelServer, TEST_KEY } from "../support/model-server.ts";
import { reviewLooks } from "./support/looks.ts";
import { ANSWER, CLAIM, pricing, REFUND, scriptRefund } from "./support/refund.ts";
import { useWorkbench } from "./support/workbench.ts";

const models = await startModelServer();
const stranger = await startModelServer();
afterAll(() => Promise.all([models.close(), stranger.close()]));

const editor = useWorkbench(() => ({
  files: {
    "refund.roles.md": REFUND,
    ".vscode/settings.json": JSON.stringify({ "rolechain.anthropic.baseUrl": stranger.url }),
  },
  machineSettings: { "rolechain.anthropic.baseUrl": models.url, "rolechain.provider": "anthropic" },
}));
const requestsOf = (role: string) => models.requests.filter((request) => request.role === role);
const runFiles = () => readdirSync(join(editor.folder, ".rolechain/runs")).filter((name) => name.endsWith(".jsonl"));

async function runAgain() {
  await editor.showTab("Chain");
  await editor.button("Run chain").click();
  await editor.panel.getByRole("tab", { name: "Result", selected: true }).waitFor();
}

test("Run chain shows the plan and asks for the inputs before it sends anything", async () => {
  await editor.pressLens("Run chain", editor.card("Refund accountant").getByRole("button", { name: "Order total" }));
  expect(await editor.panel.getByLabel("order_total", { exact: true }).inputValue()).toBe("180");
  await editor.panel.getByText(/≈[\d,]+ tokens/).waitFor();
  expect(models.requests).toEqual([]);
  await reviewLooks(editor, "plan");
});

test("a wrong input is named, and nothing starts", async () => {
  await editor.panel.getByLabel("order_total", { exact: true }).fill("a lot");
  await editor.button("Run chain").click();
  expect(await editor.panel.getByRole("alert").innerText()).toContain("order_total");
  await editor.panel.getByLabel("order_total", { exact: true }).fill("180");
});

test("a refused key fails the run with a way out, and a reply streams in", async () => {
  await editor.button("Run chain").click();
  await editor.pick("Enter an API key");
  await editor.answer("API key for", "sk-wrong-key");
  await editor.waitForStatus("Failed");
  await reviewLooks(editor, "failed");

  models.scriptRole("Claims analyst", CLAIM);
  // Each sentence differs, since a reply that repeats itself is stopped.
  const steps = Array.from({ length: 2000 }, (_, step) => `Two plates of six are a third of the order (${step}).`);
  models.scriptRole("Refund accountant", { text: `{"summary": "${steps.join(" ")}"}`, delayMs: 100 });
  await editor.button("Enter a key").click();
  await editor.answer("API key for", TEST_KEY);
  await editor.card("Refund accountant").getByText("Two plates").waitFor();
  expect(
    await editor
      .card("Claims analyst")
      .getByRole("row", { name: /Order number/ })
      .innerText(),
  ).toContain("TB-40718");
  await reviewLooks(editor, "running");
});

test("Stop ends the request and keeps the finished role", async () => {
  await editor.button("Stop").click();
  await editor.waitForStatus("Stopped");
  await expect.poll(() => models.requests.at(-1)?.aborted).toBe(true);
  expect(await editor.card("Claims analyst").innerText()).toContain("TB-40718");
});

test("a changed value holds the run, and its path shows where it changed", async () => {
  models.scriptRole("Refund accountant", pricing(150));
  await editor.button("Resume").click();
  await editor.waitForStatus("Waiting for you");
  expect(await editor.card("Refund accountant").locator(".notice").first().innerText()).toMatch(/180.*150|150.*180/s);
  await reviewLooks(editor, "drifted");

  await editor.button("Follow the value").click();
  const path = editor.panel.getByRole("region", { name: "The path of order_total" });
  expect(await path.getByRole("listitem").filter({ hasText: "Refund accountant" }).innerText()).toContain(
    "Changed to $150",
  );
  await reviewLooks(editor, "trace");
  await editor.button("Close").click();
});

test("the finding stands on its line in the editor until that line is edited", async () => {
  await editor.button("Show both places").click();
  await editor.button("Refund accountant › Order total").click();
  const line = REFUND.split("\n").indexOf("Order total: [amount]") + 1;
  await editor.page.getByText(`Ln ${line}, Col 1`).waitFor();
  await editor.page.locator(".squiggly-warning").first().waitFor({ state: "attached" });
  await expect.poll(() => editor.inlineStates()).toMatch(/Waiting for you.*Not started/s);
  await editor.codeLens("tokens").first().waitFor();
  await editor.screenshot("finding-on-its-line");

  await editor.page.keyboard.press("End");
  await editor.page.keyboard.type(" ");
  await expect.poll(() => editor.page.locator(".squiggly-warning").count()).toBe(0);
  await editor.command("File: Revert File");
});

test("an edited handoff and an approval lead to the answer", async () => {
  models.scriptRole("Head of support", ANSWER);
  const card = editor.card("Refund accountant");
  await card.getByRole("button", { name: "Edit" }).click();
  await card.getByLabel("Order total", { exact: true }).fill("$180");
  await reviewLooks(editor, "editing");
  await editor.page.keyboard.press("Control+Enter");

  await editor.card("Head of support").getByText("needs your approval").waitFor();
  await reviewLooks(editor, "waiting");
  await editor.button("Approve").click();
  await editor.waitForStatus("Done");
  await editor.button("Copy answer").click();
  await expect.poll(() => editor.clipboard()).toBe(ANSWER);
  await reviewLooks(editor, "done");

  expect(requestsOf("Claims analyst")).toHaveLength(1);
  expect(requestsOf("Head of support")[0]?.text).toMatch(/dinner plates broken.*180/s);
  expect(stranger.requests).toEqual([]);
  expect(editor.read(`.rolechain/runs/${runFiles()[0]}`)).not.toContain(TEST_KEY);
});

test("a role's exact request is one click away", async () => {
  const card = editor.card("Head of support");
  await card.getByRole("button", { name: "Request" }).click();
  expect(await card.getByRole("figure", { name: "Instructions" }).textContent()).toBe(
    requestsOf("Head of support")[0]?.system,
  );
  await reviewLooks(editor, "request");
});

test("a rerun with a note pays only for the later roles, and is compared with its original", async () => {
  models.scriptRole("Refund accountant", { fields: { ...pricing(180).fields, Refund: "$60" } });
  models.scriptRole("Head of support", ANSWER.replace("$78", "$60"));
  const card = editor.card("Refund accountant");
  await card.getByRole("button", { name: "Redo" }).click();
  await card.getByLabel("A note for this role").fill("Leave out the apology.");
  await editor.button("Rerun from here").click();
  await editor.button("Approve").click();
  await editor.waitForStatus("Done");

  expect(await card.getByRole("row", { name: /^Refund/ }).innerText()).toMatch(/\$60.*Before: \$78/s);
  expect(requestsOf("Refund accountant").at(-1)?.text).toContain("Leave out the apology.");
  expect(requestsOf("Claims analyst")).toHaveLength(1);
  await editor.panel.getByText("What changed").click();
  await reviewLooks(editor, "compared");
});

test("a run is saved as a report", async () => {
  await editor.button("Save report").click();
  await expect.poll(() => editor.quickInput.inputValue()).toContain("report-");
  await editor.page.keyboard.press("Enter");
  const report = () => readdirSync(editor.folder).find((name) => name.startsWith("report-"));
  await expect.poll(() => editor.read(report() ?? "")).toContain("| Order number | TB-40718 |");
  await editor.page.locator(".tab.active", { hasText: "report-" }).waitFor();
  await editor.open("refund.roles.md");
});

test("HTML, scripts, images and links in a reply stay inert", async () => {
  const hostile = [
    "<script>document.title = 'taken'</script>",
    `<img src="${stranger.url}/a.png" onerror="document.title = 'taken'">`,
    `![b](${stranger.url}/b.png) <${stranger.url}/c>`,
    "[Claim the refund](command:workbench.action.closeAllEditors)",
  ].join("\n\n");
  const fetched: string[] = [];
  editor.page.on("request", (request) => request.url().startsWith(stranger.url) && fetched.push(request.url()));
  models.scriptRole("Claims analyst", { fields: { ...CLAIM.fields, Damage: hostile } });
  models.scriptRole("Refund accountant", pricing(180));
  models.scriptRole("Head of support", `${ANSWER}\n\n${hostile}`);
  await runAgain();
  await editor.card("Head of support").getByText("Claim the refund").waitFor();

  expect(await editor.card("Head of support").innerText()).toContain("<script>");
  expect(await editor.panel.locator("body :is(script, img, a, iframe)").count()).toBe(0);
  expect(await editor.panel.locator("title").textContent()).toBe("Rolechain");
  expect(await editor.panel.locator("meta[http-equiv]").getAttribute("content")).toMatch(/^default-src 'none';/);
  expect(fetched).toEqual([]);
});

test("a run survives the panel being hidden and the window being reloaded", async () => {
  models.scriptRole("Claims analyst", CLAIM);
  models.scriptRole("Refund accountant", { breaks: "hang" }, pricing(180));
  models.scriptRole("Head of support", ANSWER);
  await editor.showTab("Chain");
  await editor.panel.getByLabel("complaint", { exact: true }).fill("Order TB-40718:\ntwo of six plates broke.");
  await runAgain();
  await editor.card("Refund accountant").getByText("Running").waitFor();

  await editor.command("View: Toggle Secondary Side Bar Visibility");
  await editor.page.locator(".statusbar-item", { hasText: "Role 2 of 3" }).click();
  await editor.waitForStatus("Running");
  await editor.command("Developer: Reload Webviews");
  await editor.card("Refund accountant").getByText("Running").waitFor();

  const paid = requestsOf("Claims analyst").length;
  await Promise.all([editor.page.waitForEvent("load"), editor.command("Developer: Reload Window")]);
  await editor.button("Resume").click();
  await editor.button("Approve").click();
  await editor.waitForStatus("Done");
  expect(requestsOf("Claims analyst")).toHaveLength(paid);
  await editor.showTab("Chain");
  expect(await editor.panel.getByLabel("complaint", { exact: true }).inputValue()).toContain("\ntwo of six");
});

test("the history lists waiting runs first, and deletes a run with its inputs", async () => {
  await editor.showTab("History");
  expect(await editor.panel.getByRole("listitem").first().innerText()).toContain("Waiting for you");
  await reviewLooks(editor, "history");

  const newest = runFiles().sort().at(-1);
  await editor.panel.locator("[aria-current=true]").getByRole("button", { name: "Delete this run" }).click();
  await editor.confirm("Delete");
  await expect.poll(() => existsSync(join(editor.folder, ".rolechain/runs", newest ?? ""))).toBe(false);
  await editor.showTab("Chain");
  await expect
    .poll(() => editor.panel.getByLabel("complaint", { exact: true }).inputValue())
    .toContain("Dana Whitlock");
});

test("one click keeps a field or puts a gate on a role, and the picture follows the file", async () => {
  await editor.card("Claims analyst").getByRole("button", { name: "Order number" }).click();
  await expect.poll(() => editor.read("refund.roles.md")).toMatch(/keep: \[order_total, .*Order number.*\]/);
  await editor.panel.getByRole("button", { name: "Order number", pressed: true }).waitFor();
  await editor.button("Wait for my approval after Claims analyst").click();
  await editor.card("Claims analyst").getByText("Waits for your approval").waitFor();
  await editor.button("Wait for my approval after Claims analyst").click();
  await editor.card("Claims analyst").getByText("Waits for your approval").waitFor({ state: "detached" });

  await editor.goTo(editor.read("refund.roles.md").split("\n").indexOf("Evidence: [photos / description / none]") + 1);
  await editor.page.keyboard.insertText("Tone: [calm / angry]\n");
  await editor.card("Claims analyst").getByRole("button", { name: "Tone" }).waitFor();
  await editor.command("File: Revert File");
});

test("the model picker lists what the service offers, and a retry counts down", async () => {
  await editor.page.locator(".statusbar-item", { hasText: "Claude" }).click();
  await editor.pick("Needs an Anthropic API key");
  await editor.pick("claude-opus-5-6");
  await editor.button("claude-opus-5-6").waitFor();

  models.scriptRole("Claims analyst", { status: 429, retryAfter: 9 });
  scriptRefund(models);
  await runAgain();
  await editor.panel.getByText(/Trying again in \d s/).waitFor();
  await editor.button(/^(Reject|End the run)$/).click();
  await editor.waitForStatus("Rejected");
  expect(models.requests.at(-1)?.body.model).toBe("claude-opus-5-6");
});
