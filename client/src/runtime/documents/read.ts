// The text of a file that a person gives as an input. The kind is told by the first bytes, since names often mislead.
import { t } from "@vscode/l10n";
import { type CodePageOptions, decode, readBytes, type SizeLimit, UnreadableFile } from "#host";
import { kindOf } from "./kind.ts";
import type { DocumentText } from "./text.ts";

const LONGEST_TEXT = 4 * 1024 * 1024;
export const FILE_LIMIT: SizeLimit = {
  bytes: 50 * 1024 * 1024,
  message: () => t("This file is over the limit of 50 MB. Split it."),
};

/** Reads a docx, a PDF or a text file. Throws `UnreadableFile`. */
export async function readDocument(path: string, codePage?: CodePageOptions): Promise<DocumentText> {
  return documentOf(readBytes(path, FILE_LIMIT), path, codePage);
}

/** The same, for a file that the caller has read. */
export async function documentOf(bytes: Buffer, path: string, codePage?: CodePageOptions): Promise<DocumentText> {
  const document = await textOf(bytes, path, codePage);
  if (Buffer.byteLength(document.text) > LONGEST_TEXT) throw tooLong(path);
  return document;
}

async function textOf(bytes: Buffer, path: string, codePage?: CodePageOptions): Promise<DocumentText> {
  switch (kindOf(bytes)) {
    case "pdf":
      return (await import("./pdf.ts")).readPdf(bytes, path, LONGEST_TEXT);
    case "zip":
      return (await import("./docx/index.ts")).readDocx(bytes, path);
    case "old-office":
      throw new UnreadableFile(
        path,
        t("This is a .doc, an .rtf, or a file with a password. Save it as .docx or PDF, with no password."),
      );
    case "image":
      throw new UnreadableFile(path, t("This is a picture, and an input is text. Run text recognition on it first."));
    case "other":
      if (bytes.length > LONGEST_TEXT) throw tooLong(path);
      return { text: decode(bytes, path, codePage).text, notes: [] };
  }
}

function tooLong(path: string): UnreadableFile {
  return new UnreadableFile(path, t("The text of this file is over the limit of 4 MB. Split it."));
}
