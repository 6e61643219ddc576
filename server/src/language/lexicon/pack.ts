import type { authoring } from "./en/authoring.ts";
import type { requests } from "./en/requests.ts";
import type { Delegation } from "./parts/delegation.ts";
import type { Flow } from "./parts/flow.ts";
import type { Grammar } from "./parts/grammar.ts";
import type { Hedges } from "./parts/hedges.ts";
import type { Identity } from "./parts/identity.ts";
import type { Layout } from "./parts/layout.ts";
import type { ReplyWords } from "./parts/replies.ts";
import type { Results } from "./parts/results.ts";
import type { Keywords, Spelling } from "./parts/spelling.ts";
import type { TaskWords } from "./parts/task-words.ts";
import type { Vagueness } from "./parts/vagueness.ts";
import type { ValueForms } from "./parts/value-forms.ts";
import type { FigureWords, ValueWords } from "./parts/values.ts";
import type { FixWording } from "./parts/wording.ts";

/** What a language must supply. Lists are in the notation of `phrases`, and verbs stand in their dictionary form. */
export interface LanguagePack {
  spelling: Spelling;
  keywords: Keywords;
  grammar: Grammar;
  hedges: Hedges;
  vagueness: Vagueness;
  identity: Identity;
  layout: Layout;
  results: Results;
  flow: Flow;
  delegation: Delegation;
  wording: FixWording;
  figures: FigureWords;
  valueWords: ValueWords;
  taskWords: TaskWords;
  valueForms: ValueForms;
  replies: ReplyWords;
  requests: typeof requests;
  authoring: typeof authoring;
}
