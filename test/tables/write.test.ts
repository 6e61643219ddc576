import { linkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { readSheet } from "read-excel-file/node";
import { expect, test } from "vitest";
import { readTable } from "#runtime";
import { csvBytes } from "../../client/src/runtime/tables/write/csv.ts";
import { tempFolder } from "../support/cli.ts";
import { xlsx } from "../support/office.ts";
import { CLAIM, CLERK, complaints, NOTE, tableProject } from "./support.ts";

test("a CSV keeps its separator, has a BOM, and lets no text become a formula", async () => {
  const { table, text, result, model } = await tableProject(
    NOTE,
    "=id;complaint;phone;sum\n0012;@cup;+7 999 123;-5,5\n",
  );
  model.script('=HYPERLINK("x")\nSorry.');
  await (await table()).play();
  expect(text()).toMatch(/^\ufeff'=id;complaint;phone;sum;answer;status;findings;run\r\n/);
  expect(Object.values(result(";")[0]).slice(0, 5)).toEqual([
    "0012",
    "'@cup",
    "'+7 999 123",
    "-5,5",
    `'=HYPERLINK("x")\nSorry.`,
  ]);
  expect(model.requests[0].text).toContain("\n@cup\n");
});

test("several records share a cell, a line each, and names that clash get the role's or ours in front", async () => {
  const prompt = CLAIM.replace("Pass to the next role:", "Pass to the next role, for each item:").replace(
    "Item: [name]",
    "Item: [name]\nRun: [name]\nColour: [name]",
  );
  const { table, result, model } = await tableProject(prompt, "complaint,item,Status\na cup and a plate,x,new\n");
  model.scriptRole(CLERK, {
    fields: [
      { Item: "cup", Colour: null },
      { Item: "plate", Colour: "white" },
    ],
  });
  await (await table()).play();
  const [row] = result();
  expect(Object.keys(row)).toEqual([
    "complaint",
    "item",
    "Status",
    "Claims clerk: Item",
    "Claims clerk: Run",
    "Colour",
    "answer",
    "rolechain: status",
    "findings",
    "run",
  ]);
  expect(row).toMatchObject({ "Claims clerk: Item": "cup\nplate", Colour: "\nwhite", Status: "new" });
});

test("the last role's listed parts are columns, with the text that it wrote", async () => {
  const { table, result, model } = await tableProject(
    `${NOTE}Answer in this format:\nAmount: [amount]\nTicket: [number]\n`,
    complaints("Ticket 00450 is about $60.50"),
  );
  model.script("**Amount:** $60.50\n**Ticket:** 00450");
  await (await table()).play();
  expect(result()).toMatchObject([{ Amount: "$60.50", Ticket: "00450", status: "completed" }]);
});

test("an xlsx keeps its own numbers with their formats, and holds text as text", async () => {
  const { table, root, model } = await tableProject(NOTE, "");
  const [from, out] = [join(root, "in.xlsx"), join(root, "new", "out.xlsx")];
  writeFileSync(
    from,
    xlsx({
      May: [
        ["complaint", "zip", "rate", "day", "code"],
        ["_x005F_x0041_", [501, "00000"], [0.15, 9], [45000, 14], "0012"],
      ],
    }),
  );
  model.script(`=1+1 ${Array.from({ length: 10_000 }, (_, at) => at).join("")}`);
  await (await table({ table: from, out })).play();

  const { rows, sheet } = await readTable(out);
  expect([sheet, ...rows[0].cells.slice(0, 5).map(({ text }) => text)]).toEqual([
    "May",
    "_x0041_",
    "00501",
    "15%",
    "2023-03-15",
    "0012",
  ]);
  const [, [, ...values]] = await readSheet(out);
  expect(values.slice(0, 5)).toEqual([
    501,
    0.15,
    new Date("2023-03-15"),
    "0012",
    expect.stringMatching(/^=1\+1 \d+… \[Cut off/),
  ]);
  expect(values[4]).toHaveLength(32_767);
});

test("JSON Lines keep their own values as they were written", async () => {
  const line = '{"id":12345678901234567890,"complaint":"=cup","tags":["a"],"none":null';
  const { table, root, text, model } = await tableProject(NOTE, "", { "in.jsonl": `${line}}\n` });
  model.script("Sorry.");
  await (await table({ table: join(root, "in.jsonl"), out: join(root, "out.jsonl") })).play();
  expect(text("out.jsonl")).toContain(`${line},"answer":"Sorry.","status":"completed","findings":"","run":"`);
});

test.each([
  ["in.csv", "in.csv", "would overwrite"],
  ["in.csv", "link.csv", "would overwrite"],
  ["mail", "mail/new/out.csv", "Put it outside"],
  ["in.csv", "out.docx", "ends in one of"],
  ["in.csv", "in.csv/out.csv", "could not be written"],
])("the result of %s cannot be %s", async (from, out, cause) => {
  const { table, root } = await tableProject(NOTE, complaints("cup"), { "mail/a.txt": "cup" });
  linkSync(join(root, "in.csv"), join(root, "link.csv"));
  await expect(table({ table: join(root, from), out: join(root, out) })).rejects.toThrow(cause);
});

test("whatever is written as a CSV is read back", () => {
  const path = join(tempFolder(), "a.csv");
  const cell = fc.string({ unit: fc.constantFrom(...'aя0 ,;\t|"\n'), maxLength: 8 }).map((text) => `x${text}`);
  const rows = fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 5 });
  return fc.assert(
    fc.asyncProperty(rows, fc.constantFrom(",", ";", "\t"), async (texts, delimiter) => {
      const cells = texts.map((row) => row.map((text) => ({ text })));
      writeFileSync(path, csvBytes({ headers: ["one", "two"], own: 2, rows: cells }, delimiter));
      expect((await readTable(path)).rows.map((row) => row.cells)).toEqual(cells);
    }),
    { seed: 1, numRuns: 200 },
  );
});
