import { t } from "@vscode/l10n";
import { lineStartAt } from "../formats/data/tree-edits.ts";
import { plainFormOf } from "../formats/prompt/name-forms.ts";
import { respell } from "../formats/prompt/respell.ts";
import { spellName } from "../formats/role-file/settings-edits.ts";
import { withCaseOf } from "../language/capitals.ts";
import { stemOf } from "../language/lexicon/endings.ts";
import { fold, nameKey } from "../language/names.ts";
import { positionFinder } from "../language/positions.ts";
import { overlaps, type Span } from "../language/span.ts";
import type { Analysis } from "../lint/analyse.ts";
import type { Chain, Doubt, RenameEdit, Target } from "../model/chain.ts";
import { plainPassage } from "../prose/passage.ts";
import { agentAt, renameAgent } from "./agents.ts";
import { harmOf } from "./rename-check.ts";
import { renameInTests } from "./rename-tests.ts";
import { declarationOf, ownMentionAt } from "./symbols.ts";
import { allUsesOf, partsOf, type Use } from "./uses.ts";

const REACH = 400;

/** Edits, or the reason why there are none. */
export type EditsOrRefusal = RenameEdit[] | { refusal: string };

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
  const edits = mention && rename(analysis, mention.target, name);
  return Array.isArray(edits) ? [...edits, ...renameInTests(analysis, withoutGuesses(edits), edits)] : edits;
}

export function rename(analysis: Analysis, target: Target, written: string): EditsOrRefusal {
  const name = written.trim().replace(/[ \t]+/g, " ");
  if (isTaken(analysis.reading.chain, target, name))
    return { refusal: t('The name "{0}" is taken. Choose another.', name) };
  const edits = nameKey(name) === "" || /[\r\n{}[\]<>]/.test(name) ? undefined : spellRename(analysis, target, name);
  const harm = edits ? harmOf(analysis, name, withoutGuesses(edits)) : "unread";
  if (!edits || harm === "unread")
    return { refusal: t('"{0}" would not be read as this name. Use letters, digits and spaces.', name) };
  if (!harm) return harmOf(analysis, name, edits) ? withoutGuesses(edits) : edits;
  const { line } = positionFinder(analysis.file.text)(harm.name.span.start);
  return {
    refusal: t(
      'With the name "{0}", "{1}" on line {2} would mean something else. Choose another name.',
      name,
      harm.name.text,
      line,
    ),
  };
}

/** For a caller that cannot ask the author. A sure mention must follow the name, even where its form is open. */
export function withoutGuesses(edits: RenameEdit[]): RenameEdit[] {
  return edits.filter(({ doubt }) => doubt === undefined || doubt === "form");
}

/** A run takes fields and inputs of one name for one value, and a sentence could not tell a field from a role. */
function isTaken({ roles, inputs }: Chain, target: Target, name: string): boolean {
  const key = nameKey(name);
  if (key === nameKey(declarationOf(target).text)) return false;
  const rivals = [...roles, ...roles.flatMap(partsOf), ...(target.kind === "role" ? [] : inputs)];
  const isQualified = roles.some((role) => fold(name).startsWith(`${fold(role.name.text)}.`));
  return isQualified || rivals.some((rival) => nameKey(plainFormOf(rival.name.text)) === nameKey(plainFormOf(name)));
}

function spellRename(analysis: Analysis, target: Target, name: string): RenameEdit[] | undefined {
  const { reading } = analysis;
  const uses = allUsesOf(analysis, target);
  const spell = (list: Use[], doubt?: Doubt): RenameEdit[] =>
    list.flatMap((use) => spellUse(analysis, target, use, name)).map((edit) => (doubt ? { ...edit, doubt } : edit));
  const declaration: Use = { name: declarationOf(target), form: target.kind === "field" ? "label" : "slot" };
  const persona = target.kind === "role" && reading.chain.personas.find(({ roles }) => roles.includes(target.role));
  const sure =
    target.kind === "role"
      ? persona && reading.spell({ kind: "rename-persona", persona, name })
      : [...spell([declaration]).map(({ span, text }) => ({ span, text })), ...spell(uses.sure)];
  if (!sure) return undefined;
  // "The analyst" still says who is meant when one analyst becomes another.
  const isOutdated = (use: Use): boolean => !isShortFor(use, declarationOf(target).text, name);
  const asked = [...spell(uses.namesakes, "namesake"), ...spell(uses.doubtful.filter(isOutdated), "mention")];
  return [...sure, ...asked.filter((edit) => !sure.some(({ span }) => overlaps(span, edit.span)))];
}

function isShortFor({ name: { text } }: Use, old: string, name: string): boolean {
  const stemsOf = (words: string): string[] => nameKey(words).split(" ").map(stemOf);
  return stemsOf(text).length < stemsOf(old).length && stemsOf(text).every((stem) => stemsOf(name).includes(stem));
}

function spellUse({ file }: Analysis, target: Target, use: Use, name: string): RenameEdit[] {
  const { text, span } = use.name;
  if (use.form !== "prose" && use.form !== "label") return spellName(file, use.name, name);
  const declared = declarationOf(target);
  // The input `order_total` comes back as the field "Order total".
  const isCode = text.includes("_") || file.text[span.end] === "`";
  const isAlike = use.form === "label" ? text === declared.text : isCode || target.kind !== "input";
  const styled = isAlike ? name : name.replace(/[ _]/g, text.includes("_") ? "_" : " ");
  const before = file.text.slice(lineStartAt(file.text, span.start), span.start);
  const isInSentence = use.form === "prose" || /^[^:"|]*\p{L},? $/u.test(before.slice(-REACH));
  if (isInSentence)
    return respell(plainPassage(file), span, { old: declared.text, name: styled, isPerson: target.kind === "role" });
  return [{ span, text: text === declared.text ? name : withCaseOf(text, styled) }];
}
