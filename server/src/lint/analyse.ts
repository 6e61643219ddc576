// Linting as plain functions over text. Nothing in this folder touches a disk or an editor.
import { t } from "@vscode/l10n";
import type { Format, Neighbours, ParsedFile } from "../formats/format.ts";
import { roleFile } from "../formats/index.ts";
import { isSetAside } from "../formats/project/set-aside.ts";
import { positionFinder } from "../language/positions.ts";
import type { SourceFile } from "../language/span.ts";
import type { Chain, Report } from "../model/chain.ts";
import type { Finding, Severity } from "../protocol.ts";
import { rules } from "../rules/index.ts";
import { UNREADABLE_FILE, whyIllegible } from "./legibility.ts";
import type { Rule } from "./rule.ts";
import { ANY_RULE, applySuppressions, UNUSED_SUPPRESSION } from "./suppressions.ts";
import { claimOf, type FileConfig, type Surroundings } from "./surroundings.ts";

/** A report under its rule. */
export interface Fault {
  rule: string;
  severity: Severity;
  report: Report;
}

export interface Analysis {
  file: SourceFile;
  format: Format;
  reading: ParsedFile;
  neighbours: Neighbours;
  /** Those that lie in `file`, in its order. */
  faults: Fault[];
}

/** Nobody reads more of one rule in one file, and each takes time to find and to print. */
const MOST_REPORTS = 5000;
const RANK: Record<Severity, number> = { info: 0, warning: 1, error: 2 };
const rulesById = new Map(rules.map((rule) => [rule.id, rule]));

export function isAtLeast(severity: Severity, floor: Severity): boolean {
  return RANK[severity] >= RANK[floor];
}

export function ruleById(id: string): Rule | undefined {
  return rulesById.get(id);
}

/** Reads a file in its format, or as a role file when no format claims it. */
export function readChain(file: SourceFile, surroundings: Surroundings): Omit<Analysis, "faults"> {
  const { read } = surroundings.neighbours;
  // A reader that comes back to this file by way of a neighbour must see this text, and not the saved one.
  const neighbours: Neighbours = {
    ...surroundings.neighbours,
    read: (path) => (path === file.path ? file : read(path)),
  };
  const message = whyIllegible(file.text);
  if (message !== undefined) {
    const reading = roleFile.read({ path: file.path, text: "" }, neighbours);
    const problem = { rule: UNREADABLE_FILE, span: { file: file.path, start: 0, end: 0 }, message, blocksRun: true };
    return {
      file,
      neighbours,
      format: roleFile,
      reading: { ...reading, chain: { ...reading.chain, problems: [problem] } },
    };
  }
  const format = claimOf(file, { ...surroundings, neighbours }) ?? roleFile;
  const reading = format.read(file, neighbours);
  const { chain } = reading;
  // A fixture is broken on purpose, and nobody mends an archive.
  if (!chain.isNative && chain.problems.length > 0 && isSetAside(file, neighbours))
    chain.problems = chain.problems.map((problem) => (problem.blocksRun ? problem : { ...problem, atMost: "info" }));
  return { file, neighbours, format, reading };
}

export function analyse(file: SourceFile, surroundings: Surroundings, mostReports = MOST_REPORTS): Analysis {
  const { format, reading, neighbours } = readChain(file, surroundings);
  const { chain } = reading;
  const { config } = surroundings;
  const all = findFaults(chain, config, mostReports);
  const stopped = all.filter(({ report }) => report.isCutOff).map(({ rule }) => rule);
  const hasRun = (id: string): boolean =>
    levelOf(id, chain, config) !== "off" && !stopped.includes(id) && (id !== ANY_RULE || stopped.length === 0);

  const found = all.filter(({ report }) => report.span.file === file.path);
  const isRead = found.every(({ rule }) => rule !== UNREADABLE_FILE);
  const { kept, unused } = isRead ? applySuppressions(file, format, found, hasRun) : { kept: found, unused: [] };
  const faults = [...kept, ...unused.flatMap((report) => rate(UNUSED_SUPPRESSION, report, chain, config))];
  faults.sort((a, b) => a.report.span.start - b.report.span.start);
  return { file, format, reading, neighbours, faults };
}

/** What the reader and the rules find in any file of the chain, before suppressions. */
export function findFaults(chain: Chain, config: FileConfig, mostReports = MOST_REPORTS): Fault[] {
  const faults = chain.problems.flatMap((problem) => rate(problem.rule, problem, chain, config));
  // An empty chain stands in for a file that was refused, and the rules would only complain that it is empty.
  if (chain.roles.length === 0 && faults.some(({ rule }) => rule === UNREADABLE_FILE)) return faults;
  const context = { words: config.words };
  for (const { id, check } of rules) {
    if (!check || levelOf(id, chain, config) === "off") continue;
    for (const report of cutOff(check(chain, context), mostReports)) faults.push(...rate(id, report, chain, config));
  }
  return faults;
}

/** What blocks the run is never left out, so a rule gives those reports first. */
function cutOff(reports: Iterable<Report>, most: number): Report[] {
  const kept: Report[] = [];
  let count = 0;
  for (const report of reports) {
    if (report.blocksRun || count++ < most) {
      kept.push(report);
      continue;
    }
    const message = t("This rule stops here, after {0} findings. Mend those to see the rest.", most);
    kept.push({ span: report.span, message, atMost: report.atMost, isCutOff: true });
    break;
  }
  return kept;
}

export function toFindings(file: SourceFile, faults: Fault[]): Finding[] {
  if (faults.length === 0) return [];
  const positionOf = positionFinder(file.text);
  return faults.map(({ rule, severity, report: { span, message } }) => {
    const { line, column } = positionOf(span.start);
    const end = positionOf(span.end);
    return {
      file: span.file,
      rule,
      severity,
      message,
      line,
      column,
      endLine: end.line,
      endColumn: end.column,
    };
  });
}

function rate(rule: string, report: Report, chain: Chain, config: FileConfig): Fault[] {
  const level = levelOf(rule, chain, config);
  if (level === "off") return [];
  return [{ rule, severity: report.atMost && isAtLeast(level, report.atMost) ? report.atMost : level, report }];
}

function levelOf(id: string, chain: Chain, config: FileConfig): Severity | "off" {
  const rule = ruleById(id);
  return config.rules[id] ?? (chain.isNative ? undefined : rule?.foreignSeverity) ?? rule?.severity ?? "error";
}
