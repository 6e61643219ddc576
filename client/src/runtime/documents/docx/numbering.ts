// Word stores no clause's number, and counts them as it draws. A contract that says "see 4.2" is useless without them.
import { childAt, childrenOf, valueAt, type XmlElement } from "../xml.ts";

const LEVELS = 9;
const LATIN = "abcdefghijklmnopqrstuvwxyz";
/** The letters of the Cyrillic block's first row, less the three that Word skips in a list. */
const CYRILLIC = Array.from({ length: 32 }, (_, index) => 0x430 + index)
  .filter((code) => ![0x439, 0x44a, 0x44c].includes(code))
  .map((code) => String.fromCharCode(code))
  .join("");
const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
const LARGEST_SPELLED = 3999;

export class Numbering {
  private readonly lists: Map<string | undefined, XmlElement>;
  private readonly definitions: Map<string | undefined, XmlElement>;
  private readonly styles: Map<string | undefined, XmlElement>;
  /** Lists of one definition share their counts, and each may restart a level once. */
  private readonly counts = new Map<XmlElement, number[]>();
  private readonly restarted = new Set<XmlElement>();

  constructor(numbering: XmlElement | undefined, styles: XmlElement | undefined) {
    this.lists = byAttribute(childrenOf(numbering, "num"), "numId");
    this.definitions = byAttribute(childrenOf(numbering, "abstractNum"), "abstractNumId");
    this.styles = byAttribute(childrenOf(styles, "style"), "styleId");
  }

  /** Counts the paragraph with these properties, and gives its label if it is in a list. */
  next(properties: XmlElement | undefined): string | undefined {
    const list = this.lists.get(this.setting(properties, "numId"));
    const definition = this.definitionOf(list);
    const depth = Number(this.setting(properties, "ilvl") ?? 0);
    if (!definition || !(depth >= 0 && depth < LEVELS)) return undefined;
    const levelAt = (index: number): XmlElement | undefined =>
      childAt(atLevel(list, "lvlOverride", index), "lvl") ?? atLevel(definition, "lvl", index);
    const startAt = (index: number): number => Number(valueAt(levelAt(index), "start") ?? 0);

    const before = this.counts.get(definition) ?? [];
    const counts = Array.from({ length: depth }, (_, index) => before[index] ?? startAt(index));
    counts.push(this.restartOf(list, depth) ?? (before[depth] ?? startAt(depth) - 1) + 1);
    this.counts.set(definition, counts);

    const level = levelAt(depth);
    const label =
      valueAt(level, "numFmt") === "bullet"
        ? "-"
        : valueAt(level, "lvlText")?.replace(/%(\d)/g, (_, digit: string) => {
            const index = Number(digit) - 1;
            const format = childAt(level, "isLgl") ? "decimal" : valueAt(levelAt(index), "numFmt");
            return spelled(counts[index] ?? startAt(index), format);
          });
    return label && "  ".repeat(depth) + label;
  }

  /** The paragraph's own, else that of its style or of a style beneath it. */
  private setting(properties: XmlElement | undefined, name: string): string | undefined {
    let value = valueAt(properties, "numPr", name);
    const seen = new Set<XmlElement>();
    let style = this.styles.get(valueAt(properties, "pStyle"));
    for (; value === undefined && style && !seen.has(style); style = this.styles.get(valueAt(style, "basedOn"))) {
      seen.add(style);
      value = valueAt(style, "pPr", "numPr", name);
    }
    return value;
  }

  private definitionOf(list: XmlElement | undefined): XmlElement | undefined {
    const own = this.definitions.get(valueAt(list, "abstractNumId"));
    const style = this.styles.get(valueAt(own, "numStyleLink"));
    const linked = this.lists.get(valueAt(style, "pPr", "numPr", "numId"));
    return this.definitions.get(valueAt(linked, "abstractNumId")) ?? own;
  }

  private restartOf(list: XmlElement | undefined, depth: number): number | undefined {
    const restart = childAt(atLevel(list, "lvlOverride", depth), "startOverride");
    if (!restart || this.restarted.has(restart)) return undefined;
    this.restarted.add(restart);
    return Number(restart.attributes.val);
  }
}

function byAttribute(elements: XmlElement[], name: string): Map<string | undefined, XmlElement> {
  return new Map(elements.map((element) => [element.attributes[name] ?? "", element]));
}

function atLevel(parent: XmlElement | undefined, name: string, index: number): XmlElement | undefined {
  return childrenOf(parent, name).find(({ attributes }) => Number(attributes.ilvl) === index);
}

function spelled(count: number, format = "decimal"): string {
  if (format === "none") return "";
  if (format === "decimalZero") return String(count).padStart(2, "0");
  if (!(count >= 1 && count <= LARGEST_SPELLED)) return String(count);
  const alphabet = format.endsWith("Letter") ? LATIN : format.startsWith("russian") ? CYRILLIC : undefined;
  const lower = alphabet ? lettered(count, alphabet) : format.endsWith("Roman") ? roman(count) : String(count);
  return /upper/i.test(format) ? lower.toUpperCase() : lower;
}

/** After z come aa and bb. */
function lettered(count: number, alphabet: string): string {
  return alphabet.charAt((count - 1) % alphabet.length).repeat(Math.ceil(count / alphabet.length));
}

function roman(count: number): string {
  const [numeral, value] = ROMAN.find(([, value]) => value <= count) ?? [];
  return numeral && value ? numeral + roman(count - value) : "";
}
