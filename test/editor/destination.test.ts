// A request goes where the panel says, and nowhere else.
import { afterAll, expect, test } from "vitest";
import { type ModelServer, startModelServer, TEST_KEY } from "../support/model-server.ts";
import { reviewLooks } from "./support/looks.ts";
import { useWorkbench } from "./support/workbench.ts";

const MOTTO = `## Role 1: Bakery copywriter
Write exactly one final motto for the bakery in {{notes}} and close the task.
`;

const claude = await startModelServer();
const local = await startModelServer(["local-model"]);
const other = await startModelServer(["other-model"]);
afterAll(() => Promise.all([claude, local, other].map((server) => server.close())));

const editor = useWorkbench(() => ({
  files: {
    "motto.roles.md": MOTTO,
    "slogan.roles.md": MOTTO,
    "empty.txt": "\n",
    "bread.txt": "We bake rye.\n",
    "hours.txt": "We open at six.\n",
  },
  machineSettings: { "rolechain.anthropic.baseUrl": claude.url, "rolechain.provider": "anthropic" },
}));
const hostOf = ({ url }: ModelServer) => new URL(url).host;
const sent = () => [claude, local, other].map(({ requests }) => requests.length);
const shownIn = (part: string) => editor.panel.locator(`${part} .destination`).innerText();

async function enterAddress(server: ModelServer) {
  await editor.pick("OpenAI-compatible");
  await editor.answer("The address of the service", `${server.url}/v1`);
}

async function startRun() {
  await editor.showTab("Chain");
  await editor.button("Run chain").click();
  await editor.panel.getByRole("tab", { name: "Result", selected: true }).waitFor();
}

async function stopAHungRun(server: ModelServer) {
  const before = server.requests.length;
  server.script({ breaks: "hang" });
  await startRun();
  await expect.poll(() => server.requests.length).toBe(before + 1);
  await editor.button("Stop").dblclick({ delay: 100 });
  await editor.waitForStatus("Stopped");
}

test("an empty file is refused by its name, and a second file is added below the first", async () => {
  const notes = editor.panel.getByLabel("notes", { exact: true });
  const attach = async (name: string) => {
    await editor.button("Fill notes from a file").click();
    await editor.pick(name);
  };
  await editor.pressLens("Show panel", notes);
  await attach("bread.txt");
  await expect.poll(() => notes.inputValue()).toBe("We bake rye.");
  await attach("empty.txt");
  expect(await editor.panel.getByRole("alert").innerText()).toContain("empty.txt is empty");
  await attach("hours.txt");
  await editor.pick("Add below it");
  await expect
    .poll(() => notes.inputValue())
    .toBe("--- bread.txt ---\nWe bake rye.\n\n--- hours.txt ---\nWe open at six.");
});

test("Enter on an empty key box keeps the saved key", async () => {
  await editor.command("Rolechain: Set an API key");
  await editor.answer("API key for", TEST_KEY);
  claude.script({ status: 401 }, "Rye at dawn.");
  await startRun();
  await editor.waitForStatus("Failed");
  expect(await shownIn(".gate")).toMatch(new RegExp(`claude-sonnet.*${hostOf(claude)}`, "s"));
  await editor.button("Enter a key").click();
  await editor.answer("API key for", "");
  await editor.waitForStatus("Done");
  expect(claude.requests.at(-1)?.headers.authorization).toBe(`Bearer ${TEST_KEY}`);
});

test("a stopped run goes on at the service that was chosen on the Chain tab, with that service's model", async () => {
  await stopAHungRun(claude);
  await editor.showTab("Chain");
  await editor.panel.getByTitle("Choose a model").click();
  await enterAddress(local);
  await editor.answer("API key for", TEST_KEY);
  await editor.pick("local-model");
  await editor.button("local-model").waitFor();
  await editor.showTab("Result");
  await expect.poll(() => shownIn(".summary")).toMatch(new RegExp(`local-model.*${hostOf(local)}`, "s"));
  await reviewLooks(editor, "stopped");

  await editor.button("Resume").click();
  await editor.waitForStatus("Done");
  expect([sent(), local.requests[0]?.body.model]).toEqual([[3, 1, 0], "local-model"]);
});

test("a choice that is cancelled or refused changes nothing", async () => {
  await editor.command("Rolechain: Choose a model");
  await enterAddress(other);
  await editor.answer("API key for", "sk-wrong-key");
  await editor.notification("did not accept the API key").waitFor();
  await editor.page.locator(".quick-input-widget", { hasText: "API key for" }).waitFor();
  await editor.page.keyboard.press("Escape");

  await editor.command("Rolechain: Choose a model");
  await enterAddress(other);
  // The refused key was not saved, so it is asked for again.
  await editor.answer("API key for", "");
  await editor.page.locator(".quick-input-list", { hasText: "other-model" }).waitFor();
  await editor.page.keyboard.press("Escape");
  await editor.command("Notifications: Clear All Notifications");

  await startRun();
  await expect.poll(sent).toEqual([3, 2, 0]);
  await editor.waitForStatus("Done");
});

test("a choice that is made for another chain does not move this run", async () => {
  await stopAHungRun(local);
  await editor.open("slogan.roles.md");
  await editor.panel.getByRole("heading", { name: "slogan" }).waitFor();
  await editor.command("Rolechain: Choose a model");
  await editor.pick("Needs an Anthropic API key");
  await editor.pick("claude-opus-5-6");
  await editor.button("claude-opus-5-6").waitFor();

  await editor.open("motto.roles.md");
  await expect.poll(() => shownIn(".summary")).toContain("local-model");
  local.script({ status: 404 });
  await editor.button("Resume").click();
  await editor.waitForStatus("Failed");
  expect([sent(), local.requests.at(-1)?.body.model]).toEqual([[3, 4, 0], "local-model"]);
});

test("a run whose address has left the settings asks where to go on, and can move to a chat", async () => {
  await editor.open("slogan.roles.md");
  await editor.panel.getByRole("heading", { name: "slogan" }).waitFor();
  await editor.command("Rolechain: Choose a model");
  await enterAddress(other);
  await editor.answer("API key for", "");
  await editor.pick("other-model");
  await editor.button("other-model").waitFor();

  await editor.open("motto.roles.md");
  await editor.panel.getByText("do not give the address that this run used").waitFor();
  await reviewLooks(editor, "address-unknown");
  await editor.button("Resume").click();
  await editor.pick("Any chat");
  await editor.button("Copy message").waitFor();
  expect(sent()).toEqual([3, 4, 0]);
});

test("a model takes over from the chat, and its silence is counted beside Stop", async () => {
  await editor.command("Rolechain: Choose a model");
  await enterAddress(other);
  await editor.pick("other-model");
  other.script(() => new Promise(() => {}));
  await editor.button("Resume").click();
  await editor.panel.getByText(/said nothing for \d+/).waitFor();
  expect(await shownIn(".summary")).toContain(hostOf(other));
  await reviewLooks(editor, "silence");
  await editor.button("Stop").click();
  await editor.waitForStatus("Stopped");
  await expect.poll(() => other.requests[0]?.aborted).toBe(true);
});
