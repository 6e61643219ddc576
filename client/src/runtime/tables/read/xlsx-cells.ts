// A sheet stores 501 where it shows 00501, and 45000 where it shows a date. The text that it shows is worked out here.
import { t } from "@vscode/l10n";
import { format as formatted, getFormatDateInfo, isDateFormat } from "numfmt";
import { childAt, childrenOf, type XmlElement } from "../../documents/xml.ts";
import { type Cell, EMPTY_CELL } from "../table.ts";

export interface Workbook {
  strings: string[];
  /** The number format of each style. It is absent for the general one. */
  formats: (string | undefined)[];
  isFrom1904: boolean;
}

const ISO_DATE = "yyyy-mm-dd";
/** The formats that a file gives only by number. Those that follow the reader's country are given in a neutral form. */
// biome-ignore format: a table
const BUILT_IN: Record<string, string> = {
  1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 5: "#,##0", 6: "#,##0", 7: "#,##0.00", 8: "#,##0.00", 9: "0%", 10: "0.00%",
  11: "0.00E+00", 12: "# ?/?", 13: "# ??/??", 14: ISO_DATE, 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM",
  19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss", 22: `${ISO_DATE} h:mm`, 37: "#,##0", 38: "#,##0", 39: "#,##0.00",
  40: "#,##0.00", 41: "#,##0", 42: "#,##0", 43: "#,##0.00", 44: "#,##0.00", 45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0",
  48: "##0.0E+0",
};
const DAYS_FROM_1900_TO_1904 = 1462;
const DAYS_FROM_1900_TO_1970 = 25_569;
const DAY_MS = 86_400_000;
/** What a spreadsheet keeps of a number. Past it, 0.1 + 0.2 shows the noise of binary fractions. */
const DIGITS = 15;

export function formatsOf(styles: XmlElement | undefined): Workbook["formats"] {
  const own = new Map(
    childrenOf(childAt(styles, "numFmts"), "numFmt").map(({ attributes }) => [
      attributes.numFmtId,
      attributes.formatCode,
    ]),
  );
  return childrenOf(childAt(styles, "cellXfs"), "xf").map(({ attributes: { numFmtId = "0" } }) => {
    const format = own.get(numFmtId) ?? BUILT_IN[Number(numFmtId)];
    return format && !/^(?:general|@)$/i.test(format) ? format : undefined;
  });
}

/** Plain or rich text, without the phonetic hints that Japanese text carries. */
export function stringOf(item: XmlElement | undefined): string {
  const runs = [item, ...childrenOf(item, "r")].map((run) => childAt(run, "t")?.text ?? "");
  return unescaped(runs.join(""));
}

export function cellOf(element: XmlElement, { strings, formats, isFrom1904 }: Workbook): Cell {
  const { t: type, s: style = 0 } = element.attributes;
  const stored = childAt(element, "v")?.text ?? "";
  const format = formats[Number(style)];
  if (type === "inlineStr") return { text: stringOf(childAt(element, "is")) };
  if (type === "str") return { text: unescaped(stored) };
  if (!stored.trim()) {
    const formula = childAt(element, "f");
    if (!formula) return EMPTY_CELL;
    return {
      text: `=${formula.text}`,
      fault: t("The formula has not been worked out. Open the table in a spreadsheet, and save it."),
    };
  }
  if (type === "s") return { text: strings[Number(stored)] ?? "" };
  if (type === "e") return { text: stored, fault: t("The cell holds the error {0}.", stored) };
  if (type === "b") return { text: stored === "1" ? "TRUE" : "FALSE", value: stored === "1" };
  if (type === "d")
    return numberCell(
      Date.parse(stored.replace(/(?<=T[\d:.]+)$/, "Z")) / DAY_MS + DAYS_FROM_1900_TO_1970,
      format ?? ISO_DATE,
      stored,
    );
  const isDay = format !== undefined && isFrom1904 && isDateFormat(format) && getFormatDateInfo(format).month;
  return numberCell(Number(stored) + (isDay ? DAYS_FROM_1900_TO_1904 : 0), format, stored);
}

function numberCell(value: number, format: string | undefined, stored: string): Cell {
  if (!Number.isFinite(value)) return { text: stored };
  const plain = /^-?\d+$/.test(stored) ? stored : String(Number(value.toPrecision(DIGITS)));
  const shown = format && formatted(neutral(format), value, { throws: false, invalid: "", overflow: "" }).trim();
  return { text: shown && /\d|\p{L}/u.test(shown) ? shown : plain, value, format };
}

/**
 * Leaves out what a model could misread. 03/04/25 is another day in another country, and the 1,234 that a Russian
 * spreadsheet shows as 1 234 would pass for a fraction.
 */
function neutral(format: string): string {
  if (!isDateFormat(format)) return format.replace(/(?<=[#0]),(?=[#0])/g, "");
  if (!hasDay(format) || /^(?:\[[^\]]*\])?dd?\\?\.mm?\\?\.yyyy/i.test(format)) return format;
  const { hours, seconds } = getFormatDateInfo(format);
  return ISO_DATE + (hours ? " hh:mm" : "") + (seconds ? ":ss" : "");
}

function hasDay(format: string): boolean {
  const { day, month } = getFormatDateInfo(format);
  return day && month;
}

/** The file spells a control character as `_x000D_`. */
function unescaped(text: string): string {
  return text
    .replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r\n?/g, "\n");
}
