// Sets apart what the author pasted or gave as an example. A customer's "maybe" is not the author's.

import { isCapitalAt, isSmallAt } from "../language/letters.ts";
import type { Lexicon } from "../language/lexicon/index.ts";
import { inAnyLanguage, lexiconOfWord } from "../language/lexicon/index.ts";
import { KEYWORDS } from "../language/lexicon/spelling.ts";
import { anyOf, firstPhrase, hasPhrase, skipPhrases } from "../language/phrases.ts";
import { lazily } from "../language/remember.ts";
import { isWord, type Token, tokenize } from "../language/tokens.ts";
import { isEmpty, labelOf } from "./labels.ts";
import { type Line, setKind, textOf, tokensOf } from "./lines.ts";
import { ordersIn, verbEnd } from "./orders.ts";

const materials = inAnyLanguage(({ layout }) => layout.pastedMaterial);
const examples = inAnyLanguage(({ layout }) => layout.examples);
const reportingVerbs = inAnyLanguage(({ layout }) => layout.reportingVerbs);
const announcements = materials.or(reportingVerbs);
const anyAnnouncement = announcements.or(examples);
const requests = inAnyLanguage(({ layout }) => layout.requests);
const firstPerson = inAnyLanguage(({ grammar }) => grammar.firstPerson);
const ownSections = anyOf(
  inAnyLanguage(({ results }) => anyOf(results.leadIns, results.containers, results.partNouns)),
  inAnyLanguage(({ layout }) => anyOf(layout.taskLabels, layout.sharedSections, layout.roleWords, layout.stepWords)),
  inAnyLanguage(({ grammar, vagueness }) => anyOf(grammar.obligations, vagueness.needs)),
);

const quotePairs = lazily((): [opener: RegExp, closer: RegExp][] => [
  [/(?<=^|:\s)(?:"""|''')(?!.*(?:"""|'''))/, /"""|'''/],
  [/(?<=^|:\s)<<<(?!.*>>>)/, />>>/],
  [
    new RegExp(String.raw`^[-=[<*#~—\s]{1,12}${KEYWORDS.begin}(?!\p{L}).{0,60}[-=\]>*#~—]$`, "iu"),
    new RegExp(String.raw`^[-=[<*#~—\s/]{1,12}${KEYWORDS.end}(?!\p{L})`, "iu"),
  ],
  [/(?<=^|:\s)«[^»]*$/, /»[.,]?$/],
  [/(?<=^|:\s)["“„][^"”“]*$/, /["”“][.,]?$/],
]);
const MAY_OPEN_PAIR = new RegExp(String.raw`(?:^|:\s)["'<«“„]|^[-=[*~—][-=[<*#~—\s]{0,11}${KEYWORDS.begin}`, "i");
const LONGEST_QUOTATION = 80;
const LONGEST_LABEL = 12;

/** Material between tags or quotation marks that stand on different lines. */
export function markEnclosedMaterial(text: string, lines: Line[]): void {
  if (text.includes("</")) markTagged(text, lines);
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    if (line.kind !== "text" || line.end - line.start > 2000) continue;
    const content = textOf(text, line.content);
    if (!MAY_OPEN_PAIR.test(content)) continue;
    for (const [opener, closer] of quotePairs()) {
      const opening = content.search(opener);
      const length =
        opening < 0
          ? -1
          : lines.slice(index + 1, index + LONGEST_QUOTATION).findIndex((below) => closer.test(tailOf(text, below)));
      if (length < 0) continue;
      line.content = {
        start: line.content.start,
        end: line.content.start + content.slice(0, opening).trimEnd().length,
      };
      setKind(lines, opening === 0 ? index : index + 1, index + length + 2, "pasted");
      index += length + 1;
      break;
    }
  }
}

function tailOf(text: string, { content }: Line): string {
  return text.slice(Math.max(content.start, content.end - 200), content.end);
}

function markTagged(text: string, lines: Line[]): void {
  const open = new Map<string, number>();
  let marked = 0;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    if (line.kind !== "tag" && line.kind !== "text") continue;
    const opened =
      text[line.content.start] === "<" && /^<([\p{L}][\p{L}\p{N}_-]{0,60})[\s>]/u.exec(textOf(text, line.content))?.[1];
    if (opened) open.set(opened, index);
    const closed = text[line.content.end - 1] === ">" && /<\/([\p{L}\p{N}_-]+)>$/u.exec(tailOf(text, line))?.[1];
    const from = closed ? open.get(closed) : undefined;
    if (!closed || from === undefined) continue;
    open.delete(closed);
    const words = tokenize(closed.replace(/[_-]/g, " "));
    if (!hasPhrase(words, anyOf(materials, examples)) || hasPhrase(words, ownSections)) continue;
    setKind(lines, Math.max(from, marked), index + 1, "pasted");
    marked = index;
  }
}

/** Material that only a label or a heading announces: "Customer's email:". */
export function markLabelledMaterial(text: string, lines: Line[]): void {
  const hasWideColons = text.slice(lines[0]?.start, lines.at(-1)?.end).includes("：");
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    if (line.kind !== "text" && line.kind !== "heading" && line.kind !== "item") continue;
    const mayBeTitle =
      line.kind === "heading" || (line.kind === "text" && "*-=—".includes(text[line.content.start] as string));
    const needsColon = !mayBeTitle && !hasWideColons;
    if (needsColon && !textOf(text, line).includes(":")) continue;
    if (!mayAnnounce(tokensOf(text, line), needsColon)) continue;
    const label = labelOf(text, line);
    if (!label && line.kind !== "heading" && (line.kind === "item" || !isBanner(text, line))) continue;
    const name = tokenize(text, label?.name ?? line.content, false);
    if (!announcesMaterial(name)) continue;

    if (label && !isEmpty(label.value)) {
      const value = tokenize(text, label.value);
      if (value.some(({ kind }) => kind === "slot" || kind === "quote") || !isSomebodyElses(name, value)) continue;
      line.content = { start: line.content.start, end: label.value.start };
      const after = endOfParagraph(
        lines,
        index + 1,
        (below) => below.kind === "text" && isSmallAt(text, below.content.start),
      );
      setKind(lines, index + 1, after, "pasted");
    } else if (!(opensList(lines, index) && namesTopic(name))) {
      const after = endOfMaterial(text, lines, index, hasPhrase(name, examples));
      for (const below of lines.slice(index + 1, after))
        if (below.kind === "text" || below.kind === "item") below.kind = "pasted";
      index = Math.max(index, after - 1);
    }
  }
}

