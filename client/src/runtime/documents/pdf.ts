import { t } from "@vscode/l10n";
import { getDocumentProxy } from "unpdf";
import { UnreadableFile } from "#host";
import { type Fragment, pageText } from "./pdf-layout.ts";
import type { DocumentText } from "./text.ts";

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** Stops reading once the text is longer than `longest`. */
export async function readPdf(bytes: Buffer, path: string, longest: number): Promise<DocumentText> {
  const pages = await pagesOf(bytes, longest).catch((error: unknown) => {
    const isLocked = error instanceof Error && error.name === "PasswordException";
    throw new UnreadableFile(
      path,
      isLocked
        ? t("This PDF has a password. Save a copy with none.")
        : t("This file is damaged. Open it in the program that made it, and save it again."),
    );
  });
  // A scanner may add a page's number and nothing more.
  const blank = pages.flatMap((page, index) => (/\p{L}/u.test(page) || page.length > 12 ? [] : [index + 1]));
  if (blank.length === pages.length)
    throw new UnreadableFile(
      path,
      t("This PDF has no text, so it is probably a scan. Run text recognition on it first."),
    );
  const notes = blank.length > 0 ? [t("These pages have no text, and may be scans: {0}.", blank.join(", "))] : [];
  return { text: pages.filter(Boolean).join("\n\n"), notes };
}

async function pagesOf(bytes: Buffer, longest: number): Promise<string[]> {
  // At any higher verbosity, the library writes its warnings to standard output.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  try {
    const pages: string[] = [];
    for (let length = 0; pages.length < pdf.numPages && length <= longest; length += pages.at(-1)?.length ?? 0)
      pages.push(pageText(await fragmentsOf(pdf, pages.length + 1)));
    return pages;
  } finally {
    await pdf.destroy();
  }
}

/** Places are taken as the page is shown, since a landscape page is often stored upright and turned. */
async function fragmentsOf(pdf: Pdf, number: number): Promise<Fragment[]> {
  const page = await pdf.getPage(number);
  const viewport = page.getViewport({ scale: 1 });
  const { items } = await page.getTextContent();
  const written = items.flatMap((item) => ("str" in item && item.str.trim() ? [item] : []));
  return written.map(({ str, transform: [, , skew, scale, x, y], width }) => {
    const [left, baseline] = viewport.convertToViewportPoint(x, y);
    return { text: str, left, right: left + width, baseline, size: Math.hypot(skew, scale) };
  });
}
