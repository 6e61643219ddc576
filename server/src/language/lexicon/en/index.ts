import type { LanguagePack } from "../pack.ts";
import { authoring } from "./authoring.ts";
import { delegation } from "./delegation.ts";
import { figures } from "./figures.ts";
import { flow } from "./flow.ts";
import { grammar } from "./grammar.ts";
import { hedges } from "./hedges.ts";
import { identity } from "./identity.ts";
import { keywords } from "./keywords.ts";
import { layout } from "./layout.ts";
import { replies } from "./replies.ts";
import { requests } from "./requests.ts";
import { results } from "./results.ts";
import { spelling } from "./spelling.ts";
import { taskWords } from "./task-words.ts";
import { vagueness } from "./vagueness.ts";
import { valueForms } from "./value-forms.ts";
import { valueWords } from "./value-words.ts";
import { wording } from "./wording.ts";

export const english: LanguagePack = {
  spelling,
  keywords,
  grammar,
  hedges,
  vagueness,
  identity,
  layout,
  results,
  flow,
  delegation,
  wording,
  figures,
  valueWords,
  taskWords,
  valueForms,
  replies,
  requests,
  authoring,
};
