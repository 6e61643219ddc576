// Free text reaches a model only inside a block that the text itself can neither close nor imitate.
import type { Template } from "#compiler";
import { cellText, type Handoff, type HandoffCell } from "../handoff.ts";

// Only a bracket that could pass for our own tag is escaped, so that code and HTML arrive as they were written.
const OWN_TAG = /[<＜﹤](?=[\s/／\\\p{Cf}]*d\p{Cf}*a\p{Cf}*t\p{Cf}*a(?![a-z]))/giu;

export function dataBlock(name: string, text: string, { kind = "input", untrusted = false } = {}): string {
  const attributes = `kind="${kind}" name="${attribute(name)}"${untrusted ? ' untrusted="true"' : ""}`;
  return `<data ${attributes}>\n${text.replace(OWN_TAG, "&lt;")}\n</data>`;
}

/** The author's text with each slot as a pointer to its data, which keeps the data out of the system prompt. */
export function withPointers(template: Template): string {
  return fillSlots(template, (name) => `<ref name="${attribute(name)}"/>`);
}

/** The author's text with each slot as its bare name, for reading rather than for sending. */
export function withNames(template: Template): string {
  return fillSlots(template, (name) => name);
}

/** Records go as JSON, one a line, so that no value can pose as another field. Each value goes as it was written. */
export function handoffText({ records, text }: Handoff, notes?: string): string {
  const written = (cell: HandoffCell): object => ({ value: cellText(cell) ?? null, reason: cell.reason });
  const lines = records.map((record) =>
    JSON.stringify(Object.fromEntries(Object.entries(record).map(([name, cell]) => [name, written(cell)]))),
  );
  return [...(text ? [text] : lines), ...(notes ? [JSON.stringify({ notes })] : [])].join("\n");
}

function fillSlots(template: Template, fill: (name: string) => string): string {
  return template
    .map((part) =>
      typeof part === "string" ? part : fill("input" in part ? part.input : `${part.role}.${part.field}`),
    )
    .join("")
    .trim();
}

function attribute(name: string): string {
  return name.replace(/["<>\s]+/g, " ").trim();
}
