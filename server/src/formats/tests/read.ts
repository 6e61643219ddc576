// `NAME.tests.yaml`, read against the chain that it tests.
import { t } from "@vscode/l10n";
import schema from "../../../schemas/tests.schema.json" with { type: "json" };
import { nearestName } from "../../language/names.ts";
import type { SourceFile, Span } from "../../language/span.ts";
import type { Report } from "../../model/chain.ts";
import { planChain } from "../../plan/plan.ts";
import type { Plan } from "../../protocol.ts";
import type { TestCase, TestSuite } from "../../test-suite.ts";
import { type Entry, filled, nameOf, refusedForLength, type Scalar, type Tree, valueAt } from "../data/tree.ts";
import { readYaml } from "../data/yaml.ts";
import type { Neighbours } from "../format.ts";
import { changeFix, noBreakSpaces } from "../loader-fixes.ts";
import { fileNameOf, folderOf, resolvePath } from "../paths.ts";
import { roleFile } from "../role-file/index.ts";
import { readCase } from "./cases.ts";
import { chainPathsOf } from "./paths.ts";
import { TestReader } from "./reader.ts";
import { slipsIn } from "./slips.ts";
import { subjectsOf } from "./subjects.ts";

export const INVALID_TEST = "invalid-test";

export interface ReadTests {
  /** As much as could be read. It must not run while there is a report. */
  suite: TestSuite;
  reports: Report[];
  /** Absent when the chain is not found. */
  plan?: Plan;
}

export function testsTree(file: SourceFile): Tree {
  return refusedForLength(file.text.length, topOf(file)) ?? readYaml(file);
}

export function readTests(file: SourceFile, neighbours: Neighbours): ReadTests {
  const { root, error } = testsTree(file);
  const reader = new TestReader(file);
  const named = filled(valueAt(root, "chain"));
  const paths = named ? [resolvePath(folderOf(file.path), named.text)] : chainPathsOf(file.path);
  const chain = paths.map((path) => neighbours.read(path)).find(Boolean);
  const plan = chain && planChain(roleFile.read(chain, neighbours).chain, chain);
  const suite: TestSuite = { file: file.path, chain: chain?.path ?? paths[0] ?? "", cases: [] };

  const spaces = noBreakSpaces(file, { start: 0, end: file.text.length }, INVALID_TEST);
  if (error) {
    const message = error.reason.startsWith("Nested mappings")
      ? t('A value that holds ": " must be in quotes, and the keys of one case must start in one column.')
      : t("These tests cannot be read. {0}.", error.reason);
    return { suite, plan, reports: [spaces ?? { span: error.span, message }] };
  }
  const slips = slipsIn(file.text, root);
  if (slips.length > 0) return { suite, plan, reports: slips };
  const keys = reader.keys(root, Object.keys(schema.properties));
  if (plan) {
    const locate = (path: Scalar): string => located(reader, path, neighbours);
    suite.cases = readCases(reader, keys.get("cases"), plan, locate);
  } else {
    const message = t(
      'The chain "{0}" was not found. Give its path after "chain:".',
      named?.text ?? fileNameOf(suite.chain),
    );
    reader.report(named?.span ?? topOf(file), message);
  }
  return { suite, plan, reports: spaces && reader.reports.length > 0 ? [spaces] : reader.reports };
}

function readCases(
  reader: TestReader,
  entry: Entry | undefined,
  plan: Plan,
  locate: (path: Scalar) => string,
): TestCase[] {
  const items = entry?.value.kind === "list" ? entry.value.items : [];
  if (items.length === 0 && reader.reports.length === 0) {
    const message = t('There is no case here. List them under "cases:", each starting with "- name:".');
    reader.report(entry?.key.span ?? topOf(reader.file), message);
  }
  const around = { reader, plan, subjects: subjectsOf(plan) };
  const names = new Set<string>();
  return items.flatMap((item) => {
    if (item.kind !== "dictionary")
      return reader.report(item.span, t('A case must have keys, such as "name", "inputs" and "expect".')) ?? [];
    const name = valueAt(item, "table") ? undefined : filled(valueAt(item, "name"));
    if (name && names.has(name.text.trim()))
      reader.report(name.span, t('An earlier case is also named "{0}". Rename one of them.', name.text));
    if (name) names.add(name.text.trim());
    return readCase(around, item, locate);
  });
}

function located({ file, reports }: TestReader, path: Scalar, neighbours: Neighbours): string {
  const { text, span } = nameOf(path);
  const place = resolvePath(folderOf(file.path), text);
  if (/^(?:[/\\~]|[a-z]:[/\\])/i.test(text))
    reports.push({ span, message: t("Give this path from the folder of the tests, so that it holds on any machine.") });
  else if (!neighbours.exists(place)) {
    const nearest = nearestName(fileNameOf(place), neighbours.filesIn(folderOf(place)).map(fileNameOf));
    const meant = nearest && text.replace(/[^/\\]+$/, () => nearest);
    const message = meant
      ? t('There is no file "{0}". Did you mean "{1}"?', text, meant)
      : t('There is nothing at "{0}". Add it, or remove this path.', text);
    reports.push({ span, message, fixes: meant ? [changeFix(file, path, meant, "rewords")] : [] });
  }
  return place;
}

function topOf({ path, text }: SourceFile): Span {
  return { file: path, start: 0, end: Math.max(0, text.slice(0, 80).search(/[\r\n]|$/)) };
}
