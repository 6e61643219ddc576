// What a chat says to its user around the work. A letter's own courtesies use the same words, and must stay in it.
import { hasPhrase, REPLY_WORDS, tokenize } from "#language";
import { paragraphsOf, RULE } from "./markup.ts";
import { isPhrase, mentions, opensWith, sentencesOf, wordCount } from "./words.ts";

const LONGEST_REMARK = 400;
const LONGEST_LETTER = 4000;
const MOST_WORDS_OF_PLEASANTRY = 5;
const MOST_CLOSING_PARAGRAPHS = 3;

export interface Trimmed {
  text: string;
  talk: string[];
}

/** For a paragraph that stands beside fields or before the first role, where no letter is being written. */
export function isSmallTalk(paragraph: string): boolean {
  if (paragraph.length > LONGEST_REMARK || /\d/.test(paragraph) || mentions(paragraph, REPLY_WORDS.warnings))
    return false;
  return sentencesOf(paragraph).every(
    (sentence) =>
      isPhrase(sentence, REPLY_WORDS.assents) ||
      isPreface(sentence) ||
      isAboutTheText(sentence) ||
      isPhrase(sentence.replace(/\?.*/, ""), REPLY_WORDS.offers),
  );
}

/** Takes off "Sure! Here is the letter:". */
export function withoutPreface(text: string): Trimmed {
  const [, first = "", rest = ""] = /^(.+)\n\s*(?:[-*_]{3,}\s*\n)?\s*([\s\S]+)/.exec(text) ?? [];
  const last = sentencesOf(first).at(-1) ?? "";
  const isTalk = isPreface(last) && mentions(last, REPLY_WORDS.workNames) && isSmallTalk(first);
  const isSetOff = /:[*_\s]*$/.test(first) || opensWith(first, REPLY_WORDS.assents);
  return isTalk && isSetOff ? { text: rest, talk: [first.trim()] } : { text, talk: [] };
}

/** Takes off "Would you like a shorter version?". */
export function withoutSignOff(text: string): Trimmed {
  const breaks = [...text.matchAll(/\n(?:[ \t]*\n)+|\n(?=[ \t]*(?:-{3,}|\*{3,}|_{3,})[ \t]*\n)/g)];
  for (const { index } of breaks.slice(-MOST_CLOSING_PARAGRAPHS - 1)) {
    const [body, tail] = [text.slice(0, index), text.slice(index).trim()];
    const [first = "", ...rest] = tail.split("\n");
    const isRuledOff = RULE.test(first);
    const talk = isRuledOff ? rest.join("\n").trim() : tail;
    if (isSignOff(talk, body, isRuledOff)) return { text: body.trimEnd(), talk: [talk] };
  }
  const lastLine = text.slice(text.lastIndexOf("\n") + 1);
  const isJoined = /[.!]\s*$/.test(text.slice(0, -lastLine.length).slice(-8)) && /^\p{Lu}/u.test(lastLine);
  return isJoined && lastLine.endsWith("?") && isAboutTheText(lastLine)
    ? { text: text.slice(0, -lastLine.length).trimEnd(), talk: [lastLine] }
    : { text, talk: [] };
}

function isSignOff(tail: string, body: string, isRuledOff: boolean): boolean {
  const lines = tail.split("\n");
  if (!tail || tail.length > LONGEST_REMARK || lines.some((line) => RULE.test(line) || isFarewell(line))) return false;
  const isSigned = body.split("\n").slice(-6).some(isFarewell);
  const [opening = "", ...others] = paragraphsOf(tail);
  if (/^\W*P\.? ?S\b/i.test(opening)) return false;
  // Past a rule or a signature the text is over, and a text that speaks to nobody does not end with "I can…".
  const isImpersonal = !hasPhrase(tokenize(body.slice(-LONGEST_LETTER)), REPLY_WORDS.addressee.or(REPLY_WORDS.speaker));
  const isTalk = (sentence: string): boolean =>
    isAboutTheText(sentence) ||
    (isRuledOff && mentions(sentence, REPLY_WORDS.offers) && mentions(sentence, REPLY_WORDS.speaker)) ||
    (opensWith(sentence, REPLY_WORDS.offers) &&
      (isRuledOff || isSigned || (isImpersonal && mentions(sentence, REPLY_WORDS.speaker))));
  const sentences = sentencesOf(opening);
  const opensAsTalk = isRuledOff ? sentences.some(isTalk) : isTalk(sentences[0] ?? "");
  // "Would you like me to:" goes on with a list.
  return opensAsTalk && (opening.endsWith(":") || others.every((other) => sentencesOf(other).some(isTalk)));
}

export function isFarewell(line: string): boolean {
  return line.length < 60 && opensWith(line, REPLY_WORDS.farewells) && !/[.?]\s*$/.test(line);
}

function isPreface(sentence: string): boolean {
  const afterAssent = opensWith(sentence, REPLY_WORDS.assents) ? sentence.replace(/^[^,—–]*[,—–]/, "") : sentence;
  return opensWith(afterAssent, REPLY_WORDS.announcements) && !/[:;]\s*\p{L}/u.test(afterAssent);
}

function isAboutTheText(sentence: string): boolean {
  const isPleasantry = wordCount(sentence) <= MOST_WORDS_OF_PLEASANTRY && mentions(sentence, REPLY_WORDS.pleasantries);
  const isDisclaimer =
    wordCount(sentence) <= 2 * MOST_WORDS_OF_PLEASANTRY && mentions(sentence, REPLY_WORDS.disclaimers);
  return (
    isPleasantry ||
    isDisclaimer ||
    (opensWith(sentence, REPLY_WORDS.offers) && mentions(sentence, REPLY_WORDS.reworking))
  );
}
