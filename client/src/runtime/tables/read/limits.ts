import { t } from "@vscode/l10n";
import { UnreadableFile } from "#host";

const MOST_ROWS = 100_000;
const MOST_CELLS = 3_000_000;
const MOST_CHARACTERS = 100_000_000;

export function checkSize(path: string, { rows = 0, cells = 0, characters = 0 }): void {
  if (rows > MOST_ROWS) throw new UnreadableFile(path, t("This table is over the limit of 100,000 rows. Split it."));
  if (cells > MOST_CELLS)
    throw new UnreadableFile(
      path,
      t("This table is over the limit of 3 million cells. Split it, or drop some columns."),
    );
  if (characters > MOST_CHARACTERS)
    throw new UnreadableFile(path, t("This table is over the limit of 100 million characters. Split it."));
}

/** Counts rows as they are read, so that a table is refused as soon as it passes a limit. */
export function sizeCounter(path: string, headerRows = 0): (cells: { text: string }[]) => void {
  const size = { rows: -headerRows, cells: 0, characters: 0 };
  return (cells) => {
    size.rows++;
    size.cells += cells.length;
    for (const { text } of cells) size.characters += text.length;
    checkSize(path, size);
  };
}
