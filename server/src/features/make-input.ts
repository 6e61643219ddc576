import { t } from "@vscode/l10n";
import { lineEndAt, lineStartAt } from "../formats/data/tree-edits.ts";
import { nameKey } from "../language/names.ts";
import { overlaps, type Range } from "../language/span.ts";
import type { Analysis } from "../lint/analyse.ts";
import { type SpelledFix, spellFix } from "../lint/fixes.ts";
import type { Chain } from "../model/chain.ts";
import { prosePlaceOf } from "./prose-place.ts";
import { declarationOf, targetsOf } from "./symbols.ts";

/** `Budget:`, `- **Order total:**`. A colon between digits is a time. */
const LABEL = /^[\s>*_•—–-]*(?:\d+[.)] )?[*_]*(\p{L}[\p{L}\p{N} -]{0,40}?)[*_]*:[*_]*\s+/u;

/** What a cursor can point at, the likeliest first. The first group is the value. */
const VALUES = [
  /[«“"]([^«»“”"]+)[»”"]/dg,
  /(?<![^\s(<])((?:https?:\/\/|[\w.+-]+@)[^\s<>()]*[\w/])/dg,
  /(?<![\p{L}\d-])((?:\p{Lu}+-?)?\d+(?:[.,:/-]\d+|[ \u00a0\u202f]\d{3}(?!\d))*)/dgu,
];

const LONGEST_LINE = 2000;
const MOST_LABELLED_WORDS = 6;

/** Turns the selected text, or the value under the cursor, into an input whose default is that text. */
export function makeInput({ file, reading }: Analysis, selection: Range): SpelledFix | undefined {
  const { chain } = reading;
  const value = chain.isNative ? valueRange(file.text, selection) : undefined;
  const place = value && !isStructure(chain, value) && prosePlaceOf(chain, { file: file.path, ...value });
  if (!place) return undefined;
  const name = unusedName(chain, nameFor(file.text, value));
  const { passage } = place.prose;
  const old = file.text.slice(value.start, value.end).replace(/\r\n?/g, "\n");
  const intent = { kind: "make-input", passage, range: place.range, name, default: old } as const;
  return spellFix(reading, { title: t("Make this an input"), intents: [intent] });
}

function valueRange(text: string, { start, end }: Range): Range | undefined {
  const selected = text.slice(start, end);
  if (/\S/.test(selected)) return { start: end - selected.trimStart().length, end: start + selected.trimEnd().length };

  const lineStart = lineStartAt(text, start);
  const line = text.slice(lineStart, lineEndAt(text, start));
  if (line.length > LONGEST_LINE) return undefined;
  const candidates = VALUES.flatMap((pattern) =>
    [...line.matchAll(pattern)].map((match) => match.indices?.[1] ?? [0, 0]),
  );
  const label = LABEL.exec(line)?.[0];
  const rest = label ? line.slice(label.length).replace(/[.;]?\s*$/, "") : "";
  if (label && rest !== "" && rest.split(/\s+/).length <= MOST_LABELLED_WORDS && !/^[«“"]|[,;] /.test(rest)) {
    candidates.unshift([label.length, label.length + rest.length]);
  }
  const isListNumber = (to: number): boolean => /^\s*\d+[.)] $/.test(line.slice(0, to + 2));
  return candidates
    .filter(([, to = 0]) => !isListNumber(to))
    .map(([from = 0, to = 0]) => ({ start: lineStart + from, end: lineStart + to }))
    .find((range) => range.start <= start && start <= range.end);
}

function isStructure({ roles, references }: Chain, value: Range): boolean {
  const parts = [
    ...roles.flatMap(({ header, handoff }) => (handoff ? [header, handoff.span] : [header])),
    ...references.flatMap(({ slot, form, name }) => slot ?? (form === "number" ? name.span : [])),
  ];
  return parts.some((part) => overlaps(part, value));
}

/** The line's label, unless the line holds other figures that it could equally name. Then the word before the value. */
function nameFor(text: string, value: Range): string {
  const before = text.slice(Math.max(lineStartAt(text, value.start), value.start - LONGEST_LINE), value.start);
  const after = text.slice(value.end, lineEndAt(text, value.end));
  const [lead = "", label] = LABEL.exec(before) ?? [];
  const word = before.match(/\p{L}{3,}/gu)?.at(-1);
  const isAlone = lead === before || !/\d/.test(before.slice(lead.length) + after);
  return ((isAlone ? label : undefined) ?? word ?? "value").trim().toLowerCase().replace(/[ -]+/g, "_");
}

function unusedName(chain: Chain, wanted: string): string {
  const taken = new Set(targetsOf(chain).map((target) => nameKey(declarationOf(target).text)));
  let name = wanted;
  for (let number = 2; taken.has(nameKey(name)); number++) name = `${wanted}_${number}`;
  return name;
}
