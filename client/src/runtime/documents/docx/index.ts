// A Word document as its reader sees it: with its clause numbers, tables and notes, and without hidden or deleted text.
import { t } from "@vscode/l10n";
import { UnreadableFile } from "#host";
import { OfficeFile } from "../office.ts";
import type { DocumentText } from "../text.ts";
import { childAt, type XmlElement } from "../xml.ts";
import { blocksText, noteMark } from "./body.ts";
import { Numbering } from "./numbering.ts";

export function readDocx(bytes: Buffer, path: string): Promise<DocumentText> {
  return OfficeFile.read(bytes, path, async (file) => {
    const main = await file.mainPart();
    const body = childAt(main?.root, "body");
    if (!main || !body)
      throw new UnreadableFile(path, t("This is not a Word document. Save it as .docx, PDF or plain text."));
    const relations = await file.relationsOf(main.part);
    const partsOf = async (kind: string): Promise<XmlElement[]> => {
      const parts = relations.filter((relation) => relation.kind === kind).map(({ part }) => file.tree(part));
      return (await Promise.all(parts)).flatMap((root) => root ?? []);
    };
    const numbering = new Numbering((await partsOf("numbering"))[0], (await partsOf("styles"))[0]);
    const textOf = (element: XmlElement): string => blocksText(element, numbering);

    const text = textOf(body);
    if (!text)
      throw new UnreadableFile(
        path,
        t("This document has no text. If it holds a scan, run text recognition on it first."),
      );
    const margins = async (kind: string): Promise<Set<string>> => new Set((await partsOf(kind)).map(textOf));
    const footnotes = [...(await partsOf("footnotes")), ...(await partsOf("endnotes"))]
      .flatMap((root) => root.children)
      .filter((note) => textOf(note))
      .map((note) => `${noteMark(note.name, note.attributes.id)}: ${textOf(note)}`);
    const blocks = [...(await margins("header")), text, ...footnotes, ...(await margins("footer"))];
    return { text: blocks.filter(Boolean).join("\n\n"), notes: [] };
  });
}
