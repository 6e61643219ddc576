// All output goes through here, so that text from a prompt or a model cannot move the cursor or reorder a line.
import { fstatSync, writeFileSync } from "node:fs";
import { t } from "@vscode/l10n";
import { type Piece, printable, type Style } from "#host";
import { EXIT } from "./exit.ts";

const STYLES: Record<Style, number> = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 34, cyan: 36 };

/** Writes with no line end, as a streamed reply needs. */
export function write(stream: NodeJS.WriteStream, pieces: Piece[]): void {
  const hasColour = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  const plain = (piece: Piece): string => (typeof piece === "string" ? piece : piece.text);
  const coloured = (piece: Piece): string =>
    typeof piece === "string" ? printable(piece) : `\x1b[${STYLES[piece.style]}m${printable(piece.text)}\x1b[0m`;
  send(stream, hasColour ? pieces.map(coloured).join("") : printable(pieces.map(plain).join("")));
}

/** Node's own stream for a file takes a short write for success, and would leave half a report on a full disk. */
function send(stream: NodeJS.WriteStream, data: string | Uint8Array): void {
  try {
    if (stream === process.stdout && fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, data);
    else stream.write(data);
  } catch (error) {
    stream.emit("error", error);
  }
}

/** A line of the result, on standard output. */
export function print(...pieces: Piece[]): void {
  write(process.stdout, [...pieces, "\n"]);
}

/** A line of progress or an error, on standard error. */
export function printNote(...pieces: Piece[]): void {
  write(process.stderr, [...pieces, "\n"]);
}

/** One value on one line. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

/** Text that a program will read back, such as a patch: exact in a pipe or a file, harmless on a terminal. */
export function printData(text: string, bytes: Uint8Array | string = text): void {
  send(process.stdout, process.stdout.isTTY ? printable(text) : bytes);
}

/** A closed pipe (`head`) is ignored. Any other write error, such as a full disk, ends the command. */
export function guardOutput(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return;
    printNote(t("The output could not be written: {0}", error.message));
    process.exit(EXIT.usage);
  });
}
