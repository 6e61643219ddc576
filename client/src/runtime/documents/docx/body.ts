import { tableText } from "../text.ts";
import { childAt, valueAt, type XmlElement } from "../xml.ts";
import type { Numbering } from "./numbering.ts";

/** Tracked deletions, the second copy of a drawing, and settings, whose `tab` is a tab stop and no character. */
const UNSEEN = new Set(["del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr"]);
const CHARACTERS: Record<string, string> = { tab: "\t", ptab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" };
/** Word's own limit. */
const MOST_COLUMNS = 63;

/** The paragraphs and tables inside `parent`, with a blank line between them. */
export function blocksText(parent: XmlElement, numbering: Numbering): string {
  return inside(parent, "p", "tbl")
    .map((block) => (block.name === "p" ? paragraphText(block, numbering) : gridText(block, numbering)))
    .filter(Boolean)
    .join("\n\n");
}

/** Footnotes and endnotes are counted apart. */
export function noteMark(kind: string, id = ""): string {
  return `[^${kind.startsWith("end") ? "e" : ""}${id}]`;
}

/** Looks through wrappers, such as content controls and tracked insertions. */
function inside(parent: XmlElement, ...names: string[]): XmlElement[] {
  return parent.children.flatMap((child) => {
    if (names.includes(child.name)) return child;
    return UNSEEN.has(child.name) ? [] : inside(child, ...names);
  });
}

function paragraphText(paragraph: XmlElement, numbering: Numbering): string {
  const properties = childAt(paragraph, "pPr");
  const isGone = childAt(properties, "rPr", "del") || childAt(properties, "rPr", "moveFrom") || isHidden(properties);
  const text = inlineText(paragraph, numbering).trim();
  if (isGone && !text) return "";
  const label = numbering.next(properties);
  return label && text ? `${label} ${text}` : text;
}

function inlineText(element: XmlElement, numbering: Numbering): string {
  const { name, attributes } = element;
  if (UNSEEN.has(name) || (name === "r" && isHidden(element))) return "";
  if (name === "t") return element.text;
  if (name === "txbxContent") return `\n${blocksText(element, numbering)}\n`;
  if (name === "footnoteReference" || name === "endnoteReference") return noteMark(name, attributes.id);
  if (name === "checkBox") return isOn(childAt(element, "checked") ?? childAt(element, "default")) ? "☒" : "☐";
  if (Object.hasOwn(CHARACTERS, name)) return CHARACTERS[name] ?? "";
  const text = element.children.map((child) => inlineText(child, numbering)).join("");
  // Run together with the digits before it, the exponent of 10² would read as 102.
  return /^\d/.test(text) && isRaised(element) ? `^${text}` : text;
}

/** A lift is in half points, and a small one only evens out a line. */
function isRaised(run: XmlElement): boolean {
  return valueAt(run, "rPr", "vertAlign") === "superscript" || Number(valueAt(run, "rPr", "position")) >= 6;
}

function isHidden(element: XmlElement | undefined): boolean {
  return isOn(childAt(element, "rPr", "vanish"));
}

function isOn(setting: XmlElement | undefined): boolean {
  return setting !== undefined && !/^(?:0|false|off)$/.test(setting.attributes.val ?? "");
}

/** A cell that is merged down several rows is repeated in each, so that every row reads whole. */
function gridText(table: XmlElement, numbering: Numbering): string {
  const rows: string[][] = [];
  for (const row of inside(table, "tr").filter((row) => !childAt(row, "trPr", "del"))) {
    const cells = blanks(Number(valueAt(row, "trPr", "gridBefore")));
    for (const cell of inside(row, "tc")) {
      const merge = childAt(cell, "tcPr", "vMerge");
      const above = merge && merge.attributes.val !== "restart" ? rows.at(-1)?.[cells.length] : undefined;
      cells.push(above ?? blocksText(cell, numbering), ...blanks(Number(valueAt(cell, "tcPr", "gridSpan")) - 1));
    }
    rows.push(cells.slice(0, MOST_COLUMNS));
  }
  return rows.flat().some(Boolean) ? tableText(rows) : "";
}

function blanks(count: number): string[] {
  return Array(count > 0 ? Math.min(Math.floor(count), MOST_COLUMNS) : 0).fill("");
}
