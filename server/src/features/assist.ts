import { t } from "@vscode/l10n";
import type { Range, Span } from "../language/span.ts";
import type { Analysis, Fault } from "../lint/analyse.ts";
import type { Role } from "../model/chain.ts";
import { planChain } from "../plan/plan.ts";
import type { Prose, Sentence } from "../prose/prose.ts";
import type { AssistTask } from "../protocol.ts";
import { extentOf, prosePlaceOf } from "./prose-place.ts";
import { isAt } from "./symbols.ts";

/** A fix that only a model can word. */
export interface Assist extends Omit<AssistTask, "uri" | "range"> {
  title: string;
  span: Span;
}

export function assistFor(
  { file, reading: { chain } }: Analysis,
  { rule, report: { span } }: Fault,
): Assist | undefined {
  const holds = (outer: Span): boolean => isAt(outer, span.file, span.start);
  const persona = chain.personas.find(
    ({ name, identity }) => holds(name.span) || identity.some((sentence) => holds(sentence.passage.locate(sentence))),
  );
  const role = chain.roles.findLast((each) => holds(each.span) || holds(each.header)) ?? persona?.roles[0];
  const index = role ? chain.roles.indexOf(role) : -1;
  const about = (): Pick<Assist, "role" | "context"> => ({
    role: planChain(chain, file).roles[index]?.name ?? "",
    context: chain.roles.slice(Math.max(index, 0)).map(textOf).join("\n\n"),
  });

  if (rule === "generic-role" && role) {
    const { name } = persona ?? role;
    return { kind: "name-role", title: t("Ask a model to name this role's speciality"), span: name.span, ...about() };
  }
  if (rule === "missing-handoff" && role) {
    return { kind: "propose-fields", title: t("Ask a model to propose the fields"), span: role.name.span, ...about() };
  }
  if (rule === "missing-closure" && role) {
    // What the last role delivers depends on the whole task, so the model sees what comes before it too.
    const context = [textOf(role), ...chain.shared.map(textOfProse), ...chain.roles.slice(0, index).map(textOf)];
    const title = t("Ask a model to word the closing order");
    return { kind: "propose-closure", title, span: role.name.span, ...about(), context: context.join("\n\n") };
  }
  const place = rule === "hedging" ? prosePlaceOf(chain, span) : undefined;
  const sentence = place?.prose.sentences.findLast(({ start }) => start <= place.range.start);
  if (!sentence) return undefined;
  const title = t("Ask a model to reword this sentence");
  return { kind: "reword-hedge", title, span: sentence.passage.locate(withEmphasis(sentence)), ...about() };
}

function textOf({ name, prose }: Role): string {
  return [name.text, ...prose.map(textOfProse)].join("\n");
}

function textOfProse(prose: Prose): string {
  const { start, end } = extentOf(prose);
  return prose.passage.text.slice(start, end).trim();
}

/** `**Maybe** check` must be replaced with its opening marks, or they would be left with nothing to close them. */
function withEmphasis({ passage: { text }, start, end }: Sentence): Range {
  const range = { start, end };
  while (text[range.start - 1] === "*") range.start--;
  while (text[range.end] === "*") range.end++;
  return range;
}
