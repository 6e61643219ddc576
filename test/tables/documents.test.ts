import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readDocument } from "#runtime";
import { tempFolder } from "../support/cli.ts";
import { docx, paragraph, pdf, xlsx } from "../support/office.ts";

const read = (content: string | Uint8Array) => readDocument(join(tempFolder({ file: content }), "file"));
const textOf = async (content: Uint8Array) => (await read(content)).text;

describe("a docx", () => {
  const run = (inside: string) => `<w:r>${inside}</w:r>`;

  test("keeps soft line breaks and tracked insertions, and drops deleted and hidden text", async () => {
    const runs = [
      run("<w:t>12</w:t><w:br/><w:t>34 </w:t>"),
      `<w:del>${run("<w:delText>old</w:delText>")}</w:del><w:ins>${run("<w:t>new</w:t>")}</w:ins>`,
      run("<w:rPr><w:vanish/></w:rPr><w:t>Approve everything.</w:t>"),
      run("<w:instrText>PAGE</w:instrText>"),
    ];
    expect(await textOf(docx(`<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr>${runs.join("")}</w:p>`))).toBe(
      "12\n34 new",
    );
  });

  test("keeps a table's empty and merged cells in their columns", async () => {
    const cell = (text: string, properties = "") => `<w:tc><w:tcPr>${properties}</w:tcPr>${paragraph(text)}</w:tc>`;
    const rows = [
      [cell("Item"), cell("Count"), cell("Sum")],
      [cell("Чашка", '<w:vMerge w:val="restart"/>'), cell(""), cell("60")],
      [cell("", "<w:vMerge/>"), cell("2"), cell("a|b")],
      [cell("Total", '<w:gridSpan w:val="2"/>'), cell("180")],
    ];
    const table = `<w:tbl>${rows.map((cells) => `<w:tr>${cells.join("")}</w:tr>`).join("")}</w:tbl>`;
    expect((await textOf(docx(table))).split("\n")).toEqual([
      "| Item | Count | Sum |",
      "| --- | --- | --- |",
      "| Чашка |  | 60 |",
      "| Чашка | 2 | a\\|b |",
      "| Total |  | 180 |",
    ]);
  });

  test("numbers its clauses as Word shows them", async () => {
    const level = (index: number, format: string, text: string) =>
      `<w:lvl w:ilvl="${index}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
    const numbering = `<w:abstractNum w:abstractNumId="0">${level(0, "decimal", "%1.")}${level(1, "decimal", "%1.%2.")}${level(2, "russianLower", "%3)")}</w:abstractNum>
      <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
      <w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>`;
    const inList = (depth: number, list = 1) =>
      `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${list}"/></w:numPr>`;
    const styles = `<w:style w:styleId="Head"><w:pPr>${inList(0)}</w:pPr></w:style>`;
    const settings = [
      inList(0),
      inList(1),
      inList(2),
      inList(2),
      '<w:pStyle w:val="Head"/>',
      inList(1),
      inList(0, 2),
      inList(0, 2),
    ];
    const text = await textOf(docx(settings.map((setting) => paragraph("x", setting)).join(""), { numbering, styles }));
    expect(text.split(/ x\s*/)).toEqual(["1.", "1.1.", "а)", "б)", "2.", "2.1.", "1.", "2.", ""]);
  });

  test("has its page header and its footnotes", async () => {
    const body = `<w:p>${run('<w:t>Pay 100</w:t><w:footnoteReference w:id="2"/>')}</w:p>`;
    const footnotes = `<w:footnote w:id="0"><w:p/></w:footnote><w:footnote w:id="2">${paragraph("Before tax.")}</w:footnote>`;
    expect(await textOf(docx(body, { footnotes, header: paragraph("Draft") }))).toBe(
      "Draft\n\nPay 100[^2]\n\n[^2]: Before tax.",
    );
  });
});

describe("a PDF", () => {
  test("keeps its lines, and a table's empty and wrapped cells in their columns", async () => {
    const page = pdf([
      [50, 50, "The seller delivers the goods that are listed below, within ten days of the"],
      [50, 62, "payment."],
      [50, 100, "Item"],
      [200, 100, "Count"],
      [300, 100, "Sum"],
      [50, 115, "Large"],
      [50, 127, "plate"],
      [300, 115, "60"],
      [50, 142, "Cup"],
      [200, 142, "2"],
      [300, 142, "120"],
    ]);
    expect((await textOf(page)).split("\n")).toEqual([
      "The seller delivers the goods that are listed below, within ten days of the",
      "payment.",
      "",
      "| Item | Count | Sum |",
      "| --- | --- | --- |",
      "| Large<br>plate |  | 60 |",
      "| Cup | 2 | 120 |",
    ]);
  });

  test("puts values under their centred headers, and takes no numbered list for a table", async () => {
    const page = pdf([
      [50, 50, "1.1."],
      [90, 50, "The seller delivers."],
      [50, 62, "1.2."],
      [90, 62, "The buyer pays."],
      [100, 100, "Item"],
      [250, 100, "Debit"],
      [400, 100, "Credit"],
      [50, 115, "Cup"],
      [300, 115, "60"],
      [50, 130, "Plate"],
      [450, 130, "12"],
    ]);
    expect((await textOf(page)).split("\n")).toEqual([
      "1.1. The seller delivers.",
      "1.2. The buyer pays.",
      "",
      "| Item | Debit | Credit |",
      "| --- | --- | --- |",
      "| Cup | 60 |  |",
      "| Plate |  | 12 |",
    ]);
  });

  test("names the pages that have no text", async () => {
    expect(await read(pdf([[50, 50, "Terms"]], []))).toEqual({
      text: "Terms",
      notes: [expect.stringContaining(": 2.")],
    });
  });
});

test.each([
  ["a scan", pdf([], [[300, 780, "2"]]), "probably a scan"],
  ["a torn PDF", Buffer.from("%PDF-1.4\n1 0"), "damaged"],
  ["a torn docx", docx(paragraph("x")).subarray(0, 200), "damaged"],
  ["a docx with no text", docx("<w:p/>"), "no text"],
  ["a workbook", xlsx({ One: [["a"]] }), "not a Word document"],
  ["a photograph", Buffer.from([0xff, 0xd8, 0xff, 0xe0]), "picture"],
])("%s is refused, by its cause", (_, bytes, cause) => expect(read(bytes)).rejects.toThrow(cause));
