import { t } from "@vscode/l10n";
import type { Format } from "../formats/format.ts";
import { nearestName } from "../language/names.ts";
import { lastAtOrBefore } from "../language/positions.ts";
import type { Range, SourceFile } from "../language/span.ts";
import type { Fix, Report } from "../model/chain.ts";
import { rules } from "../rules/index.ts";
import { type Directive, findDirectives } from "./directives.ts";

export const UNUSED_SUPPRESSION = "unused-suppression";

/** Stands for every rule, in a comment that names none. */
export const ANY_RULE = "*";

/** The lines that some comments cover, the rules that they name, and those that they did silence. */
interface Cover extends Range {
  directives: Directive[];
  named: Set<string>;
  used: Set<string>;
}

/** Drops the faults that comments silence, and reports the comments that silence nothing of a rule that ran to its end. */
export function applySuppressions<Item extends { rule: string; report: Report }>(
  file: SourceFile,
  format: Format,
  faults: Item[],
  hasRun: (rule: string) => boolean,
): { kept: Item[]; unused: Report[] } {
  const directives = findDirectives(file.text, format.comments);
  if (directives.length === 0) return { kept: faults, unused: [] };

  const wholeFile = coverOf(
    { start: 0, end: file.text.length },
    directives.filter(({ scope }) => scope === "file"),
  );
  const covers = lineCovers(file.text, directives);
  const silences = (cover: Cover | undefined, rule: string, offset: number): boolean => {
    const name = cover?.named.has(rule) ? rule : ANY_RULE;
    if (!cover?.named.has(name) || offset > cover.end) return false;
    cover.used.add(name);
    return true;
  };
  const kept = faults.filter(({ rule, report: { span, isCutOff } }) => {
    const cover = isCutOff ? undefined : covers[lastAtOrBefore(covers, span.start, ({ start }) => start)];
    return !silences(cover, rule, span.start) && !silences(wholeFile, rule, span.start);
  });
  if (wholeFile.named.has(UNUSED_SUPPRESSION)) return { kept, unused: [] };
  const unused = [wholeFile, ...covers].flatMap(({ directives, used }) =>
    directives.flatMap((directive) => reportUnused(file, directive, (id) => used.has(id) || !hasRun(id))),
  );
  return { kept, unused };
}

function coverOf(range: Range, directives: Directive[]): Cover {
  const names = directives.flatMap(({ rules }) => (rules.length > 0 ? rules.map(({ id }) => id) : [ANY_RULE]));
  return { ...range, directives, named: new Set(names), used: new Set() };
}

/** Comments that follow one another share the line after the last. The covers are sorted and do not overlap. */
function lineCovers(text: string, directives: Directive[]): Cover[] {
  const stacks: Directive[][] = [];
  for (const directive of directives) {
    const above = stacks.at(-1)?.at(-1);
    if (above && !/[\r\n]\s*?\S/.test(text.slice(above.end, directive.start).trimEnd())) stacks.at(-1)?.push(directive);
    else stacks.push([directive]);
  }
  return stacks.flatMap((stack, index) => {
    const own = stack.filter(({ scope }) => scope === "next-line");
    const last = stack.at(-1) as Directive;
    const limit = stacks[index + 1]?.[0]?.start ?? text.length;
    return own.length > 0 ? [coverOf(nextLine(text, last, limit), own)] : [];
  });
}

/** In YAML a comment cannot stand inside a value, so the line takes in the deeper lines that continue it. */
function nextLine(text: string, directive: Directive, limit: number): Range {
  let range: Range | undefined;
  let depth = 0;
  for (const { 0: line, index } of text.slice(directive.end, limit).matchAll(/[^\r\n]+/g)) {
    const indent = line.search(/\S/);
    if (index === 0 || indent < 0) continue;
    if (range && (directive.style !== "hash" || indent <= depth)) break;
    if (!range) depth = indent + (/^(?:- +)*(?=[\w"' -]+:(?:\s|$))/.exec(line.slice(indent))?.[0].length ?? 0);
    range = { start: range?.start ?? directive.end + index, end: directive.end + index + line.length };
  }
  return range ?? { start: directive.end, end: directive.end };
}

function reportUnused(file: SourceFile, directive: Directive, isExcused: (id: string) => boolean): Report[] {
  const at = ({ start, end }: Range): Report["span"] => ({ file: file.path, start, end });
  const rewrite = (title: string, safety: Fix["safety"], range: Range, text = ""): Fix[] => [
    { title, safety, intents: [{ kind: "edit", edits: [{ span: at(range), text }] }] },
  ];
  const known = rules.map(({ id }) => id);
  const idle = directive.rules.filter(({ id }) => !isExcused(id));
  const isAllIdle = directive.rules.length > 0 ? idle.length === directive.rules.length : !isExcused(ANY_RULE);
  if (isAllIdle && idle.every(({ id }) => known.includes(id))) {
    const fixes = rewrite(t("Remove this comment"), "safe", withItsLine(file.text, directive));
    return [{ span: at(directive), message: t("This comment silences nothing. Remove it."), fixes }];
  }
  return directive.rules.flatMap((name, index): Report[] => {
    if (isExcused(name.id)) return [];
    if (known.includes(name.id)) {
      const next = directive.rules[index + 1];
      const range = next
        ? { ...name, end: next.start }
        : { ...name, start: directive.rules[index - 1]?.end ?? name.start };
      const message = t('There is no "{0}" finding to silence here. Remove it from the comment.', name.id);
      return [{ span: at(name), message, fixes: rewrite(t('Remove "{0}"', name.id), "safe", range) }];
    }
    const nearest = nearestName(name.id, known);
    if (!nearest)
      return [{ span: at(name), message: t('No rule is named "{0}". Put " -- " before a reason.', name.id) }];
    const message = t('No rule is named "{0}". Did you mean "{1}"?', name.id, nearest);
    return [{ span: at(name), message, fixes: rewrite(t('Change to "{0}"', nearest), "manual", name, nearest) }];
  });
}

/** A comment with the blanks before it, and with its line end when it stands alone. */
function withItsLine(text: string, comment: Range): Range {
  let start = comment.start;
  while (/[ \t]/.test(text.charAt(start - 1))) start--;
  const rest = /[ \t]*(?:\r\n?|\n|$)/y;
  rest.lastIndex = comment.end;
  const isAlone = !/[^\r\n]/.test(text.charAt(start - 1)) && rest.test(text);
  return { start, end: isAlone ? rest.lastIndex : comment.end };
}
