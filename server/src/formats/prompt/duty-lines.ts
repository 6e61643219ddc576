// Lines that each open with who acts and go on with the work: "Owner -> write back", «Потом казначей складывает».
import { isCapitalAt } from "../../language/letters.ts";
import { inAnyLanguage, lexiconOfWord } from "../../language/lexicon/index.ts";
import { anyOf, skipPhrases } from "../../language/phrases.ts";
import { isWord, keyAt, rangeOf, type Token, tokenize } from "../../language/tokens.ts";
import type { Line } from "../../prose/lines.ts";
import { ordersIn, ordersWith } from "../../prose/orders.ts";
import type { Header } from "./header-line.ts";
import { sections, stepWords, transitions } from "./header-signs.ts";
import type { Outline } from "./outline.ts";
import { isPersonName } from "./role-name.ts";

const roleChanges = inAnyLanguage(({ identity }) => identity.roleChanges);
const determiners = inAnyLanguage(({ grammar }) => anyOf(grammar.determiners, grammar.possessives));
const SEPARATORS = new Set([":", "→", "—", ","]);
/** In words. */
const LONGEST_NAME = 4;
const LONGEST_OPENING = 200;

interface Duty extends Header {
  index: number;
  /** Its work is to write or make something. */
  makes: boolean;
}

/** Ordinary prose looks much the same, so this is for a role file that has no other sign of its roles. */
export function dutyLines({ text, lines, sectionAt }: Outline): Header[] {
  const written = lines.flatMap((line, index) => (line.kind === "blank" || sectionAt[index]?.isAside ? [] : line));
  const duties = written.flatMap((line, index) => dutyIn(text, line, index) ?? []);
  // In a numbered list, one known trade shows what every item of that wording is.
  const numbered = duties.filter(({ line }) => line.kind === "item" && /^\d/.test(line.marker));
  const isAlike = numbered.every(({ style }) => style === numbered[0]?.style);
  if (numbered.length > 1 && isAlike && numbered.some(({ isDoubtful }) => !isDoubtful)) return numbered;
  // A name that is no known trade counts next to one that is, when both lines are worded alike.
  const isBesideSure = (duty: Duty, at: number): boolean =>
    [duties[at - 1], duties[at + 1]].some(
      (other) => other && !other.isDoubtful && other.style === duty.style && Math.abs(other.index - duty.index) === 1,
    );
  // After the last sure role such a line is as likely a remark, unless it orders something written.
  const lastSure = duties.findLastIndex(({ isDoubtful }) => !isDoubtful);
  const roles = duties.filter(
    (duty, at) => !duty.isDoubtful || (isBesideSure(duty, at) && (at < lastSure || duty.makes)),
  );
  return roles.length > 1 ? roles : [];
}

/** "Billing clerk: …" and "Supervisor: …" make a role of "Member care: …" on the next line, though that is no trade. */
export function withLikeLines(outline: Outline, headers: Header[]): Header[] {
  const isPlain = ({ look, number }: Header): boolean => look === "" || (/^item\d+$/.test(look) && !!number);
  if (!headers.every((header) => header.family === "titled" && isPlain(header))) return headers;
  const duties = dutyLines(outline);
  const known = new Map(headers.map((header) => [header.line, header]));
  const hasAll = duties.filter(({ line }) => known.has(line)).length === headers.length;
  const isAlike = duties.every(
    ({ style, line }) => style !== "" && style === duties[0]?.style && line.kind === headers[0]?.line.kind,
  );
  return hasAll && isAlike ? duties.map((duty) => known.get(duty.line) ?? duty) : headers;
}

function dutyIn(text: string, line: Line, index: number): Duty | undefined {
  if (line.kind !== "text" && line.kind !== "item") return undefined;
  const { start, end } = line.content;
  const letter = /^\p{L}[.)] +/u.exec(text.slice(start, start + 6))?.[0].length ?? 0;
  const tokens = tokenize(text, { start: start + letter, end: Math.min(end, start + LONGEST_OPENING) });
  const opening = skipPhrases(tokens, transitions, 0);
  const afterChange = roleChanges.endAt(tokens, opening);
  const from = skipPhrases(tokens, determiners, afterChange || opening);
  const lexicon = lexiconOfWord(keyAt(tokens, from));
  const isVerb = (at: number): boolean =>
    lexicon.grammar.presentOf(keyAt(tokens, at)) !== undefined && !lexicon.identity.isOccupation(keyAt(tokens, at));
  let to = from;
  while (isWord(tokens[to]) && (to === from || !isVerb(to))) to++;
  const separator = isWord(tokens[to]) ? "" : keyAt(tokens, to);
  if (to === from || to - from > LONGEST_NAME || !tokens[to] || sections.or(stepWords).hasAt(tokens, from))
    return undefined;
  if (separator && !SEPARATORS.has(separator)) return undefined;

  const name = rangeOf(tokens, { from, to });
  const work = tokens.slice(separator ? to + 1 : to);
  const isOrdered = ordersIn({ tokens: work, lexicon }).length > 0;
  // "Client: {{name}}" gives material, and no work.
  if (!isWord(work[0]) || (separator === "," && !(afterChange && isOrdered))) return undefined;
  if (from === 0 && !isCapitalAt(text, name.start)) return undefined;
  const isPerson = isPersonName(text, name) && (separator !== "" || !lexicon.identity.outsiders.hasAt(tokens, from));
  // "Remember: keep it short" and "Length: one page" are said to all the roles.
  const isRemark =
    separator === ":" && (!isOrdered || lexicon.grammar.verbOf(keyAt(tokens, to - 1))?.form === "imperative");
  if (!isPerson && (isRemark || separator === "")) return undefined;
  const makes = ordersWith({ tokens: work, lexicon }, lexicon.results.makingVerbs).length > 0;
  const body = separator && !afterChange ? (work[0] as Token).start : start;
  const isDoubtful = !isPerson && separator !== ",";
  return { line, index, name, body, family: "spoken", look: "", style: separator, isDoubtful, makes };
}
