// A docx or an xlsx is a zip of XML parts that point at one another.
import { posix } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { t } from "@vscode/l10n";
import { type Entry, fromBufferPromise, type ZipFile } from "yauzl";
import { UnreadableFile } from "#host";
import { childrenOf, parseXml, type XmlElement } from "./xml.ts";

const MEGABYTE = 1024 * 1024;
/** A part that is read whole takes about ten times its size in memory. */
const LARGEST_TREE = 50 * MEGABYTE;
const LARGEST_UNPACKED = 250 * MEGABYTE;

export interface Relation {
  id: string;
  /** The last word of its type, such as `styles`. */
  kind: string;
  part: string;
}

/** Each part's stated size is checked before it is unpacked, and yauzl stops one that outgrows what it stated. */
export class OfficeFile {
  private unpacked = 0;

  private constructor(
    private readonly path: string,
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
  ) {}

  /** Whatever fault `read` meets in the file is thrown as an `UnreadableFile`. */
  static async read<Result>(bytes: Buffer, path: string, read: (file: OfficeFile) => Promise<Result>): Promise<Result> {
    try {
      const zip = await fromBufferPromise(bytes);
      const entries = new Map<string, Entry>();
      for await (const entry of zip.eachEntry()) entries.set(entry.fileName.toLowerCase(), entry);
      return await read(new OfficeFile(path, zip, entries));
    } catch (error) {
      if (error instanceof UnreadableFile) throw error;
      throw new UnreadableFile(
        path,
        t("This file is damaged. Open it in the program that made it, and save it again."),
      );
    }
  }

  /** The document or the workbook. */
  async mainPart(): Promise<{ part: string; root: XmlElement } | undefined> {
    const part = (await this.relationsOf("")).find(({ kind }) => kind === "officeDocument")?.part;
    const root = await this.tree(part);
    return part && root ? { part, root } : undefined;
  }

  async relationsOf(part: string): Promise<Relation[]> {
    const { dir, base } = posix.parse(part);
    const root = await this.tree(posix.join(dir, "_rels", `${base}.rels`));
    return childrenOf(root, "Relationship").map(({ attributes: { Id = "", Type = "", Target = "" } }) => ({
      id: Id,
      kind: posix.basename(Type),
      part: posix.resolve("/", dir, Target).slice(1),
    }));
  }

  async tree(part: string | undefined): Promise<XmlElement | undefined> {
    const entry = part && this.entries.get(part.toLowerCase());
    return entry ? parseXml(await text(await this.unpack(entry, LARGEST_TREE))) : undefined;
  }

  async stream(part: string): Promise<AsyncIterable<string>> {
    const entry = this.entries.get(part.toLowerCase());
    if (!entry) throw new Error(`No part ${part}`);
    return (await this.unpack(entry, LARGEST_UNPACKED)).setEncoding("utf8");
  }

  private unpack(entry: Entry, limit: number): Promise<Readable> {
    this.unpacked += entry.uncompressedSize;
    if (entry.uncompressedSize > limit || this.unpacked > LARGEST_UNPACKED)
      throw new UnreadableFile(
        this.path,
        t("This file unpacks to over the limit of {0} MB. Split it.", limit / MEGABYTE),
      );
    return this.zip.openReadStreamPromise(entry);
  }
}
