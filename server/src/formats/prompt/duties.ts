// What each role of a prompt owes. Where the text leaves that open it owes nothing, so that no finding rests on a guess.

import { inAnyLanguage } from "../../language/lexicon/index.ts";
import { hasPhrase } from "../../language/phrases.ts";
import { tokenize } from "../../language/tokens.ts";
import type { Chain, Role } from "../../model/chain.ts";
import { sentencesOf } from "../../model/sentences.ts";
import { ordersWith } from "../../prose/orders.ts";
import type { Prose } from "../../prose/prose.ts";
import type { Header } from "./header-line.ts";

const writingVerbs = inAnyLanguage(({ delegation }) => delegation.writingVerbs);
const FILE = /[\w\]}>]\.(?:md|jsonl?|ya?ml|txt|csv|html|pdf|docx|xlsx)\b/;
/** Past this many, the text is more likely a catalogue of roles than one chain. */
const LONGEST_CHAIN = 6;

/** `isHosted`: the roles share one conversation of another tool, so each sees all that came before. */
export function settleDuties(chain: Chain, headers: Header[], isHosted: boolean): void {
  const { roles } = chain;
  const isPanel = worksApart(chain);
  for (const [index, role] of roles.entries()) {
    const [prose] = role.prose;
    if (headers[index]?.cast || isPanel || !prose || (isHosted && headers[index]?.family === "titled"))
      role.owes = "nothing";
    if (role.owes !== "handoff" || role.handoff || !prose) continue;
    const isLoose = isHosted || roles.length > LONGEST_CHAIN || hasOwnParts(prose);
    if (namesItsFile(prose) || (isLoose && !speaksOfNextRole(role))) role.owes = "nothing";
  }
}

/** Members of a panel who do not hear one another, with nobody after them to sum up. */
function worksApart({ shared, roles }: Chain): boolean {
  const last = roles.at(-1);
  const isApart = shared.some(({ sentences }) =>
    sentences.some(({ tokens, lexicon }) => hasPhrase(tokens, lexicon.delegation.apart)),
  );
  if (!isApart || !last) return false;
  return sentencesOf(last).every((sentence) => {
    const { results, delegation } = sentence.lexicon;
    return (
      ordersWith(sentence, results.decidingVerbs.or(results.authoringVerbs).or(delegation.gatheringVerbs)).length === 0
    );
  });
}

/** A prompt in a fence, or headings of its own: its result may be described where we do not look. */
function hasOwnParts({ lines, sentences }: Prose): boolean {
  const code = lines.filter(({ kind }) => kind === "code").length;
  return code > sentences.length || lines.filter(({ kind }) => kind === "heading").length > 1;
}

/** "Write `plan.md`", "creates: plan.md", "→ plan.md": the next role gets the whole file. */
export function namesItsFile({ lines, passage: { text } }: Prose): boolean {
  return lines.some((line) => {
    const at = text.slice(line.start, Math.min(line.end, line.start + 400)).search(FILE);
    if (at < 0) return false;
    const before = text.slice(line.start, line.start + at);
    return /→|->/.test(before) || hasPhrase(tokenize(before, undefined, false), writingVerbs);
  });
}

function speaksOfNextRole(role: Role): boolean {
  return sentencesOf(role).some(
    (sentence) =>
      hasPhrase(sentence.tokens, sentence.lexicon.results.recipients) &&
      ordersWith(sentence, sentence.lexicon.results.passingVerbs).length > 0,
  );
}
