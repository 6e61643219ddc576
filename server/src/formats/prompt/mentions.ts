// Roles and fields named in running text: "from Role 2", "the Editor", "if `urgency` is high".
import { stemOf } from "../../lexicon/endings.ts";
import type { Reference, Role, Target } from "../../model/chain.ts";
import { textOf } from "../../text/lines.ts";
import { findPhrases, literalPhrases } from "../../text/phrases.ts";
import type { Sentence } from "../../text/prose.ts";
import { contains, type Range } from "../../text/span.ts";
import { keyAt, rangeOf, type Stretch } from "../../text/tokens.ts";
import type { Header } from "./header-line.ts";
import type { Names } from "./names.ts";
import type { Part } from "./references.ts";

export function findMentions(parts: Part[], names: Names, headers: Header[]): Reference[] {
  const counted = headers.filter(({ family, word }) => family === "numbered" && word);
  const counterStems = new Set(counted.map(({ word = "" }) => stemOf(word)));
  const roleNames = names.roles.filter((_, index) => !headers[index]?.isUnnamed).map(({ name }) => name.text);
  const fieldNames = names.roles.flatMap(({ handoff }) => handoff?.fields.map(({ name }) => name.text) ?? []);
  const written = literalPhrases([...roleNames, ...fieldNames]);

  const references: Reference[] = [];
  for (const { prose, role: from } of parts) {
    const add = (range: Range, form: Reference["form"], target: Target | undefined): void => {
      const span = prose.passage.locate(range);
      const isDefinition =
        from && (contains(from.name.span, span) || from.handoff?.fields.some(({ name }) => contains(name.span, span)));
      if (!isDefinition)
        references.push({ name: { text: textOf(prose.passage.text, range), span }, form, from, target });
    };
    for (const sentence of prose.sentences) {
      for (const [range, number] of numberedMentions(sentence, counterStems)) {
        const role =
          names.roles.find((each) => each.number === number) ??
          (names.roles.at(-1)?.number ? undefined : names.roles[number - 1]);
        add(range, "number", role && { kind: "role", role });
      }
      for (const stretch of findPhrases(sentence.tokens, written)) {
        const target = namedTarget(sentence, stretch, names, from);
        if (target) add(rangeOf(sentence.tokens, stretch), "prose", target);
      }
      for (const token of sentence.tokens.filter(({ kind }) => kind === "code" || kind === "quote")) {
        const inner = { start: token.start + 1, end: token.end - 1 };
        const field =
          inner.end - inner.start < 80 ? earlierField(names, textOf(prose.passage.text, inner), from) : undefined;
        if (field && !/[{}]/.test(textOf(prose.passage.text, inner))) add(inner, "prose", field);
      }
    }
  }
  return references;
}

/** "Role 2", and both numbers of «Ролей 1 и 2». */
function* numberedMentions(
  { tokens, lexicon }: Sentence,
  counterStems: ReadonlySet<string>,
): Iterable<[Range, number]> {
  for (let at = 1; at < tokens.length; at++) {
    if (tokens[at]?.kind !== "number" || !counterStems.has(stemOf(keyAt(tokens, at - 1)))) continue;
    const isNumber = (index: number): boolean => /^\d{1,2}$/.test(keyAt(tokens, index));
    // "Give each role 5 minutes" counts minutes, and "Role 2: Patient" in mid-text is somebody else's list.
    const isCount =
      lexicon.results.perItem.hasAt(tokens, at - 2) || (at === 1 && [":", "—"].includes(keyAt(tokens, 2)));
    if (!isNumber(at) || isCount) continue;
    yield [rangeOf(tokens, { from: at - 1, to: at + 1 }), Number(keyAt(tokens, at))];
    const isLast = (index: number): boolean =>
      tokens[index + 1]?.kind !== "word" || lexicon.grammar.functionWords.hasAt(tokens, index + 1);
    while (
      (keyAt(tokens, at + 1) === "," || lexicon.grammar.listJoiners.hasAt(tokens, at + 1)) &&
      isNumber(at + 2) &&
      isLast(at + 2) &&
      keyAt(tokens, at + 3) !== "%"
    ) {
      at += 2;
      yield [rangeOf(tokens, { from: at, to: at + 1 }), Number(keyAt(tokens, at))];
    }
  }
}

function earlierField(names: Names, name: string, from: Role | undefined): Target | undefined {
  const fields = names.fieldsOf(name);
  const index = from && fields.length > 0 ? names.roles.indexOf(from) : -1;
  return fields.findLast(({ role }) => names.roles.indexOf(role) < index);
}

/** A common word is a mention only when it is written as a name: "the editor", "the Refund", `date_of_loss`. */
function namedTarget(
  { tokens, passage, lexicon }: Sentence,
  stretch: Stretch,
  names: Names,
  from: Role | undefined,
): Target | undefined {
  const text = textOf(passage.text, rangeOf(tokens, stretch));
  const isMarked = /_/.test(text) || (/^\p{Lu}/u.test(text) && stretch.from > 0);
  const role = names.roleOf(text);
  const before = keyAt(tokens, stretch.from - 1);
  const isDefinite = before === "the" || stretch.from === 0 || lexicon.grammar.prepositions.has(before);
  if (role) return isMarked || isDefinite || stretch.to - stretch.from > 1 ? { kind: "role", role } : undefined;
  const field = isMarked ? earlierField(names, text, from) : undefined;
  return field?.kind === "field" && field.field.name.text === text ? field : undefined;
}
