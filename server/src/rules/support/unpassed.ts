// Values that running text takes from an earlier role, which never passes them.
import { t } from "@vscode/l10n";
import { stemOf } from "../../language/lexicon/endings.ts";
import { nameKey, nearestName } from "../../language/names.ts";
import { remember } from "../../language/remember.ts";
import { rangeOf, type Stretch } from "../../language/tokens.ts";
import type { Chain, Fix, Report, Role } from "../../model/chain.ts";
import { sentencesOf } from "../../model/sentences.ts";
import type { Named } from "../../model/settings.ts";
import { textOf } from "../../prose/lines.ts";
import { headOf } from "../../prose/nouns.ts";
import { type Prose, type Sentence, sentencesWith } from "../../prose/prose.ts";
import { fieldNamedIn, type Taking } from "./takings.ts";

const MOST_LISTED = 8;

/** "Take the deadline from Role 1", when that role lists its fields and nothing it or the shared text says is one. */
export function unpassed(chain: Chain, source: Role, { sentence, phrase }: Taking): Report[] {
  const { tokens, lexicon } = sentence;
  const words = tokens.slice(phrase.from, phrase.to);
  const fields = source.handoff?.fields.map(({ name }) => name.text) ?? [];
  const isMarked = words[0]?.kind !== "word";
  const head = headOf(words, lexicon)?.key;
  if (fields.length === 0 || !(isMarked || lexicon.flow.settledValues.has(lexicon.wording.fieldName([head ?? ""]))))
    return [];

  const name = nameAt(sentence, phrase);
  if (/[{}]/.test(name.text) || fieldNamedIn(sentence)) return [];
  const spoken = [...source.prose, ...(isMarked ? [] : chain.shared)].map(stemsOf);
  const isSpoken = (stem: string): boolean => spoken.some((stems) => stems.has(stem));
  const stems = stemsIn(name.text);
  if (isMarked ? stems.every(isSpoken) : stems.some(isSpoken)) return [];
  const message = t('"{0}" does not pass "{1}". It passes: {2}.', source.name.text, name.text, fields.join(", "));
  return [notAmong(fields, name, message)];
}

/** "The Warranty field from the previous role", when no earlier role so much as speaks of it. */
export function* unpassedFields({ roles }: Chain): Iterable<Report> {
  for (const [index, role] of roles.entries()) {
    for (const sentence of sentencesWith(sentencesOf(role), ({ flow }) => flow.fieldNouns)) {
      const phrase = fieldNamedIn(sentence);
      if (!phrase) continue;
      const earlier = roles.slice(0, index);
      const fields = earlier.flatMap(({ handoff }) => handoff?.fields.map(({ name }) => name.text) ?? []);
      const name = nameAt(sentence, phrase);
      const isSpoken = (stem: string): boolean =>
        earlier.some(({ prose }) => prose.some((each) => stemsOf(each).has(stem)));
      if (fields.length === 0 || stemsIn(name.text).every(isSpoken)) continue;
      const listed = fields.slice(0, MOST_LISTED).join(", ");
      yield notAmong(fields, name, t('No earlier role passes "{0}". They pass: {1}.', name.text, listed));
    }
  }
}

function notAmong(fields: string[], name: Named, message: string): Report {
  const nearest = nearestName(name.text, fields);
  return { span: name.span, message, atMost: "warning", fixes: nearest ? [renameTo(name, nearest)] : [] };
}

export function renameTo(name: Named, text: string): Fix {
  return { title: t('Change to "{0}"', text), safety: "rewords", intents: [{ kind: "replace-name", name, text }] };
}

/** Without its quotes. */
function nameAt({ tokens, passage }: Sentence, phrase: Stretch): Named {
  const { start, end } = rangeOf(tokens, phrase);
  const inner = tokens[phrase.from]?.kind === "word" ? { start, end } : { start: start + 1, end: end - 1 };
  return { text: textOf(passage.text, inner), span: passage.locate(inner) };
}

function stemsIn(text: string): string[] {
  return nameKey(text).split(" ").map(stemOf);
}

const stemsOf = remember(
  ({ passage, lines }: Prose) => new Set(lines.flatMap((line) => stemsIn(textOf(passage.text, line)))),
);
