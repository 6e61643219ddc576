export type FileKind = "pdf" | "zip" | "old-office" | "image" | "other";

/** Office also keeps a .docx or an .xlsx with a password in the container of its old formats. */
const SIGNATURES: [FileKind, string[]][] = [
  ["pdf", ["%PDF-"]],
  ["zip", ["PK\x03\x04"]],
  ["old-office", ["\xd0\xcf\x11\xe0", "{\\rtf"]],
  ["image", ["\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a", "II*\0", "MM\0*"]],
];

export function kindOf(bytes: Buffer): FileKind {
  const start = bytes.toString("latin1", 0, 8);
  return (
    SIGNATURES.find(([, signatures]) => signatures.some((signature) => start.startsWith(signature)))?.[0] ?? "other"
  );
}
