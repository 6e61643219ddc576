export interface DocumentText {
  text: string;
  /** What the file holds and the text does not, for the person to hear. */
  notes: string[];
}

/** A document's table as Markdown, in which an empty cell keeps its place. */
export function tableText(rows: string[][]): string {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const line = (cells: string[]): string =>
    `| ${Array.from({ length: width }, (_, index) => cellText(cells[index] ?? "")).join(" | ")} |`;
  const [first = [], ...rest] = rows;
  return [line(first), line(Array(width).fill("---")), ...rest.map(line)].join("\n");
}

function cellText(text: string): string {
  const lines = text.split("\n").map((line) => line.trim());
  return lines.filter(Boolean).join("<br>").replaceAll("|", "\\|");
}
