// A person agrees to what they have read, and can always end a run.
import { afterAll, expect, test } from "vitest";
import { startModelServer } from "../support/model-server.ts";
import { calls, DESK, deskLog, isDeskUp, serverFile } from "../support/tools.ts";
import { reviewLooks } from "./support/looks.ts";
import { useWorkbench } from "./support/workbench.ts";

const PROMPT = `---
roles:
  Hotel clerk:
    tools: [desk/lookup, desk/hang]
---
## Role 1: Hotel clerk
Look up the free rooms, write exactly one final offer and close the task.
`;

const models = await startModelServer(["local-model"]);
afterAll(() => models.close());

const editor = useWorkbench(() => ({
  files: { "rooms.roles.md": PROMPT, ...serverFile({ desk: DESK }) },
  machineSettings: {
    "rolechain.openai.baseUrl": `${models.url}/v1`,
    "rolechain.provider": "openai",
    "rolechain.model": "local-model",
  },
}));
const gate = (hasText: string) => editor.panel.locator(".gate", { hasText });
const useMode = (MODE: string) =>
  editor.write(".mcp.json", serverFile({ desk: { ...DESK, env: { MODE } } })[".mcp.json"]);

test("a server that changes while its consent is asked is shown again, before the dialog and after it", async () => {
  await editor.pressLens("Show panel", editor.button("Run chain"));
  await editor.button("Run chain").click();
  await editor.pick("Enter an API key");
  await editor.answer("API key for", "");
  await editor.button("Allow…").waitFor();
  useMode("second");
  await editor.button("Allow…").click();
  expect(await gate("MODE=second").innerText()).toContain("Its settings have changed");
  await reviewLooks(editor, "consent-changed");

  await editor.button("Allow…").click();
  await editor.page.locator(".monaco-dialog-box", { hasText: "MODE=second" }).waitFor();
  useMode("third");
  await editor.confirm("Allow");
  await gate("MODE=third").waitFor();
  expect(deskLog(editor.folder)).toEqual([]);
  await editor.button("Allow…").click();
  expect(await editor.confirm("Allow")).toContain("MODE=third");
});

test("after a misspelt tool is corrected in the file, the button that the message names goes on", async () => {
  expect(await gate("No server has the tool").innerText()).toMatch(/and rerun.*Rerun from here/s);
  const look = (room: string) => ({ name: "look_up", input: { room, note: "quiet\nroom\n13" } });
  models.script({ toolCalls: [look("first"), look("other")] });
  await editor.goTo(4, "    tools: [desk/look".length + 1);
  await editor.page.keyboard.insertText("_");
  await gate("The file has changed").waitFor();
  await reviewLooks(editor, "corrected");
  await editor.button("Rerun from here").click();
  await gate("first").waitFor();
});

test("a double click allows one call, although the next one's button comes up under the pointer", async () => {
  expect(await gate("first").getByRole("term").allInnerTexts()).toEqual(["room", "note"]);
  await reviewLooks(editor, "arguments");
  // The pointer follows the button, which is the worst that a layout could do.
  const clickAllow = async () => {
    const box = await editor.button("Allow once").boundingBox();
    await editor.page.mouse.click((box?.x ?? 0) + 10, (box?.y ?? 0) + 10);
  };
  // With the page's timers held, the second click is early however slow the machine is.
  const page = editor.panel.locator("body");
  await editor.button("Allow once").hover();
  const release = await page.evaluateHandle(() => {
    const real = window.setTimeout;
    const held: (() => void)[] = [];
    const hold = (task: () => void, ms = 0) => (ms > 400 ? void held.push(() => real(task, ms)) : real(task, ms));
    Object.assign(window, { setTimeout: hold });
    return () => {
      window.setTimeout = real;
      held.at(-1)?.();
    };
  });
  await clickAllow();
  await gate("other").waitFor();
  await editor.waitForStatus("Waiting for you");
  await clickAllow();
  await release.evaluate((resumeTimers) => resumeTimers());
  await editor.button("Allow once").hover();
  expect(deskLog(editor.folder).filter((line) => line === "look_up")).toHaveLength(1);
});

test("a run is ended at a tool gate, and its server goes with it", async () => {
  expect(isDeskUp(editor.folder)).toBe(true);
  await editor.button("End the run").click();
  await editor.waitForStatus("Rejected");
  await expect.poll(() => isDeskUp(editor.folder)).toBe(false);
  expect([deskLog(editor.folder).filter((line) => line === "look_up").length, models.requests.length]).toEqual([1, 1]);
});

test("a call that Stop cut short is marked in the finished run", async () => {
  models.script(calls("hang"), "Room 12 is yours.");
  await editor.showTab("Chain");
  await editor.button("Run chain").click();
  await editor.button("Allow once").click();
  await expect.poll(() => deskLog(editor.folder)).toContain("hang");
  await editor.button("Stop").click();
  await editor.button("Resume").click();
  await editor.button("Refuse").click();
  await editor.waitForStatus("Done");
  const card = await editor.card("Hotel clerk").innerText();
  expect([card.includes("It may have taken effect"), card.includes("No result yet")]).toEqual([true, false]);
  await reviewLooks(editor, "cut-short");
});
