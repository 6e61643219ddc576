import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";
import { t } from "@vscode/l10n";
import { lazily } from "../language/remember.ts";
import type * as Libraries from "./encoding-libraries.ts";
import { UnreadableFile } from "./errors.ts";
import { shippedFile } from "./paths.ts";

export interface Encoding {
  name: string;
  hasBom: boolean;
}

export interface Decoded {
  text: string;
  encoding: Encoding;
}

/** What to do with a file that is not Unicode. */
export interface CodePageOptions {
  /** Read it in this encoding, whatever it looks like. */
  encoding?: string;
  /** Hears which encoding was detected, when none is given. */
  onDetected?: (path: string, encoding: string) => void;
}

const BOM = "\ufeff";
/** Each further candidate makes a wrong answer likelier for a short file. */
const CANDIDATES = ["utf-8", "utf-16", "utf-16le", "utf-16be", "utf-32", "windows-1251", "windows-1252"];
/** A whole word of letters beyond ASCII. Windows-1252 would make it accented letters alone, which no language writes. */
const CYRILLIC_WORD = /(?<![a-z\xc0-\xff])[\xa8\xb8\xc0-\xff]{3,}(?![a-z\xc0-\xff])/i;
/** These are lines and boxes in the DOS code page, which Excel's "CSV (MS-DOS)" writes, and letters in Windows-1251. */
const DOS_BOXES = /[\xb0-\xdf]/;

let defaults: CodePageOptions = {};
const libraries = lazily((): typeof Libraries =>
  createRequire(import.meta.url)(shippedFile("dist/encodings.js") ?? ""),
);

/** For a command, whose flag holds for every file that it reads. */
export function setCodePageDefaults(options: CodePageOptions): void {
  defaults = options;
}

/** Throws `UnreadableFile` for bytes that `encode` would not give back, because a fix would then destroy them. */
export function decode(bytes: Buffer, path: string, options: CodePageOptions = defaults): Decoded {
  if (isUtf8(bytes) && !bytes.includes(0)) return withoutBom(bytes.toString(), "utf-8");
  const { decode, encode } = libraries();
  const detected = detect(bytes);
  const name = withByteOrder(detected && isUnicode(detected) ? detected : (options.encoding ?? detected), bytes);
  const text = name && decode(bytes, name, { stripBOM: false });
  if (!name || !text || text.includes("\0"))
    throw new UnreadableFile(path, t("This file is binary or damaged. Save it as plain text in UTF-8."));
  if (!bytes.equals(encode(text, name)))
    throw new UnreadableFile(path, t("This file is damaged, or is not in {0}. Save it as UTF-8.", name));
  if (!options.encoding && !isUnicode(name)) options.onDetected?.(path, name);
  return withoutBom(text, name);
}

export function encode(text: string, { name, hasBom }: Encoding): Buffer {
  const whole = hasBom ? BOM + text : text;
  return name === "utf-8" ? Buffer.from(whole) : Buffer.from(libraries().encode(whole, name));
}

/** The first character that `encode` would replace with a question mark. */
export function unencodableIn(text: string, { name }: Encoding): string | undefined {
  if (isUnicode(name)) return undefined;
  const { decode, encode } = libraries();
  return [...new Set(text)].find((character) => decode(encode(character, name), name) !== character);
}

export function isKnownEncoding(name: string): boolean {
  // The library also converts to these, which are not encodings of text.
  return libraries().encodingExists(name) && !/^(?:base64|hex)$/i.test(name);
}

export function isUnicode(name: string): boolean {
  return /^utf/i.test(name);
}

function detect(bytes: Buffer): string | undefined {
  const raw = bytes.toString("latin1");
  const detectEncodings = DOS_BOXES.test(raw) ? CANDIDATES : [...CANDIDATES, "ibm866"];
  const name = libraries().detect(bytes, { detectEncodings, minimumThreshold: 0 }).encoding?.toLowerCase();
  // The library weighs the whole text, so it misses a few Russian names among English words.
  return name === "windows-1252" && CYRILLIC_WORD.test(raw) ? "windows-1251" : name;
}

/** The detector leaves the byte order to the BOM, and writing the file back needs it by name. */
function withByteOrder(name: string | undefined, bytes: Buffer): string | undefined {
  return name && /^utf-?(?:16|32)$/.test(name) ? name + (bytes[0] === 0xff ? "le" : "be") : name;
}

function withoutBom(text: string, name: string): Decoded {
  const hasBom = text.startsWith(BOM);
  return { text: hasBom ? text.slice(1) : text, encoding: { name, hasBom } };
}
