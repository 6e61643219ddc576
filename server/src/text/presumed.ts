// Text that nothing names as pasted, and that its shape or its place gives away: a chat, a log, a letter.
import { inAnyLanguage } from "../lexicon/index.ts";
import { countWords, labelOf } from "./labels.ts";
import { type Line, textOf } from "./lines.ts";
import { nameKey } from "./names.ts";
import { isAuthorsLabel } from "./pasted.ts";
import { hasPhrase } from "./phrases.ts";
import { tokenize } from "./tokens.ts";

const speakers = inAnyLanguage(({ layout }) => layout.speakers);
const greetings = inAnyLanguage(({ layout }) => layout.greetings);

const LOGGED =
  /^\W{0,2}(?:\d{4}-\d\d-\d\d[ T]|\d\d\.\d\d(?:\.\d{2,4})?,? )?\d\d?:\d\d(?::\d\d|\]| [^\s:]+(?: [^\s:]+)?:)|^\[?(?:WARN|ERROR|INFO|DEBUG)\b/;
const LONGEST_LEAD_IN = 160;

/** Sets `mayBePasted`. Before the roles an author mostly sets out material, so there less evidence will do. */
export function markPresumedMaterial(text: string, lines: readonly Line[], isBeforeRoles: boolean): void {
  let above: Line[] = [];
  for (const paragraph of paragraphsOf(lines)) {
    const [first] = paragraph as [Line];
    const isShown =
      isBeforeRoles && above.length > 0 && (isShownBy(text, above.at(-1) as Line) || isSetApart(text, first));
    const isChat = isDialogue(text, paragraph, isBeforeRoles);
    let isPasted = isShown || isChat;
    for (const line of paragraph) {
      line.mayBePasted = isPasted || LOGGED.test(text.slice(line.content.start, line.content.start + 50));
      isPasted ||= isBeforeRoles && line !== paragraph.at(-1) && isShownBy(text, line);
    }
    above = paragraph;
  }
}

function paragraphsOf(lines: readonly Line[]): Line[][] {
  const paragraphs: Line[][] = [];
  for (const [index, line] of lines.entries()) {
    if (line.kind !== "text") continue;
    if (lines[index - 1]?.kind === "text") paragraphs.at(-1)?.push(line);
    else paragraphs.push([line]);
  }
  return paragraphs;
}

/** «Вот одно из писем:» shows what follows. "Rules:" and "Do this:" go on in the author's voice. */
function isShownBy(text: string, { content }: Line): boolean {
  if (!/:[*_]*$/.test(text.slice(content.end - 3, content.end))) return false;
  const line = text.slice(Math.max(content.start, content.end - LONGEST_LEAD_IN), content.end);
  return !isAuthorsLabel(tokenize(line.replace(/^.*[.!?]\s/, ""), undefined, false));
}

function isSetApart(text: string, line: Line): boolean {
  return line.indent >= 4 || greetings.endAt(tokenize(text.slice(line.content.start, line.content.start + 30)), 0) > 0;
}

/** Speakers take turns, where labels such as "Tone" and "Length" each stand once. */
function isDialogue(text: string, paragraph: Line[], isBeforeRoles: boolean): boolean {
  if (paragraph.length < 2) return false;
  const names = paragraph.flatMap((line) => {
    const label = labelOf(text, line);
    const isTurn =
      label && countWords(textOf(text, label.name)) <= 4 && /^[\p{L}\p{N}"«]/u.test(text[label.value.start] ?? "");
    return isTurn ? [nameKey(textOf(text, label.name))] : [];
  });
  if (names.length < 2 || names.length * 2 < paragraph.length) return false;
  const tokens = names.map((name) => tokenize(name));
  if (tokens.some(isAuthorsLabel) && !tokens.every((name) => hasPhrase(name, speakers))) return false;
  const isRepeated = new Set(names).size < names.length && new Set(names).size > 1;
  return isRepeated || (isBeforeRoles && tokens.some((name) => hasPhrase(name, speakers)));
}
