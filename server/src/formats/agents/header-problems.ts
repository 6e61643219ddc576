// Faults of a front matter that cost an agent its settings under any loader.
import { t } from "@vscode/l10n";
import { type Edit, editOf, type SourceFile } from "../../language/span.ts";
import type { Problem } from "../../model/chain.ts";
import { filled, valueAt } from "../data/tree.ts";
import { lineEndAt, lineStartAt, nextLineAt } from "../data/tree-edits.ts";
import { editFix, noBreakSpaces } from "../loader-fixes.ts";
import type { AgentHeader } from "./header.ts";
import { repairValues } from "./header-repair.ts";

export const AGENT_NOT_LOADED = "agent-not-loaded";
export const CUT_DESCRIPTION = "cut-description";

/** A front matter that the loader does not find: it is not at the top, or has no end. */
export function misplacedHeader(file: SourceFile, header: AgentHeader): Problem | undefined {
  const span = { file: file.path, ...header.opening };
  if (!header.isClosed) {
    const at = header.content.end;
    const closing = editOf(file, at, at, lineStartAt(file.text, at) === at ? "---\n" : "\n---\n");
    const repairs = header.root?.kind === "dictionary" && !header.error ? [] : repairValues(file, header.content);
    const message = t(
      "The front matter is not closed, so this file will not load. Put a line of --- below its last setting.",
    );
    const fixes = [editFix(t("Close the front matter"), "safe", [...repairs, closing])];
    return { rule: AGENT_NOT_LOADED, span, message, fixes };
  }
  if (header.opening.start === 0) return undefined;
  const message = t("The front matter must start on line 1, or none of it is read. Move it to the top.");
  const fixes = [editFix(t("Move the front matter to the top"), "safe", moveToTop(file, header))];
  return { rule: AGENT_NOT_LOADED, span, message, fixes };
}

function moveToTop(file: SourceFile, { opening, bodyStart }: AgentHeader): Edit[] {
  const { text } = file;
  const above = text.slice(0, opening.start);
  const fence = /^(?:```|~~~).*\s*$(?![\s\S])/m.exec(above);
  const kept = above.slice(0, fence?.index).trim().replace(/\r\n?/g, "\n");
  const edits = [editOf(file, 0, opening.start, "")];
  const lead = lineStartAt(text, bodyStart) === bodyStart ? "" : "\n";
  if (kept) edits.push(editOf(file, bodyStart, bodyStart, `${lead}${kept}\n`));
  if (!fence) return edits;
  // The fence closes right below the front matter, or at the end of the file.
  const body = text.slice(bodyStart);
  const closing = /^\s*(?:```+|~~~+)[ \t]*(?=[\r\n]|$)/.exec(body) ?? /^(?:```+|~~~+)\s*$(?![\s\S])/m.exec(body);
  if (!closing) return edits;
  const start = bodyStart + closing.index;
  return [...edits, editOf(file, start, nextLineAt(text, start + closing[0].trimEnd().length), "")];
}

/** `explain` words the message, given the reason. */
export function brokenHeader(
  file: SourceFile,
  header: AgentHeader,
  explain: (reason: string) => string,
): Problem | undefined {
  const { text, path } = file;
  const { error, content } = header;
  // With a no-break space after every colon, the header parses without error as one string.
  const pasted = error || header.root?.kind === "scalar" ? noBreakSpaces(file, content, AGENT_NOT_LOADED) : undefined;
  if (pasted || !error) return pasted;
  const edits = error.isPastLimit ? [] : repairValues(file, content);
  const [first] = edits;
  if (!first) {
    const start = lineStartAt(text, Math.min(error.span.start, text.slice(0, content.end).trimEnd().length));
    return {
      rule: AGENT_NOT_LOADED,
      span: { file: path, start, end: lineEndAt(text, start) },
      message: explain(error.reason),
    };
  }
  // The parser stumbles some lines after the cause, and its words are for those who know YAML well.
  const key = { file: path, start: lineStartAt(text, first.span.start), end: first.span.start - 1 };
  const message = explain(
    t('Put the value of "{0}" in quotes, or in an indented block', text.slice(key.start, key.end)),
  );
  return {
    rule: AGENT_NOT_LOADED,
    span: key,
    message,
    fixes: [editFix(t("Write the value as valid YAML"), "safe", edits)],
  };
}

/** YAML takes ` #` for the start of a comment. */
export function descriptionCutAtHash(file: SourceFile, header: AgentHeader): Problem | undefined {
  const description = filled(valueAt(header.root, "description"));
  if (description?.style !== "plain") return undefined;
  const { start, end } = description.span;
  const rest = file.text.slice(end, lineEndAt(file.text, end)).trimEnd();
  const lost = rest.trimStart();
  if (!lost.startsWith("#") || /^#\s*rolechain-/.test(lost)) return undefined;
  // `# A remark` is a comment on purpose, `#12` is text, and `# of items` may be either.
  const isSpaced = /^#(?:\s|$)/.test(lost);
  if (isSpaced && (/[.!?]$/.test(description.text) || !/^ # [\p{Ll}\d]/u.test(rest))) return undefined;
  const whole = `"${file.text.slice(start, end + rest.length).replace(/"|\\(?!n)/g, "\\$&")}"`;
  return {
    rule: CUT_DESCRIPTION,
    span: { file: file.path, start: end + rest.length - lost.length, end: end + rest.length },
    message: t('The description is cut at "#", which starts a YAML comment. Put the description in quotes.'),
    fixes: [
      editFix(t("Put the description in quotes"), "safe", [
        { span: { file: file.path, start, end: end + rest.length }, text: whole },
      ]),
    ],
    atMost: isSpaced ? "warning" : undefined,
  };
}