/** A cheap test of the tokens that a label could hold. A quotation or a bracket always passes it. */
function mayAnnounce(tokens: readonly Token[], needsColon: boolean): boolean {
  const most = Math.min(tokens.length, LONGEST_LABEL * 2);
  let end = 0;
  for (; end < most && (tokens[end] as Token).key !== ":"; end++) if ((tokens[end] as Token).key === "") return true;
  return (end < most || !needsColon) && anyAnnouncement.indexIn(tokens, 0, needsColon ? end : most) >= 0;
}

function isBanner(text: string, { content }: Line): boolean {
  return content.end - content.start < 80 && /^(?:\*\*.+\*\*|[-=—]{2,}.+[-=—]{2,})$/.test(textOf(text, content));
}

function announcesMaterial(name: Token[]): boolean {
  if (name.length > LONGEST_LABEL) return false;
  if (examples.endAt(name, 0) > 0) return name.length <= 4 && (name.length === 1 || !hasPhrase(name, ownSections));
  return hasPhrase(name, announcements) && !isAuthorsLabel(name);
}

/** A list may have a line of its own above it. */
function opensList(lines: readonly Line[], label: number): boolean {
  const first = endOfParagraph(lines, label + 1, ({ kind }) => kind === "blank");
  return lines.slice(first, first + 2).some(({ kind }) => kind === "item");
}

/** "Review areas" holds no review, «Разбор писем» no letters, and "Before merging" no example. */
function namesTopic(name: Token[]): boolean {
  const { grammar } = lexiconOfWord(name.find(isWord)?.key ?? "");
  if (examples.endAt(name, 0) > 0) return grammar.prepositions.hasAt(name, 0) && isWord(name[1]);
  const material = firstPhrase(name, materials);
  if (!material || hasPhrase(name, reportingVerbs)) return false;
  const head = name[grammar.stacksNouns ? skipPhrases(name, materials, material.from) : material.from - 1];
  return isWord(head) && !grammar.functionWords.has(head?.key) && !grammar.looksLikeModifier(head?.key ?? "");
}

