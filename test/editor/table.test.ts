// A chain over a table, from the panel.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { afterAll, expect, test } from "vitest";
import { type SeenRequest, startModelServer, TEST_KEY } from "../support/model-server.ts";
import { docx, paragraph, pdf, xlsx } from "../support/office.ts";
import { calls, DESK, deskLog, serverFile } from "../support/tools.ts";
import { CLERK, WRITER } from "../tables/support.ts";
import { reviewLooks } from "./support/looks.ts";
import { useWorkbench } from "./support/workbench.ts";

const NOTE = "## Role 1: Support writer\nAnswer {{complaint}}. Write the final reply and close the task.\n";
const CLAIMS = `---
roles:
  ${CLERK}:
    approve: true
---
## Role 1: ${CLERK}
Read {{complaint}} and name the item.
Pass to the next role:
Item: [name]

## Role 2: ${WRITER}
Write the final reply for {{shop}} and close the task.
`;
const ITEMS = ["cup", "plate", "fork", "bowl", "jug"];
const ROWS = ITEMS.map((item, index) => `00${index + 1};The ${item} came broken <b>again</b>`);
const LONG = Array.from({ length: 10_000 }, (_, index) => `Parcel ${index} is late`);

const models = await startModelServer();
afterAll(() => models.close());

const editor = useWorkbench(() => ({
  files: {
    "claims.roles.md": CLAIMS,
    "note.roles.md": NOTE,
    "rooms.roles.md": `---\nroles:\n  ${WRITER}:\n    tools: [desk/look_up]\n---\n${NOTE}`,
    ...serverFile({ desk: DESK }),
    "two.csv": "complaint\nToo loud\nToo cold\n",
    "march.csv": `id;Message\n${ROWS.join("\n")}\n006;\n`,
    "march.result.csv": "Somebody's own file",
    "long.csv": `complaint\n${LONG.join("\n")}\n`,
    "letters/a.txt": "The lid is missing.",
  },
  machineSettings: { "rolechain.anthropic.baseUrl": models.url, "rolechain.provider": "anthropic" },
}));

const result = (name: string, delimiter = ","): Record<string, string>[] =>
  parse(editor.read(name), { bom: true, columns: true, delimiter });
const march = (column: string) => result("march.result-2.csv", ";").map((row) => row[column]);
const rows = () => editor.panel.locator(".table-rows li");
const dock = () => editor.panel.locator(".dock");
const atRow = (number: number) =>
  editor.panel.locator(".row-bar").getByText(`Row ${number}`, { exact: true }).waitFor();
const named = ({ text }: SeenRequest) => ({ fields: { Item: ITEMS.find((item) => text.includes(`The ${item}`)) } });

async function choose(button: string, name: string) {
  await editor.button(button).click();
  await editor.pick(name);
}

async function openTable(chain: string, table: string) {
  await editor.open(`${chain}.roles.md`);
  await editor.panel.getByRole("heading", { name: chain, level: 1 }).waitFor();
  await editor.showTab("Table");
  await choose("Choose a table…", table);
}

test("a column is chosen by hand, and the count and the cost come before anything is sent", async () => {
  await editor.pressLens("Show panel", editor.button("Run chain"));
  await editor.showTab("Table");
  await choose("Choose a table…", "march.csv");
  await dock().getByText("Choose a column for each input.").waitFor();
  await editor.panel.getByLabel("complaint", { exact: true }).selectOption({ label: "Message" });
  await editor.panel.getByRole("combobox", { name: "shop" }).selectOption({ label: "The same for every row" });
  await dock().getByText('Give "shop" the value').waitFor();
  await reviewLooks(editor, "table-mend");
  await editor.panel.getByRole("textbox", { name: "shop" }).fill("Tableware & Co");

  await editor.button("Run the rows (5)").waitFor();
  expect(await dock().innerText()).toMatch(/claude-sonnet-5-6.*127\.0\.0\.1.*≈[\d,]+ tokens.*≈\$0\.\d+/s);
  expect(await rows().last().innerText()).toMatch(/Row 7.*complaint/s);
  await reviewLooks(editor, "table-ready");
  expect(models.requests).toEqual([]);
});

