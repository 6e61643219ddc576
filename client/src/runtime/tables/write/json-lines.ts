import { freeName, type ResultGrid } from "../results.ts";

/** Written by hand, so that the table's own numbers keep every digit and its keys keep their order. */
export function jsonLinesBytes({ headers, rows }: ResultGrid): Buffer {
  const taken = new Set<string>();
  const keys = headers.map((header) => JSON.stringify(freeName(header, taken)));
  const lines = Array.from(rows, (cells) => {
    const members = cells.map(({ text, json }, index) => `${keys[index]}:${json ?? JSON.stringify(text)}`);
    return `{${members.join(",")}}\n`;
  });
  return Buffer.from(lines.join(""));
}
