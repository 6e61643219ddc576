// The parts that a role's result should have, read from its task and from what later roles take.

import { nameKey } from "../../language/names.ts";
import type { Chain, Role } from "../../model/chain.ts";
import { sentencesOf } from "../../model/sentences.ts";
import { ordersIn } from "../../prose/orders.ts";
import { listedTopicsOf } from "./listed-topics.ts";
import { type Product, plainOrdersOf, productAt, productsOf } from "./products.ts";
import { questionsIn } from "./questions.ts";
import { takenFrom } from "./takings.ts";

/** A longer list is not cut short, because what it left out would no longer be passed on. */
const MOST = 8;
const MOST_DUTIES = 4;
const LONGEST_LONE_ROLE = 12;
const LONGEST_QUESTION = 7;

/** Empty when the file does not say what the role makes. */
export function proposeFields(chain: Chain, role: Role): Product[] {
  const taken = takenFrom(chain, role).flatMap(({ sentence, phrase }) => productAt(sentence, phrase) ?? []);
  const isAlone = chain.roles.length === 1;
  // In a long standalone agent, the orders are its method and the lists its skills, and neither is its result.
  if (isAlone && sentencesOf(role).length > LONGEST_LONE_ROLE && listedTopicsOf(role, true).length === 0) return [];
  const topics = listedTopicsOf(role, isAlone).map((name): Product => ({ name, kind: "topic" }));
  const own = topics.length > 0 ? topics : [...productsOf(role), ...answersOf(role)];
  const fields = distinct(chain, [...taken, ...own]);
  // A single field adds nothing to a standalone agent, and is too little for a role with many duties.
  const isTooFew = fields.length === 1 && (isAlone || plainOrdersOf(role).flatMap(ordersIn).length > MOST_DUTIES);
  if (fields.length > MOST || isTooFew) return [];
  // "The plan" is the "rollout plan" once more.
  return fields.filter(({ name }) => !fields.some((other) => other.name.endsWith(` ${name}`)));
}

function answersOf(role: Role): Product[] {
  return plainOrdersOf(role)
    .flatMap(questionsIn)
    .filter(({ leansOnContext, wordCount }) => !leansOnContext && wordCount <= LONGEST_QUESTION)
    .map(({ text, isYesOrNo }) => ({ name: text, kind: isYesOrNo ? "yesOrNo" : "answer" }));
}

/** A field named like an input would take over that input's slots. */
function distinct({ inputs }: Chain, fields: Product[]): Product[] {
  const taken = new Set(inputs.map(({ name }) => nameKey(name.text)));
  return fields.filter(({ name }) => !taken.has(nameKey(name)) && taken.add(nameKey(name)));
}
