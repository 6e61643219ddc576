// What a language must supply. The lists are written in the notation of `phrases`; verbs stand in their dictionary form.
import type { Delegation } from "./parts/delegation.ts";
import type { Flow } from "./parts/flow.ts";
import type { Grammar } from "./parts/grammar.ts";
import type { Hedges } from "./parts/hedges.ts";
import type { Identity } from "./parts/identity.ts";
import type { Layout } from "./parts/layout.ts";
import type { Results } from "./parts/results.ts";
import type { Vagueness } from "./parts/vagueness.ts";
import type { Wording } from "./parts/wording.ts";

export type Language = "en" | "ru";

export interface Lexicon {
  language: Language;
  grammar: Grammar;
  hedges: Hedges;
  vagueness: Vagueness;
  identity: Identity;
  layout: Layout;
  results: Results;
  flow: Flow;
  delegation: Delegation;
  wording: Wording;
}
