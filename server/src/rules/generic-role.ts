import { t } from "@vscode/l10n";
import type { Lexicon } from "../language/lexicon/index.ts";
import { inAnyLanguage, lexiconOfWord } from "../language/lexicon/index.ts";
import { nameKey } from "../language/names.ts";
import { anyOf, hasPhrase, literalPhrases, type Phrases } from "../language/phrases.ts";
import { type Token, tokenize } from "../language/tokens.ts";
import type { Rule } from "../lint/rule.ts";
import type { Chain, Fix, Persona } from "../model/chain.ts";
import { lexiconOf, sentencesOf } from "../model/sentences.ts";
import { ordersIn } from "../prose/orders.ts";
import type { Sentence } from "../prose/prose.ts";
import { byTopic } from "./support/topics.ts";

const genericNouns = inAnyLanguage(({ identity, layout }) => anyOf(identity.genericNouns, layout.roleLabels));
const emptyWords = inAnyLanguage(({ identity, grammar, layout }) =>
  anyOf(identity.emptyWords, identity.universals, grammar.functionWords, grammar.numberWords, ...layout.ordinals),
);
const catchAlls = inAnyLanguage(({ identity }) => identity.catchAlls);
const MOST_OFFERED = 3;

export const genericRole: Rule = {
  id: "generic-role",
  severity: "warning",
  foreignSeverity: "info",
  docs: () => ({
    summary: t("A role names no speciality."),
    why: t(
      "A speciality tells the model what to know and what to look for; an assistant or a bare expert gives an average answer. A speciality in either the name or the sentence that says who the role is will do.",
    ),
    fix: t("Offers specialities drawn from the role's own task, and renames the role everywhere."),
  }),
  example: {
    flagged: "Role 1: Assistant\nCheck the invoices against the ledger.\n",
    clean: "Role 1: Accountant\nCheck the invoices against the ledger.\n",
  },

  *check(chain, { words }) {
    const generic = anyOf(genericNouns, literalPhrases(words.genericRoles));
    const allowed = literalPhrases(words.allow);
    for (const persona of chain.personas) {
      // An agent is checked in its own file, and a role that another tool's prompt lists is mostly described elsewhere.
      const isListed = chain.isProcedure && !chain.isNative && !chain.caller;
      if (isListed || persona.roles.some(({ actor }) => actor)) continue;
      const name = wordsOfName(persona.name.text);
      if (!hasPhrase(name, generic) || hasPhrase(name, allowed) || saysSomething(name, generic)) continue;
      // A name such as "general-purpose" is generic, whatever speciality its description seems to give.
      if (!hasPhrase(name, catchAlls) && persona.identity.some((each) => namesSpeciality(each, generic))) continue;
      if (persona.roles.some((role) => role.prose.some(({ lexicon }) => !lexicon) && hasText(persona))) continue;
      yield {
        span: persona.name.span,
        message: t('"{0}" names no speciality. Say whose job this is.', persona.name.text),
        fixes: () => fixesFor(chain, persona),
      };
    }
  },
};

/** `my-helper_2` is three words, and `all-rounder` is one. */
function wordsOfName(name: string): Token[] {
  if (!/[-_\d"'«»“”]/.test(name)) return tokenize(name);
  const spaced = name.replace(/[\p{L}\d]+(?:[-_][\p{L}\d]+)*/gu, (word) =>
    genericNouns.has(word.toLowerCase()) || emptyWords.has(word.toLowerCase())
      ? word
      : word.replace(/[-_]|(?<=[^\d_-])(?=\d)/g, " "),
  );
  return tokenize(spaced.replace(/["'«»“”]/g, " "));
}

function saysSomething(tokens: readonly Token[], generic: Phrases): boolean {
  for (let at = 0; at < tokens.length; ) {
    const { kind, key } = tokens[at] as Token;
    const end = Math.max(generic.endAt(tokens, at), emptyWords.endAt(tokens, at));
    if (end === 0 && kind !== "mark" && kind !== "number" && !isPraise(key)) return true;
    at = end || at + 1;
  }
  return false;
}

function isPraise(key: string): boolean {
  return lexiconOfWord(key).identity.isPraise(key);
}

function namesSpeciality(sentence: Sentence, generic: Phrases): boolean {
  const { tokens, lexicon } = sentence;
  const from = lexicon.identity.openers.endAt(tokens, 0);
  // "Act as an expert and check the lease" says who only up to its order.
  const to = ordersIn(sentence).find(({ at, form }) => at > from && from > 0 && form === "imperative")?.at;
  return saysSomething(tokens.slice(from, to), generic);
}

/** A role in a language that we do not support may well name its trade in words that we cannot read. */
function hasText({ roles }: Persona): boolean {
  return roles.some(({ prose }) => prose.some(({ lines }) => lines.some(({ kind }) => kind === "text")));
}

function fixesFor(chain: Chain, persona: Persona): Fix[] {
  const [role] = persona.roles;
  const lexicon: Lexicon = (role && lexiconOf(role)) ?? lexiconOfWord(persona.name.text);
  const taken = new Set(chain.personas.map(({ name }) => nameKey(name.text)));
  const shared = chain.shared.flatMap(({ sentences }) => sentences);
  const titles = byTopic(lexicon.identity.specialities, persona.roles.flatMap(sentencesOf), shared)
    .map(({ title }) => title)
    .filter((title) => !taken.has(nameKey(title)))
    .slice(0, MOST_OFFERED);
  // A guess at a trade is for the author to accept, so none of these runs unattended.
  const renames = titles.map(
    (name): Fix => ({
      title: t('Rename the role to "{0}"', name),
      safety: "manual",
      intents: [{ kind: "rename-persona", persona, name }],
    }),
  );
  return renames.length > 0 || !chain.isNative ? renames : toType(persona, lexicon);
}

/** With no topic to go by, the author is left on the name, ready to type. */
function toType({ name, roles }: Persona, { wording }: Lexicon): Fix[] {
  const passage = roles[0]?.prose[0]?.passage;
  if (!passage) return [];
  const offset = passage.locate({ start: 0, end: 0 }).start;
  const range = { start: name.span.start - offset, end: name.span.end - offset };
  // "Role 2" stays, since it makes the line a header.
  const before = /\d$/.test(name.text) ? `${name.text}: ` : "";
  const text = before + wording.placeholders.speciality;
  const select = { start: before.length, end: text.length };
  return [
    {
      title: t("Type the speciality here"),
      safety: "manual",
      intents: [{ kind: "fill-in", passage, range, text, select }],
    },
  ];
}