/** Whether a label opens more of the author's own instructions. */
export function isAuthorsLabel(name: Token[]): boolean {
  return hasPhrase(name, ownSections) || givesOrder(name);
}

function givesOrder(tokens: Token[]): boolean {
  const lexicon = lexiconOfWord(tokens.find(({ kind }) => kind === "word")?.key ?? "");
  // A lone "Email" or "Review" is a noun.
  return ordersIn({ tokens, lexicon }).some(
    ({ at, form }) =>
      form !== "present" && (lexicon.grammar.hasDistinctVerbForms || opensObject(tokens, at + 1, lexicon) || at > 0),
  );
}

/** "Hand over each email", but not "Email from the customer". */
function opensObject(tokens: Token[], at: number, { grammar, results }: Lexicon): boolean {
  return (
    grammar.determiners.hasAt(tokens, at) || (results.particles.hasAt(tokens, at) && !grammar.word.to.hasAt(tokens, at))
  );
}

/** "Email: keep it short" is the author's; "Email: I'd like a refund" is not. */
function isSomebodyElses(name: Token[], value: Token[]): boolean {
  return hasPhrase(name, reportingVerbs) || hasPhrase(name, examples) || hasPhrase(value, firstPerson);
}

function endOfParagraph(lines: readonly Line[], from: number, belongs: (line: Line) => boolean): number {
  let after = from;
  while (lines[after] && belongs(lines[after] as Line)) after++;
  return after;
}

/** The material goes on, paragraph by paragraph, until the author speaks again. */
function endOfMaterial(text: string, lines: readonly Line[], label: number, isExample: boolean): number {
  const isBody = ({ kind }: Line): boolean => kind === "text" || kind === "item" || kind === "table";
  const isHeading = lines[label]?.kind === "heading";
  let after = label + 1;
  for (let paragraph = 0; ; paragraph++) {
    const start = endOfParagraph(lines, after, ({ kind }) => kind === "blank" || (paragraph === 0 && kind === "rule"));
    const first = lines[start];
    if (!first || !isBody(first)) return after;
    const tokens = tokensOf(text, first);
    if (tokens[0]?.kind === "slot" && (tokens.length === 1 || hasPhrase(tokenize(text, tokens[0], false), requests)))
      return after;
    if (
      isExample
        ? paragraph > 0 && !isHeading
        : isAuthorSpeaking(text, first, tokens, paragraph > 0 || isHeading || first.kind === "item")
    )
      return after;
    after = endOfParagraph(
      lines,
      start + 1,
      (line) => isBody(line) && (isExample || !(opensOwnSection(text, line) || resumes(text, line))),
    );
  }
}

/** An order about the result, straight after the material, with no empty line between them. */
function resumes(text: string, line: Line): boolean {
  if (line.kind !== "text" || !isCapitalAt(text, line.content.start)) return false;
  const tokens = tokensOf(text, line);
  const lexicon = lexiconOfWord(textOf(text, line.content));
  const [order] = ordersIn({ tokens, lexicon });
  const { passingVerbs, recordingVerbs } = lexicon.results;
  const isAboutResult = order?.at === 0 && verbEnd({ tokens, lexicon }, order, passingVerbs.or(recordingVerbs)) > 0;
  return isAboutResult && !hasPhrase(tokens, firstPerson);
}

function opensOwnSection(text: string, line: Line): boolean {
  const label = line.kind === "text" ? labelOf(text, line) : undefined;
  return label !== undefined && hasPhrase(tokenize(text, label.name), ownSections, 0, 3);
}

function isAuthorSpeaking(text: string, line: Line, tokens: Token[], mayBeOrder: boolean): boolean {
  if (opensOwnSection(text, line)) return true;
  if (!mayBeOrder || hasPhrase(tokens, firstPerson)) return false;
  const label = labelOf(text, line);
  if (label && isEmpty(label.value)) return true;
  const lexicon = lexiconOfWord(textOf(text, line.content));
  const order = ordersIn({ tokens, lexicon }).find(({ form }) => form !== "present");
  return order !== undefined && !hasPhrase(tokens, lexicon.hedges.softeners, 0, order.at) && order.at < 6;
}