test("a bad key stops the table, and a good one takes it on", async () => {
  models.scriptRole(CLERK, ...Array(5).fill(named));
  await editor.button("Run the rows (5)").click();
  await editor.pick("Enter an API key");
  await editor.answer("API key for", "sk-wrong-dummy");
  await editor.button("Enter a key").click();
  await editor.answer("API key for", TEST_KEY);

  await editor.button("Decide one by one (5)").waitFor();
  await editor.button("Open the result").waitFor();
  expect(march("Item")).toEqual([...ITEMS, ""]);
  expect(march("id")[0]).toBe("001");
  expect(editor.read("march.result.csv")).toBe("Somebody's own file");
  expect(await rows().first().innerText()).toMatch(/<b>again<\/b>.*Item: cup/s);
  await editor.button("Failed 1").click();
  await expect.poll(() => rows().count()).toBe(1);
  await editor.button("All 6").click();
});

test("the waiting rows are decided one after another", async () => {
  await editor.button("Decide one by one (5)").click();
  await atRow(2);
  await reviewLooks(editor, "table-row");
  await editor.button("Approve").dblclick({ delay: 100 });
  await atRow(3);
  await editor.button("Reject").click();
  await atRow(4);
  await editor.button("Next (2 more)").click();
  await atRow(5);
  await expect.poll(() => march("status")).toEqual(["completed", "rejected", ...Array(3).fill("waiting"), "failed"]);
  expect(models.requests.at(-1)?.text).toContain("Tableware & Co");
});

test("an edit to the prompt leaves the rows on show", async () => {
  await editor.showTab("Table");
  await editor.goTo(7);
  await editor.page.keyboard.insertText("X");
  await editor.button("Start over with the change").waitFor();
  expect(await rows().first().innerText()).toContain("Item: cup");
  await editor.page.keyboard.press("Control+z");
  await editor.button("Open the result").waitFor();
});

test("the chosen rows are approved together", async () => {
  await editor.panel.getByLabel("Choose all that wait for approval (3)").click();
  await editor.button("Approve the chosen (3)").waitFor();
  await editor.panel.getByLabel("Choose row 5").click();
  await editor.button("Approve the chosen (2)").waitFor();
  await reviewLooks(editor, "table-chosen");
  await editor.button("Approve the chosen (2)").click();
  await editor.confirm("Approve");
  await expect.poll(() => march("status").slice(2, 5)).toEqual(["completed", "waiting", "completed"]);
});

test("a server is agreed to once, and its calls cannot be approved together", async () => {
  models.script(...Array(2).fill(calls("look_up", { room: "quiet" })));
  await openTable("rooms", "two.csv");
  await editor.button("Run the rows (2)").click();
  expect(await editor.confirm("Allow")).toContain("desk");
  await editor.button("Decide one by one (2)").waitFor();
  expect(await rows().first().innerText()).toContain("wants to call");
  expect(await editor.panel.getByRole("checkbox").count()).toBe(0);
  expect(deskLog(editor.folder)).not.toContain("look_up");
});

test("a long table is shown a page at a time, and is stopped and taken on", async () => {
  const sent = models.requests.length;
  const hang = Array(4).fill({ breaks: "hang" });
  models.script(...Array(60).fill("It is on its way."), ...hang, ...Array(10).fill("It is on its way."), ...hang);
  await openTable("note", "long.csv");
  await editor.button("Run the rows (10,000)").click();
  await editor.button("Done 60").waitFor();
  expect(await rows().count()).toBe(50);
  await reviewLooks(editor, "table-at-work");
  await editor.button("Stop").click();
  await editor.button("Run the rest (9,940)").click();
  await editor.button("Done 70").waitFor();
  await expect.poll(() => models.requests.length).toBe(sent + 78);
  await editor.button("Stop").click();
  await editor.button("Previous page").click();
  await rows().getByText("Parcel 9999 is late").waitFor();
  await editor.button("Run the rest (9,930)").waitFor();
  expect(result("long.result.csv").filter(({ status }) => status === "completed")).toHaveLength(70);
});

