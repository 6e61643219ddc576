import type { Lexicon } from "../language/lexicon/index.ts";
import { hasPhrase } from "../language/phrases.ts";
import { remember } from "../language/remember.ts";
import { ordersIn } from "../prose/orders.ts";
import type { Prose, Sentence } from "../prose/prose.ts";
import type { Chain, Role } from "./chain.ts";

export function sentencesOf({ prose }: Role): Sentence[] {
  return prose.length === 1 ? (prose[0] as Prose).sentences : prose.flatMap(({ sentences }) => sentences);
}

export function allProse({ shared, roles }: Chain): Prose[] {
  return shared.concat(...roles.map(({ prose }) => prose));
}

/** The prose that the rules on wording read. */
export function judgedProse(chain: Chain): Prose[] {
  if (chain.judged === "nothing") return [];
  return chain.judged === "roles" ? chain.roles.flatMap(({ prose }) => prose) : allProse(chain);
}

export function allSentences(chain: Chain): Sentence[] {
  // `flatMap` takes many times as long over each sentence.
  return ([] as Sentence[]).concat(...allProse(chain).map(({ sentences }) => sentences));
}

/** Undefined when the role has no words yet, or speaks a language that we do not support. */
export function lexiconOf(role: Role): Lexicon | undefined {
  return role.prose.find((prose) => prose.sentences.length > 0)?.lexicon;
}

const ENOUGH_SENTENCES = 500;
const isPoliteOverall = remember((chain: Chain) => politenessOf(allSentences(chain).slice(0, ENOUGH_SENTENCES)) > 0);

/** Whether the author says вы: in the nearest words that tell, else in the rest of the file. */
export function isPolite(chain: Chain, near: Sentence[]): boolean {
  const local = politenessOf(near);
  return local === 0 ? isPoliteOverall(chain) : local > 0;
}

function politenessOf(sentences: Sentence[]): number {
  let votes = 0;
  for (const sentence of sentences) {
    const { grammar } = sentence.lexicon;
    for (const order of ordersIn(sentence)) if (order.isPolite !== undefined) votes += order.isPolite ? 1 : -1;
    votes +=
      Number(hasPhrase(sentence.tokens, grammar.politeAddress)) -
      Number(hasPhrase(sentence.tokens, grammar.familiarAddress));
  }
  return votes;
}
