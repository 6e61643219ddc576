import { t } from "@vscode/l10n";
import type { Span } from "../language/span.ts";
import type { Analysis } from "../lint/analyse.ts";
import type { Intent, Role } from "../model/chain.ts";
import { planChain } from "../plan/plan.ts";
import type { EditRequest, Kept } from "../protocol.ts";
import { closureText } from "../rules/support/closure-fix.ts";
import { handoffIntents } from "../rules/support/empty-pass.ts";
import { handoffText } from "../rules/support/handoff-text.ts";
import { prosePlaceOf } from "./prose-place.ts";
import { type EditsOrRefusal, rename, withoutGuesses } from "./rename.ts";
import { fieldNamer, fieldsOf } from "./symbols.ts";

/** Spells what the panel or a model asks for. */
export function requestedEdit(analysis: Analysis, request: Exclude<EditRequest, { kind: "replace" }>): EditsOrRefusal {
  const { chain } = analysis.reading;
  if (request.kind === "keep") return setKeep(analysis, request.value, request.on);
  const role = roleNamed(analysis, request.role);
  if (!role) return { refusal: t('The file no longer has a role named "{0}".', request.role) };
  if (request.kind === "approve") return spell(analysis, { kind: "set-approve", role, on: request.on });
  if (request.kind === "add-handoff") {
    return spell(analysis, ...handoffIntents(chain, role, handoffText(chain, role, request.fields)));
  }
  if (request.kind === "add-closure") {
    return spell(analysis, { kind: "add-closure", role, text: closureText(role, request.order) });
  }
  const persona = chain.personas.find(({ roles }) => roles.includes(role));
  if (!chain.isNative && persona) return spell(analysis, { kind: "rename-persona", persona, name: request.name });
  const result = rename(analysis, { kind: "role", role }, request.name);
  return "refusal" in result ? result : withoutGuesses(result);
}

/** Replaces prompt text, escaped as its place requires. */
export function requestedReplacement(analysis: Analysis, span: Span, text: string): EditsOrRefusal {
  const place = prosePlaceOf(analysis.reading.chain, span);
  if (!place) return { refusal: t("That text is no longer part of the prompt.") };
  return spell(analysis, { kind: "replace", passage: place.prose.passage, range: place.range, text });
}

/** By its name in the plan, which tells apart two roles that the file names alike. */
function roleNamed({ file, reading: { chain } }: Analysis, name: string): Role | undefined {
  return chain.roles[planChain(chain, file).roles.findIndex((role) => role.name === name)];
}

function setKeep(analysis: Analysis, value: Kept, on: boolean): EditsOrRefusal {
  const { chain } = analysis.reading;
  const gone = (name: string): EditsOrRefusal => ({ refusal: t('The file no longer has a value named "{0}".', name) });
  if ("input" in value) {
    const exists = chain.inputs.some(({ name }) => name.text === value.input);
    return exists ? spell(analysis, { kind: "set-keep", name: value.input, on }) : gone(value.input);
  }
  const role = roleNamed(analysis, value.role);
  const field = role && fieldsOf(role).find(({ name }) => name.text === value.field);
  if (!role || !field) return gone(value.field);
  // The list may already have it under either of its two names.
  const ends = new Set(
    chain.references.flatMap(({ target, name }) =>
      target?.kind === "field" && target.field === field ? name.span.end : [],
    ),
  );
  const name = chain.settings.keep.find(({ span }) => ends.has(span.end))?.text ?? fieldNamer(chain)(role, field);
  return spell(analysis, { kind: "set-keep", name, on });
}

function spell({ reading }: Analysis, ...intents: Intent[]): EditsOrRefusal {
  const edits = intents.map((intent) => reading.spell(intent));
  if (edits.every((each) => each !== undefined)) return edits.flat();
  return { refusal: t("This change cannot be made for you. Mend any errors in the file, or make it by hand.") };
}
