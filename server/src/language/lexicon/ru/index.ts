import type { Lexicon } from "../lexicon.ts";
import { delegation } from "./delegation.ts";
import { flow } from "./flow.ts";
import { grammar } from "./grammar.ts";
import { hedges } from "./hedges.ts";
import { identity } from "./identity.ts";
import { layout } from "./layout.ts";
import { results } from "./results.ts";
import { vagueness } from "./vagueness.ts";
import { wording } from "./wording.ts";

export const russian: Lexicon = {
  language: "ru",
  grammar,
  hedges,
  vagueness,
  identity,
  layout,
  results,
  flow,
  delegation,
  wording,
};
