// What Claude Code takes for an argument in a command or a skill, against what its author meant.
import { t } from "@vscode/l10n";
import type { Problem } from "../../model/chain.ts";
import type { Named } from "../../model/settings.ts";
import { type Line, linesMatching, textOf } from "../../prose/lines.ts";
import { valueAt } from "../data/tree.ts";
import { editFix } from "../loader-fixes.ts";
import { isSkillPath } from "../project/kinds.ts";
import { namedAt, replacement, type Scene } from "./scene.ts";

const RULE = "misread-argument";
/** `$50` stays as it is, unless somebody types fifty words after the command. */
const NUMBERED = /(?<![\\$])\$(1?\d)(?!\w)(?:[,.]\d\w*)*/g;
const SHELL = /^(?:|bash|sh|shell|zsh|console|text|markdown|md|ya?ml)$/;
/** What marks a shell's or a program's own `$1` in the lines above it. */
const SCRIPT = /^\s*#!|^\s*(?:function \w+|[\w-]+ ?\(\) *\{)/;
/** From this index on, an amount is spoilt only by a long request. */
const SELDOM_TYPED = 4;

interface Use {
  name: Named;
  index: number;
  /** `either` is an argument in a prompt that counts its arguments, and else literal: `$3+`, or `"$2"` in JSON. */
  meaning: "amount" | "code" | "argument" | "either";
}

export function argumentProblems(scene: Scene): Problem[] {
  const { text, lines } = scene.outline;
  const uses = linesMatching(text, lines, /\$\d/g).flatMap((lineIndex) => usesIn(scene, lineIndex));
  if (uses.length === 0 || scene.isManual) return [];
  const counts = uses.some(({ meaning }) => meaning === "argument");
  const asArguments = uses.filter(({ meaning }) => meaning === "argument" || (counts && meaning === "either"));
  // With no arguments nothing is replaced, and a skill that only holds knowledge is given none.
  const takesArguments =
    declaresArguments(scene) ||
    text.includes("$ARGUMENTS") ||
    (asArguments.length > 0 && !isSkillPath(scene.file.path));
  if (!takesArguments) return [];
  const counted = new Set(asArguments);
  const literal = uses.filter((use) => !counted.has(use) && (use.index < 10 || text.includes("$ARGUMENTS")));
  return [...literal.map(replaced), ...countedFromOne(text, asArguments)];
}

function declaresArguments({ settings }: Scene): boolean {
  return ["argument-hint", "arguments"].some((key) => valueAt(settings, key));
}

function usesIn(scene: Scene, lineIndex: number): Use[] {
  const { text, lines } = scene.outline;
  const line = lines[lineIndex] as Line;
  const written = textOf(text, line);
  return Array.from(written.matchAll(NUMBERED), ({ 0: whole, 1: digits = "", index: at }) => ({
    name: namedAt(scene, { start: line.start + at, end: line.start + at + whole.length }),
    index: Number(digits),
    meaning: meaningOf(
      scene,
      lineIndex,
      written.slice(Math.max(0, at - 200), at),
      whole,
      written.slice(at + whole.length, at + 40),
    ),
  }));
}

function meaningOf(scene: Scene, lineIndex: number, before: string, whole: string, after: string): Use["meaning"] {
  const { outline } = scene;
  const isPriced =
    /^(?:\/(?:mo|month|yr|year|day|hr|hour|user|seat|\d)| ?[-–] ?\$?\d| (?:per|each|million|billion|USD)\b)/.test(
      after,
    );
  if (whole.length > 2 || isPriced || /[~≈<>≤≥] ?$|\$\d[\d.,]* ?[-–] ?$/.test(before)) return "amount";
  if (
    /\b(?:awk|sed|perl)\b[^']*(?:'[^']*'[^'|]*)*'[^']*$|\bgsub\(|\blocal \w+="?$|\b(?:WHERE|VALUES|AND|SET|LIMIT)\b/.test(
      before,
    )
  )
    return "code";
  const language = outline.languageAt[lineIndex];
  if (after.startsWith("+") || /^(?:jsonc?|toml|xml)$/.test(language ?? "")) return "either";
  if (language !== undefined && !SHELL.test(language)) return "code";
  for (let above = lineIndex; outline.languageAt[above] !== undefined && above > lineIndex - 200; above--) {
    const written = textOf(outline.text, outline.lines[above] as Line);
    if (SCRIPT.test(written) || /\bawk\b[^']*'[^']*$/.test(written)) return "code";
  }
  return whole === "$0" &&
    !declaresArguments(scene) &&
    !/\$[1-9]\b(?![.,]\d)|\$ARGUMENTS/.test(outline.text) &&
    language === undefined &&
    !before.endsWith("`")
    ? "amount"
    : "argument";
}

function replaced({ name, index }: Use): Problem {
  const message = t(
    'Claude Code replaces "${0}" in "{1}" with word {2} of the arguments. Write "\\{1}" to keep it.',
    index,
    name.text,
    index + 1,
  );
  return {
    rule: RULE,
    span: name.span,
    message,
    fixes: [replacement(t("Escape the dollar sign"), "safe", name, `\\${name.text}`)],
    atMost: index < SELDOM_TYPED ? undefined : "info",
  };
}

function countedFromOne(text: string, uses: Use[]): Problem[] {
  const first = uses.find(({ index }) => index === 1);
  if (!first || uses.some(({ index }) => index === 0) || text.includes("$ARGUMENTS[0]")) return [];
  const edits = uses.map(({ name, index }) => ({ span: name.span, text: `$${index - 1}` }));
  const message = t('"$1" is the second argument, and nothing here uses the first. Count from "$0".');
  return [
    {
      rule: RULE,
      span: first.name.span,
      message,
      fixes: [editFix(t('Count the arguments from "$0"'), "rewords", edits)],
    },
  ];
}
