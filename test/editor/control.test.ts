// A person in control of a run: questions, gates, the keyboard, and what goes wrong around a run.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { startModelServer, TEST_KEY } from "../support/model-server.ts";
import { reviewLooks } from "./support/looks.ts";
import { ANSWER, CLAIM, pricing, REFUND, scriptRefund } from "./support/refund.ts";
import { useWorkbench } from "./support/workbench.ts";

const models = await startModelServer();
const elsewhere = await startModelServer();
afterAll(() => Promise.all([models.close(), elsewhere.close()]));

const editor = useWorkbench(() => ({
  files: {
    "refund.roles.md": REFUND,
    "motto.roles.md": "## Role 1: Bakery copywriter\nWrite exactly one final motto for a bakery and close the task.\n",
    "reply.txt": "Warm from the oven every morning.",
    "notes.txt": "Ask about the lids.",
  },
  machineSettings: {
    "rolechain.anthropic.baseUrl": models.url,
    "rolechain.openai.baseUrl": `${models.url}/v1`,
    "rolechain.provider": "anthropic",
  },
  companion: resolve("test/editor/fixtures/model-extension"),
}));

/** Presses Tab until the control with this name has the focus, and then Enter. */
async function pressByKeyboard(name: string) {
  const focused = editor.button(name).and(editor.panel.locator(":focus"));
  await editor.button(name).first().waitFor();
  for (let presses = 0; (await focused.count()) === 0; presses++) {
    if (presses > 20) throw new Error(`The keyboard does not reach "${name}".`);
    await editor.page.keyboard.press("Tab");
  }
  await editor.page.keyboard.press("Enter");
}

test("by keyboard alone: a run starts, and a role's question is answered", async () => {
  models.scriptRole("Claims analyst", { merge: { outcome: "question", message: "Was the box sealed?" } }, CLAIM);
  models.scriptRole("Refund accountant", pricing(150));
  models.scriptRole("Head of support", ANSWER);
  await editor.command("Rolechain: Set an API key");
  await editor.answer("API key for", TEST_KEY);
  await editor.notification("is saved").waitFor();
  await editor.command("Rolechain: Run chain");
  await editor.panel.locator("[type=submit]:focus").waitFor();
  await editor.page.keyboard.press("Enter");

  await editor.panel.locator(".gate:focus", { hasText: "Was the box sealed?" }).waitFor();
  await editor.page.keyboard.press("Tab");
  await editor.page.keyboard.insertText("Yes, with the shop's tape.");
  await reviewLooks(editor, "question");
  await editor.page.keyboard.press("Control+Enter");
  await editor.panel.locator(".gate:focus", { hasText: "Put back" }).waitFor();
  expect(models.requests[1]?.text).toContain("with the shop's tape");
});

test("by keyboard alone: a changed value is put back, and the answer is approved and copied", async () => {
  await pressByKeyboard("Put back $180");
  await editor.panel.locator(".gate:focus", { hasText: "needs your approval" }).waitFor();
  await pressByKeyboard("Approve");
  await editor.panel.locator("#answer:focus").waitFor();
  await pressByKeyboard("Copy answer");
  await expect.poll(() => editor.clipboard()).toBe(ANSWER);
  expect(models.requests.at(-1)?.text).not.toContain("150");

  await editor.panel.getByRole("tab", { name: "Result" }).press("ArrowRight");
  await editor.panel.locator("#tab-history[aria-selected=true]:focus").waitFor();
});

test("an edited handoff reruns only the roles after it", async () => {
  const sent = models.requests.length;
  models.scriptRole("Head of support", ANSWER.replace("$78", "$90"));
  await editor.showTab("Result");
  const card = editor.card("Refund accountant");
  await card.getByRole("button", { name: "Edit" }).click();
  await card.getByLabel("Refund", { exact: true }).fill("$90");
  await editor.button("Rerun the later roles").click();
  await editor.card("Head of support").getByText("needs your approval").waitFor();
  expect(models.requests.slice(sent).map(({ role, text }) => [role, text])).toEqual([
    ["Head of support", expect.stringContaining('"value":"$90"')],
  ]);
});