test("of two sheets that fit, the person chooses one", async () => {
  const sheets = { March: [["complaint"], ["Late"]], April: [["complaint"], ["Wet"], ["Torn"]] };
  writeFileSync(join(editor.folder, "book.xlsx"), xlsx(sheets));
  await editor.panel.locator(".table-setup summary").click();
  await choose("Choose a table…", "book.xlsx");
  await editor.panel.getByLabel("Sheet").selectOption("April");
  await editor.button("Run the rows (2)").waitFor();
  expect(await rows().first().innerText()).toContain("Wet");
});

test("after a reload the table is where it was", async () => {
  const sent = models.requests.length;
  await editor.page.reload();
  await editor.open("claims.roles.md");
  await editor.pressLens("Show panel", editor.panel.getByRole("heading", { name: "claims", level: 1 }));
  await editor.showTab("Table");
  await editor.button("Decide one by one (1)").waitFor();
  await editor.button("Done 3").waitFor();
  expect(models.requests).toHaveLength(sent);
});

test("with no key, a folder of documents is gone through by copy and paste", async () => {
  writeFileSync(join(editor.folder, "letters/b.docx"), docx(paragraph("The handle fell off.")));
  writeFileSync(join(editor.folder, "letters/c.pdf"), pdf([[50, 50, "The spout leaks."]]));
  const runs = () => readdirSync(join(editor.folder, ".rolechain/runs")).filter((name) => name.endsWith(".jsonl"));
  const [sent, saved] = [models.requests.length, runs().length];
  await editor.open("note.roles.md");
  await editor.panel.getByRole("heading", { name: "note", level: 1 }).waitFor();
  await editor.showTab("Table");
  await editor.button("claude-sonnet-5-6").click();
  await editor.pick("copy and paste");
  await choose("Choose a folder…", "letters");
  await expect.poll(() => editor.quickInput.inputValue()).toMatch(/letters\/$/);
  await editor.page.locator(".quick-input-widget").getByRole("button", { name: "OK" }).click();
  await editor.button("Copy and paste the rows (3)").click();
  for (const [index, part] of ["lid", "handle", "spout"].entries()) {
    await atRow(index + 1);
    expect(runs()).toHaveLength(saved + index + 1);
    await editor.button("Copy message").click();
    await expect.poll(() => editor.clipboard()).toContain(`The ${part}`);
    await editor.copy(`We send a new ${part} today.`);
    await editor.button("Paste reply").click();
  }
  await editor.button("Open the result").click();
  await editor.page.locator(".tab.active", { hasText: "letters.result.csv" }).waitFor();
  expect(result("letters.result.csv")[2]).toMatchObject({ file: "c.pdf", answer: "We send a new spout today." });
  expect(models.requests).toHaveLength(sent);
});

test("an input is filled from a docx and a PDF", async () => {
  const complaint = editor.panel.getByLabel("complaint", { exact: true });
  await editor.showTab("Chain");
  for (const [name, text] of [
    ["b.docx", "The handle fell off."],
    ["c.pdf", "The spout leaks."],
  ]) {
    await complaint.fill("");
    await editor.button("Fill complaint from a file").click();
    await editor.page.locator(".quick-input-list .monaco-list-row", { hasText: ".." }).waitFor();
    await editor.quickInput.fill(`${join(editor.folder, "letters")}/`);
    await editor.pick(name);
    await expect.poll(() => complaint.inputValue()).toBe(text);
  }
});
