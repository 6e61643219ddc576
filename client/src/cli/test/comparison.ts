// `--against`, in words.
import { t } from "@vscode/l10n";
import { styled } from "#host";
import { type CaseChange, type Comparison, dollars, type Line, listed, type VersionReport } from "#runtime";

/** Five cases that all change one way do so by luck once in 16 times. */
const FEWEST_TELLING = 6;

export function comparisonLines(comparison: Comparison): Line[] {
  const { name, before, after, cases, notCompared, notShared } = comparison;
  const changed = cases.filter(({ change }) => change !== "same");
  const caveats = [
    ...notCompared.map((each) => t('Not compared: "{0}". {1}', each.name, each.reason)),
    ...(notShared.length > 0 ? [t("Left out, as {0} lacks them: {1}.", name, notShared.join(", "))] : []),
  ];
  const figures = [
    t("pass rate: {0} → {1}", percent(before.passRate), percent(after.passRate)),
    t("tokens a run: {0} → {1}", tokensOf(before), tokensOf(after)),
    ...(costOf(before) && costOf(after) ? [t("cost a run: {0} → {1}", costOf(before), costOf(after))] : []),
    verdictOf(comparison),
  ];
  return [
    [styled("bold", `  ${t("From {0} to this version:", name)}`)],
    ...changed.map(changeLine),
    ...(cases.length > 0 ? figures : []).map((figure) => [`    ${figure}`]),
    ...caveats.map((caveat) => [styled("yellow", `    ${caveat}`)]),
  ];
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

function changeLine({ name, change, before, after, p, couldBeChance }: CaseChange): Line {
  const figures = listed(
    `${before.passes}/${before.runs} → ${after.passes}/${after.runs}`,
    couldBeChance ? t("could be chance") : pText(p),
  );
  const word = change === "better" ? styled("green", t("better")) : styled("red", t("worse"));
  return ["    ", word, `  ${name}`, styled("dim", `  ${figures}`)];
}

function verdictOf({ before, after, better, worse, p, couldBeChance, cases }: Comparison): string {
  if (better + worse === 0) return t("No case got better or worse.");
  const counts = t("Cases better: {0}, worse: {1}, the same: {2}.", better, worse, cases.length - better - worse);
  if (!couldBeChance) {
    return after.passRate > before.passRate
      ? `${counts} ${t("This version is better by more than chance would give ({0}).", pText(p))}`
      : `${counts} ${t("This version is worse by more than chance would give ({0}).", pText(p))}`;
  }
  const tooFew =
    better + worse < FEWEST_TELLING ? [t("It takes at least {0} cases that differ to tell.", FEWEST_TELLING)] : [];
  return [counts, t("Over the cases as a whole, the difference could be chance ({0}).", pText(p)), ...tooFew].join(" ");
}

function pText(p: number): string {
  return p < 0.001 ? "p < 0.001" : `p = ${p.toFixed(3)}`;
}

function tokensOf({ usage, runs }: VersionReport): string {
  return `${usage.estimated ? "≈" : ""}${Math.round((usage.input + usage.output) / runs)}`;
}

function costOf({ usage: { usd }, runs }: VersionReport): string {
  return usd === undefined ? "" : dollars(usd / runs);
}