test("a run that waits in the panel can be finished from a terminal", async () => {
  const rolechain = (...args: string[]) =>
    execFileSync(process.execPath, [resolve("dist/cli.js"), ...args, "--format", "json"], {
      cwd: editor.folder,
      env: models.env,
      stdio: "pipe",
    });
  const [newest] = JSON.parse(String(rolechain("runs"))).runs;
  expect(newest.status).toBe("waiting");
  rolechain("resume", newest.id, "--approve");
  await editor.waitForStatus("Done");
});

test("Run from here sends the unsaved text, and a long reply leaves the panel light", async () => {
  // Each line differs, since a reply that repeats itself is stopped.
  const mark = (index: number) => `${index}`.replace(/\d/g, (digit) => "bcdfgklmnp".charAt(Number(digit)));
  const lines = Array.from({ length: 3000 }, (_, index) => `We pack every plate by hand, in the ${mark(index)} box.`);
  const long = [ANSWER.replace("$78", "$90"), ...lines, "The end."].join("\n\n");
  models.scriptRole("Head of support", long);
  await editor.goTo(REFUND.split("\n").length);
  await editor.page.keyboard.insertText("Sign the reply as the Tableware team.\n");
  const lengths = await editor.panel.locator("body").evaluateHandle((body) => {
    const seen: number[] = [];
    const note = () => seen.push(body.querySelector(".stream")?.textContent?.length ?? 0);
    new MutationObserver(note).observe(body, { subtree: true, childList: true, characterData: true });
    return seen;
  });
  const sent = models.requests.length;
  // Typing redraws the lenses, which can swallow the click. Only a request shows that it landed.
  await editor.retry(async () => {
    await editor.codeLens("Run from here").last().click({ timeout: 10_000 });
    await expect.poll(() => models.requests.length, { timeout: 15_000 }).toBeGreaterThan(sent);
  });
  await editor.card("Head of support").getByText("The end.").waitFor();

  expect(models.requests.at(-1)?.system).toContain("Tableware team");
  // The reply comes in 14,000 pieces.
  const drawn = await lengths.jsonValue();
  expect(drawn.length).toBeLessThan(2000);
  expect(Math.max(...drawn)).toBeLessThanOrEqual(2000);
  await editor.button("Reject").click();
  await editor.waitForStatus("Rejected");
  await editor.command("File: Revert File");
});

test("beside a file that is no prompt, Run chain keeps to the chain on show", async () => {
  await editor.open("notes.txt");
  await editor.command("Rolechain: Run chain");
  await editor.panel.getByLabel("complaint", { exact: true }).waitFor();
  expect(await editor.page.locator("[id='status.editor.mode']").innerText()).toContain("Plain Text");
});

test("a key does not follow a change of address", async () => {
  const chooseAddress = async (address: string) => {
    await editor.command("Rolechain: Choose a model");
    await editor.pick("OpenAI-compatible");
    await editor.answer("The address of the service", address);
  };
  await chooseAddress(`${models.url}/v1`);
  await editor.answer(`API key for ${models.url}/v1`, TEST_KEY);
  await editor.pick("claude-opus-5-6");
  await editor.button("claude-opus-5-6").waitFor();
  await chooseAddress(`${elsewhere.url}/v1`);
  await editor.answer(`API key for ${elsewhere.url}/v1`, "");
  await editor.pick("claude-sonnet-5-6");
  await editor.button("claude-sonnet-5-6").waitFor();

  scriptRefund(elsewhere);
  await editor.button("Run chain").click();
  await editor.button("Approve").click();
  expect(elsewhere.requests.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined, undefined]);
});

test("a chain runs on a model that the editor offers", async () => {
  await editor.open("motto.roles.md");
  await editor.command("Rolechain: Choose a model");
  await editor.pick("This editor's models");
  await editor.pick("Scripted model");
  await editor.button("scripted-1").waitFor();
  await editor.button("Run chain").click();
  await editor.waitForStatus("Done");
  expect(await editor.card("Answer").innerText()).toContain("Warm from the oven");
});
