import { symlinkSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { type ReadOptions, readTable } from "#runtime";
import { tempFolder } from "../support/cli.ts";
import { docx, paragraph, pdf, type SheetCell, xlsx } from "../support/office.ts";

function read(name: string, content: string | Uint8Array, options?: ReadOptions) {
  return readTable(join(tempFolder({ [name]: content }), name), options);
}

async function grid(...given: Parameters<typeof read>) {
  const { headers, rows } = await read(...given);
  return [headers, ...rows.map(({ cells }) => cells.map(({ text }) => text))];
}

describe("a CSV", () => {
  const CLEAN = [
    ["id", "complaint"],
    ["0012", "Late, and wet"],
    ["7", "Broken"],
  ];

  test.each(
    Object.entries({
      commas: 'id,complaint\n0012,"Late, and wet"\n7,Broken\n',
      "semicolons, a BOM and CRLF": "\ufeffid;complaint\r\n0012;Late, and wet\r\n7;Broken",
      "a declared separator": "sep=|\nid|complaint\n0012|Late, and wet\n7|Broken\n",
      "tabs in UTF-16": iconv.encode("\ufeffid\tcomplaint\r\n0012\tLate, and wet\r\n7\tBroken\r\n", "utf-16le"),
      "a padded title": "Complaints, March;\n;\nid;complaint\n0012;Late, and wet\n7;Broken\n",
      "a bare title": 'Complaints\nid,complaint\n0012,"Late, and wet"\n7,Broken\n',
      "empty rows and columns": ',,,\n,id,complaint,\n\n,0012,"Late, and wet",\n, ,,\n,7,Broken,\n\n',
      "spaces after commas": 'id, complaint\n0012, "Late, and wet"\n7, Broken\n',
      "old Mac line ends": 'id,complaint\r0012,"Late, and wet"\r7,Broken\r',
      "a chat's code fence": '```csv\nid,complaint\n0012,"Late, and wet"\n7,Broken\n```\n',
      "its header twice": 'id,complaint\n0012,"Late, and wet"\nid,complaint\n7,Broken\n',
    }),
  )("with %s reads like a clean one", async (_, content) => {
    expect(await grid("a.csv", content)).toEqual(CLEAN);
    expect(await grid("a.csv", content, { expected: ["Complaint"] })).toEqual(CLEAN);
  });

  test("of Russian Excel is parted at semicolons, though every line has as many commas", async () => {
    const bytes = iconv.encode("Товар;Цена, руб\r\nБольшая тарелка;60,5\r\nЧайная чашка;12,0\r\n", "windows-1251");
    expect(await grid("a.csv", bytes)).toEqual([
      ["Товар", "Цена, руб"],
      ["Большая тарелка", "60,5"],
      ["Чайная чашка", "12,0"],
    ]);
  });

  test.each([
    ["item,paid\ncup,10.5\nplate,20\nTotal,30.5", ["cup", "plate"], "Row 4 gives totals"],
    ["товар;дата;цена\nчашка;;1 200,50 ₽\nблюдо;;300 ₽\nИтого:;;1 500,50 ₽", ["чашка", "блюдо"], "Row 4 gives totals"],
    ["item,weight,paid\n,kg,$\ncup,1,10\nplate,2,20", ["cup", "plate"], "Row 2 gives units"],
    ["word,count\ncup,1\nplate,2\ntotal,7", ["cup", "plate", "total"], undefined],
    ["item,count\ncup,1\nplate,2\nfork,3", ["cup", "plate", "fork"], undefined],
    ["item,paid\ncup,n/a\nplate,2\nfork,5", ["cup", "plate", "fork"], undefined],
  ])("leaves out only sure units and totals, and says so: %j", async (content, kept, note) => {
    const { rows, notes } = await read("a.csv", content);
    expect(rows.map(({ cells }) => cells[0]?.text)).toEqual(kept);
    expect(notes).toEqual(note ? [expect.stringContaining(note)] : []);
  });

  test("of one column keeps its unquoted commas", async () => {
    const rows = [["complaint"], ["Late, and wet"], ["Broken, sadly"]];
    expect(await grid("a.csv", rows.join("\n"), { expected: ["complaint"] })).toEqual(rows);
  });

  test("keeps a cell of several lines, and numbers rows as a spreadsheet does", async () => {
    const { rows } = await read("a.csv", 'id,text\r\n1,"one\r\n""two"""\r\n\r\n2,a 5" nail\r\n');
    expect(rows.map(({ number, cells }) => [number, cells[1]?.text])).toEqual([
      [2, 'one\n"two"'],
      [4, 'a 5" nail'],
    ]);
  });

  test("does not take a value for the header because it spells an input", async () => {
    const { headers } = await read("a.csv", "id,kind\n1,praise\n2,complaint\n3,praise\n", { expected: ["complaint"] });
    expect(headers).toEqual(["id", "kind"]);
  });

  test.each([
    ["id,text\n1,fine\n2,Late, and wet\n", "Row 3 has 3 cells, and the header has 2"],
    ['id,text\n1,fine\n2,"Late\n3,fine\n', "Row 3 opens a quotation mark"],
    ['id,text\n1,"Late\n2,a "big" one\n', "Row 2 opens a quotation mark"],
    ["id,text\n", "no rows"],
    ["", "no rows"],
    ["\xd0\xcf\x11\xe0", ".xls"],
  ])("%j is refused, by its cause", (content, cause) =>
    expect(read("a.csv", Buffer.from(content, "latin1"))).rejects.toThrow(cause),
  );
});

describe("an xlsx", () => {
  test.each<[SheetCell, string]>([
    [[501, "00000"], "00501"],
    [[0.15, 9], "15%"],
    [[45000, 14], "2023-03-15"],
    [[45000, "dd\\.mm\\.yyyy"], "15.03.2023"],
    [[45020, "m/d/yy"], "2023-04-04"],
    [[45000.333333333, 22], "2023-03-15 08:00"],
    [[1.5, 46], "36:00:00"],
    [[1234.5, '#,##0.00\\ "₽"'], "1234.50 ₽"],
    [[5551234567, "\\(###\\)\\ ###\\-####"], "(555) 123-4567"],
    [[123456789012345], "123456789012345"],
    [[0.1 + 0.2], "0.3"],
    [[42, ";;;"], "42"],
    [" 0012 & <b> ", " 0012 & <b> "],
    ["one_x000D_\ntwo", "one\ntwo"],
    [{ xml: 't="b"><v>1</v></c>' }, "TRUE"],
    [{ xml: 't="d"><v>2023-03-15T00:00:00</v></c>' }, "2023-03-15"],
    [{ xml: 't="str"><f>A1</f><v>worked out</v></c>' }, "worked out"],
    [{ xml: 't="inlineStr"><is><r><t>ri</t></r><r><t>ch</t></r><rPh><t>hint</t></rPh></is></c>' }, "rich"],
  ])("gives %j as %j", async (cell, text) => {
    expect(await grid("a.xlsx", xlsx({ One: [["value"], [cell]] }))).toEqual([["value"], [text]]);
  });

  test("counts days from 1904 where the workbook does", async () => {
    const book = xlsx({ One: [["day"], [[43538, 14]]] }, { workbook: '<workbookPr date1904="1"/>' });
    expect(await grid("a.xlsx", book)).toEqual([["day"], ["2023-03-15"]]);
  });

  test("marks an error and a formula with no value as no input", async () => {
    const { rows } = await read(
      "a.xlsx",
      xlsx({
        One: [
          ["a", "b"],
          [{ xml: 't="e"><v>#N/A</v></c>' }, { xml: "><f>1+1</f></c>" }],
        ],
      }),
    );
    expect(rows[0]?.cells.map(({ fault }) => fault)).toEqual([
      expect.stringContaining("#N/A"),
      expect.stringContaining("formula"),
    ]);
  });

  test("gives a merged cell to each of its rows, below a title", async () => {
    const rows = [["Orders"], [], ["client", "item"], ["Ann", "cup"], ["", "plate"], ["", "fork"]];
    const book = xlsx(
      { One: rows },
      { afterRows: '<mergeCells><mergeCell ref="A1:B1"/><mergeCell ref="A4:A5"/></mergeCells>' },
    );
    expect(await grid("a.xlsx", book)).toEqual([
      ["client", "item"],
      ["Ann", "cup"],
      ["Ann", "plate"],
      ["", "fork"],
    ]);
  });

  test("is read at the sheet that has the columns, and asks when several do", async () => {
    const book = xlsx({
      About: [["note"], ["x"]],
      May: [
        ["text", "sum"],
        ["a", "1"],
      ],
      June: [["text"], ["b"]],
    });
    expect((await read("a.xlsx", book, { expected: ["text", "sum"] })).sheet).toBe("May");
    await expect(read("a.xlsx", book, { expected: ["text"] })).rejects.toThrow("May, June");
    expect(await grid("a.xlsx", book, { sheet: "june" })).toEqual([["text"], ["b"]]);
  });

  test.each([
    [3_000_000_000, "unpacks to over the limit"],
    [10, "damaged"],
  ])("whose sheet claims %i bytes is refused before it is unpacked", async (size, cause) => {
    const book = xlsx({ One: [["text"], ["a"]] });
    // The size lies 22 bytes before the name, in the zip's directory.
    book.writeUInt32LE(size, book.lastIndexOf("xl/worksheets/0.xml") - 22);
    await expect(read("a.xlsx", book)).rejects.toThrow(cause);
  });
});

describe("JSON Lines", () => {
  test("keep each number as written, and have a column for every key", async () => {
    const lines = '{"id": 12345678901234567890, "sum": 1.50}\r\n\r\n{"tags": ["a"], "id": "x", "sum": null}\n';
    expect(await grid("a.jsonl", lines)).toEqual([
      ["id", "sum", "tags"],
      ["12345678901234567890", "1.50", ""],
      ["x", "", '["a"]'],
    ]);
  });

  test("may be one array", async () => {
    expect(await grid("a.json", '[\n {"a": "1"},\n {"a": "2"}\n]')).toEqual([["a"], ["1"], ["2"]]);
  });

  test("name a line that is cut off", () => expect(read("a.jsonl", '{"a": 1}\n{"a": ')).rejects.toThrow("Row 2"));
});

test("a folder has a row for each document, and a scan spoils only its own", async () => {
  const folder = tempFolder({
    "10.txt": "Ten\r\n",
    "2.docx": docx(paragraph("Two")),
    "old/scan.pdf": pdf([]),
    "~$2.docx": "lock",
    ".DS_Store": "",
    "result.csv": "a",
  });
  const { rows } = await readTable(folder, { exclude: [join(folder, "result.csv")] });
  expect(rows.map(({ cells }) => cells)).toEqual([
    [{ text: "2.docx" }, { text: "Two" }],
    [{ text: "10.txt" }, { text: "Ten" }],
    [{ text: "old/scan.pdf" }, { text: "", fault: expect.stringMatching(/^old\/scan\.pdf: .*scan/) }],
  ]);
});

test("a folder may be a link, and a link in it is read only if it stays in the project", async () => {
  const outside = tempFolder({ "diary.txt": "Dear diary" });
  const project = tempFolder({ ".rolechain.json": "{}", "cup.txt": "Cup", "mail/.keep": "" });
  symlinkSync(outside, join(project, "shared"));
  symlinkSync(join(project, "cup.txt"), join(project, "mail/1.txt"));
  symlinkSync(join(outside, "diary.txt"), join(project, "mail/2.txt"));
  const documents = async (name) => (await readTable(join(project, name))).rows.map(({ cells }) => cells[1]);
  expect(await documents("shared")).toEqual([{ text: "Dear diary" }]);
  expect(await documents("mail")).toEqual([{ text: "Cup" }, { text: "", fault: expect.stringContaining("leads out") }]);
});

test("a table past the limit of rows is refused", () =>
  expect(read("a.jsonl", '{"a":1}\n'.repeat(100_001))).rejects.toThrow("100,000 rows"));
