import { t } from "@vscode/l10n";
import { spellName } from "../formats/role-file/settings-edits.ts";
import { nameKey } from "../language/names.ts";
import type { Edit, Span } from "../language/span.ts";
import type { Analysis } from "../lint/analyse.ts";
import { applyEdits } from "../lint/fixes.ts";
import { ALONE } from "../lint/surroundings.ts";
import type { Chain, Reference, Target } from "../model/chain.ts";
import { agentAt, renameAgent } from "./agents.ts";
import { declarationOf, fieldsOf, ownMentionAt, subjectOf, targetsOf, usesOf } from "./symbols.ts";

/** Edits, or the reason why there are none. */
export type EditsOrRefusal = Edit[] | { refusal: string };

/** What a rename would start from. */
export function renameableAt(analysis: Analysis, offset: number): { span: Span; name: string } | undefined {
  const agent = agentAt(analysis, offset);
  if (agent) return { span: agent.span, name: agent.definition.name.text };
  const mention = ownMentionAt(analysis, offset);
  return mention && { span: mention.span, name: declarationOf(mention.target).text };
}

export function renameAt(analysis: Analysis, offset: number, name: string): EditsOrRefusal | undefined {
  const agent = agentAt(analysis, offset);
  if (agent) return renameAgent(analysis, agent.definition, name);
  const mention = ownMentionAt(analysis, offset);
  return mention && rename(analysis, mention.target, name);
}

export function rename(analysis: Analysis, target: Target, written: string): EditsOrRefusal {
  const name = written.trim();
  const isTaken = rivalsOf(analysis.reading.chain, target).some(
    (rival) => rival !== subjectOf(target) && nameKey(rival.name.text) === nameKey(name),
  );
  if (isTaken) return { refusal: t('The name "{0}" is taken. Choose another.', name) };
  const edits = nameKey(name) === "" || /[\r\n]/.test(name) ? undefined : spellRename(analysis, target, name);
  if (edits && readsBack(analysis, target, name, edits)) return edits;
  return { refusal: t('"{0}" would not be read as this name. Use letters, digits and spaces.', name) };
}

function rivalsOf({ roles, inputs }: Chain, target: Target): ReturnType<typeof subjectOf>[] {
  if (target.kind === "role") return roles;
  return [...inputs, ...(target.kind === "field" ? fieldsOf(target.role) : roles.flatMap(fieldsOf))];
}

function spellRename({ file, reading }: Analysis, target: Target, name: string): Edit[] | undefined {
  if (target.kind === "role") {
    const persona = reading.chain.personas.find(({ roles }) => roles.includes(target.role));
    return persona && reading.spell({ kind: "rename-persona", persona, name });
  }
  const declaration = declarationOf(target);
  const uses = usesOf(reading.chain, target).filter((use) => use.name.span.start !== declaration.span.start);
  return [
    ...spellName(file, declaration, name),
    ...uses.flatMap((use) =>
      use.form === "setting" ? spellName(file, use.name, name) : [{ span: use.name.span, text: inCaseOf(use, name) }],
    ),
  ];
}

/** In running text a field loses its capital: "weigh the severity". An abbreviation keeps it. */
function inCaseOf({ form, name: old }: Reference, name: string): string {
  const isLowered = form === "prose" && /^\p{Ll}/u.test(old.text) && /^\p{Lu}\p{Ll}/u.test(name);
  return isLowered ? name.charAt(0).toLowerCase() + name.slice(1) : name;
}

/** A colon or a bracket in a name can end it early, or turn its line into something else. Reading it back tells. */
function readsBack({ file, format, reading }: Analysis, target: Target, name: string, edits: Edit[]): boolean {
  const after = format.read({ ...file, text: applyEdits(file.text, edits) }, ALONE.neighbours).chain;
  const namesIn = (chain: Chain): string =>
    targetsOf(chain)
      .map((each) => `${each.kind} ${nameKey(subjectOf(each) === subjectOf(target) ? name : declarationOf(each).text)}`)
      .sort()
      .join("\n");
  const dangling = (chain: Chain): number => chain.references.filter((reference) => !reference.target).length;
  return namesIn(after) === namesIn(reading.chain) && dangling(after) <= dangling(reading.chain);
}
