import { isAscii, isUtf8, transcode } from "node:buffer";
import { t } from "@vscode/l10n";
import { UnreadableFile } from "./errors.ts";

export interface Encoding {
  name: "utf-8" | "utf-16le" | "utf-16be";
  hasBom: boolean;
}

export interface Decoded {
  text: string;
  encoding: Encoding;
}

const BOM = "\ufeff";
const SAMPLE_BYTES = 4096;

/** Throws `UnreadableFile` rather than guess: a wrong guess would lint as clean, and a fix would then destroy the text. */
export function decode(bytes: Buffer, path: string): Decoded {
  const name = utf16Order(bytes) ?? "utf-8";
  const text = name === "utf-8" ? utf8Text(bytes) : utf16Text(bytes, name);
  if (text === undefined || (name === "utf-8" ? bytes.includes(0) : text.includes("\0")))
    throw new UnreadableFile(path, explainBytes(bytes));
  const hasBom = text.startsWith(BOM);
  return { text: hasBom ? text.slice(1) : text, encoding: { name, hasBom } };
}

export function encode(text: string, { name, hasBom }: Encoding): Buffer {
  const bytes = Buffer.from(hasBom ? BOM + text : text, name === "utf-8" ? "utf8" : "utf16le");
  return name === "utf-16be" ? bytes.swap16() : bytes;
}

function utf8Text(bytes: Buffer): string | undefined {
  if (isAscii(bytes)) return bytes.toString("latin1");
  // Several times as fast as V8's own decoder.
  return isUtf8(bytes) ? transcode(bytes, "utf8", "utf16le").toString("utf16le") : undefined;
}

function utf16Text(bytes: Buffer, name: Encoding["name"]): string | undefined {
  try {
    return new TextDecoder(name, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** With no BOM, UTF-16 shows in every second byte: 0 for a Latin letter and 4 for a Cyrillic one. */
function utf16Order(bytes: Buffer): Encoding["name"] | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  if (!sample.includes(0) && !sample.includes(4)) return undefined;
  const isHighByte = (parity: number): boolean =>
    sample.filter((byte, index) => index % 2 === parity && (byte === 0 || byte === 4)).length > sample.length / 4;
  if (isHighByte(1)) return "utf-16le";
  return isHighByte(0) ? "utf-16be" : undefined;
}

function explainBytes(bytes: Buffer): string {
  if (["fffe0000", "0000feff"].includes(bytes.toString("hex", 0, 4))) {
    return t("This file is in UTF-32, which is not read. Save it as UTF-8.");
  }
  if (bytes.includes(0)) return t("This file is binary or damaged. Save the prompt as plain text in UTF-8.");
  const raw = bytes.toString("latin1");
  // Three small Russian letters in a row, which neither UTF-8 nor a Western code page produces.
  if (/[\xe0-\xff]{3}/.test(raw))
    return t("This file seems to be in Windows-1251, which is not read. Save it as UTF-8.");
  const line = raw.split("\n").findIndex((text) => !isUtf8(Buffer.from(text, "latin1"))) + 1;
  return t("Line {0} is not valid UTF-8: the file may be in Windows-1252 or a like encoding. Save it as UTF-8.", line);
}
