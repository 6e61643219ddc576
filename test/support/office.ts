// Small workbooks, Word documents and PDFs, built from the parts that their programs write.
import { strToU8, zipSync } from "fflate";

const TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

function relations(targets: [kind: string, target: string][]) {
  const items = targets.map(
    ([kind, target], index) => `<Relationship Id="r${index}" Type="${TYPES}/${kind}" Target="${target}"/>`,
  );
  return `<?xml version="1.0"?><Relationships>${items.join("")}</Relationships>`;
}

function zipped(parts: Record<string, string>) {
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));
}

/** A cell is text, a number with its format (a number for a built-in one), or the rest of a `<c` tag as written. */
export type SheetCell = string | [value: number, format?: string | number] | { xml: string };

export function xlsx(sheets: Record<string, SheetCell[][]>, { workbook = "", afterRows = "" } = {}) {
  const strings: string[] = [];
  const formats: (string | number)[] = [0];
  const cell = (given: SheetCell) => {
    if (typeof given === "string") return given ? `t="s"><v>${strings.push(given) - 1}</v></c>` : "/>";
    return Array.isArray(given) ? `s="${formats.push(given[1] ?? 0) - 1}"><v>${given[0]}</v></c>` : given.xml;
  };
  const row = (cells: SheetCell[], index: number) =>
    `<row r="${index + 1}">${cells.map((given, column) => `<c r="${String.fromCharCode(65 + column)}${index + 1}" ${cell(given)}`).join("")}</row>`;
  const parts = Object.values(sheets).map((rows, index) => [
    `xl/worksheets/${index}.xml`,
    `<worksheet><sheetData>${rows.map(row).join("")}</sheetData>${afterRows}</worksheet>`,
  ]);
  const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
  const own = formats.map((format, index) =>
    typeof format === "string" ? `<numFmt numFmtId="${164 + index}" formatCode="${escaped(format)}"/>` : "",
  );
  const styles = formats.map(
    (format, index) => `<xf numFmtId="${typeof format === "string" ? 164 + index : format}"/>`,
  );
  const names = Object.keys(sheets).map((name, index) => `<sheet name="${name}" r:id="r${index}"/>`);
  return zipped({
    "_rels/.rels": relations([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook>${workbook}<sheets>${names.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations([
      ...parts.map(([part]): [string, string] => ["worksheet", `/${part}`]),
      ["styles", "styles.xml"],
      ["sharedStrings", "strings.xml"],
    ]),
    "xl/styles.xml": `<styleSheet><numFmts>${own.join("")}</numFmts><cellXfs>${styles.join("")}</cellXfs></styleSheet>`,
    "xl/strings.xml": `<sst>${strings.map((text) => `<si><t>${escaped(text)}</t></si>`).join("")}</sst>`,
    ...Object.fromEntries(parts),
  });
}

export const paragraph = (text: string, properties = "") =>
  `<w:p><w:pPr>${properties}</w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;

/** `others` holds the inside of each further part, under its kind: `numbering`, `footnotes`, `header`. */
export function docx(body: string, others: Record<string, string> = {}) {
  return zipped({
    "_rels/.rels": relations([["officeDocument", "word/document.xml"]]),
    "word/document.xml": `<w:document><w:body>${body}</w:body></w:document>`,
    "word/_rels/document.xml.rels": relations(Object.keys(others).map((kind) => [kind, `${kind}.xml`])),
    ...Object.fromEntries(
      Object.entries(others).map(([kind, xml]) => [`word/${kind}.xml`, `<w:${kind}>${xml}</w:${kind}>`]),
    ),
  });
}

/** Each page is a list of texts in 10-point Helvetica, at their distances from the left and from the top. */
export function pdf(...pages: [left: number, top: number, text: string][][]) {
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, index) => `${4 + index * 2} 0 R`).join(" ")}]>>`,
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ...pages.flatMap((texts, index) => {
      const stream = texts.map(([left, top, text]) => `BT /F 10 Tf ${left} ${800 - top} Td (${text}) Tj ET`).join("\n");
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>/Contents ${5 + index * 2} 0 R>>`,
        `<</Length ${stream.length}>>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join("");
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<</Root 1 0 R>>\n%%EOF\n`);
}
