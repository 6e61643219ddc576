// Writes a new name in place of a mention, in the case, the capitals and the company that the sentence needs.

import { asInSentence, withCaseOf } from "../../language/capitals.ts";
import { isCapitalAt } from "../../language/letters.ts";
import { lexiconOfWord } from "../../language/lexicon/index.ts";
import type { NameForms } from "../../language/lexicon/parts/identity.ts";
import { nameKey } from "../../language/names.ts";
import type { Edit, Range } from "../../language/span.ts";
import { isWord, keyAt, type Stretch, type Token, tokenize } from "../../language/tokens.ts";
import type { RenameEdit } from "../../model/chain.ts";
import { textOf } from "../../prose/lines.ts";
import type { Passage } from "../../prose/passage.ts";
import { formsOfName, plainFormOf } from "./name-forms.ts";

export interface Renaming {
  old: string;
  name: string;
  isPerson: boolean;
}

interface Setting extends Stretch {
  tokens: Token[];
}

const REACH = 200;

export function respell(passage: Passage, range: Range, { old, name, isPerson }: Renaming): RenameEdit[] {
  const written = textOf(passage.text, range);
  const isIdentifier = written.includes("_") && !old.includes("_");
  if (isIdentifier) return passage.replace(range, inCapitalsOf(written, old, name).replaceAll(" ", "_"));
  // In quotes a name is cited, and stays as it is declared.
  const isCited = /^(?:``|""|''|«»|“”)$/.test(passage.text.charAt(range.start - 1) + passage.text.charAt(range.end));
  if (isCited && nameKey(written) === nameKey(old))
    return passage.replace(range, written === old ? name : inCapitalsOf(written, old, name));

  const setting = settingOf(passage.text, range);
  const [before, after] = [formsOfName(isPerson ? old : plainFormOf(old), isPerson), formsOfName(name, isPerson)];
  const cases = casesOf(written, before, setting, name);
  const spellings = new Set(cases.flatMap((index) => after.forms[index] ?? name));
  const [likeliest = name] = spellings;
  const isPlain = cases.every((index) => index === 0);
  const isSure = spellings.size === 1 && (isPlain || !after.isGuess) && !breaksAgreement(setting, cases, before, after);
  const edits = replaceWithLead(passage, range, inCapitalsOf(written, old, likeliest));
  return isSure ? edits : edits.map((edit) => ({ ...edit, doubt: "form" }));
}

/** The mention's sentence as far as it is near, from a bracket or a table's cell on. */
function settingOf(text: string, { start, end }: Range): Setting {
  const lead = /(?:[^.!?;[|\r\n]|\.(?=\S))*$/.exec(text.slice(Math.max(0, start - REACH), start))?.[0] ?? "";
  const tail = /^[^.!?;\]|\r\n]*/.exec(text.slice(end, end + REACH))?.[0] ?? "";
  const marker = /^\s*(?:[-–—+>#]+|\d+\))\s/.exec(lead)?.[0] ?? "";
  const before = tokenize(text, { start: start - lead.length + marker.length, end: start });
  const own = tokenize(text, { start, end });
  const tokens = [...before, ...own, ...tokenize(text, { start: end, end: end + tail.length })];
  return { tokens, from: before.length, to: before.length + own.length };
}

/** The cases that both the old words' endings and their place allow, the likeliest first. */
function casesOf(written: string, { forms }: NameForms, setting: Setting, name: string): number[] {
  // «Юристу» shows the case of «Юрист по договорам» too.
  const isWritten = (form: string): boolean => ` ${nameKey(form)} `.includes(` ${nameKey(written)} `);
  const shown = forms.flatMap((each, index) => (each.some(isWritten) ? index : []));
  const hasCases = forms.length > 1;
  // A name in another language shows no case, but a sentence in the new name's language still asks for one.
  const { identity, spelling } = lexiconOfWord(hasCases ? written : name);
  const others = setting.tokens.filter((token, at) => isWord(token) && (at < setting.from || at >= setting.to));
  if (!hasCases && !others.some(({ key }) => spelling.script.test(key))) return [0];
  const asked = identity.casesAt(setting.tokens, setting);
  if (!hasCases || shown.length === 0) return asked;
  const both = asked.filter((index) => shown.includes(index));
  return both.length > 0 ? both : shown;
}

/** «Итоговая Цена должна» cannot simply take «Срок». */
function breaksAgreement({ tokens, from, to }: Setting, cases: number[], before: NameForms, after: NameForms): boolean {
  if (before.agreement === after.agreement || after.agreement === "" || before.agreement === "") return false;
  const lead = keyAt(tokens, from - 1);
  const { grammar } = lexiconOfWord(lead);
  const isDescribed = (grammar.mayBeAttribute(lead) || grammar.determiners.has(lead)) && !grammar.verbOf(lead);
  const isSubject = cases[0] === 0 && isWord(tokens[to]);
  const isTakenUp = tokens.slice(to).some(({ key }) => {
    const { relatives, possessives, thirdPersons } = lexiconOfWord(key).grammar;
    return relatives.has(key) || thirdPersons.has(key) || possessives.has(key);
  });
  return isDescribed || isSubject || isTakenUp;
}

/** A capital keeps a mention a name. An identifier, and a name with more capitals than its first, stay as they are typed. */
function inCapitalsOf(written: string, old: string, text: string): string {
  if (text.includes("_") || (old === old.toUpperCase() && written === written.toUpperCase())) return text;
  if (isCapitalAt(written)) return withCaseOf(written, text);
  return /.\p{Lu}/u.test(text) || !isCapitalAt(old) ? text : asInSentence(text);
}

/** Also mends the word before it: "a", "an"; «о», «об». */
export function replaceWithLead(passage: Passage, range: Range, text: string): Edit[] {
  const before = passage.text.slice(Math.max(0, range.start - 6), range.start);
  const [whole = "", word = "", gap = ""] = /(?<![\p{L}\p{N}-])(\p{L}{1,2})([ \u00a0][*_]{0,2})$/u.exec(before) ?? [];
  const fitting = word && lexiconOfWord(word).identity.fitBefore(word.toLowerCase(), text);
  if (!fitting || fitting === word.toLowerCase()) return passage.replace(range, text);
  const lead = withCaseOf(word.charAt(0), fitting);
  return passage.replace({ start: range.start - whole.length, end: range.end }, lead + gap + text);
}
