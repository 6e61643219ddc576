// One run of the Testing view.
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import { printable } from "#host";
import {
  type CaseReport,
  evidenceText,
  type LiveService,
  messageOf,
  missLine,
  runSuite,
  type SuiteOptions,
  spendingText,
} from "#runtime";
import { readyProvider } from "../models/picker.ts";
import { connect } from "../models/providers.ts";
import { addressOf } from "../models/settings.ts";
import { requireTrust } from "../runs/actions.ts";
import { consentStore } from "../runs/consents.ts";
import { newRunDestination } from "../runs/destination.ts";
import { secretsOf } from "./secrets.ts";

export type ReadSuite = { item: vscode.TestItem } & (
  | Pick<SuiteOptions, "suite" | "plan" | "cases">
  | { fault: string }
);

interface Asked {
  context: vscode.ExtensionContext;
  controller: vscode.TestController;
  request: vscode.TestRunRequest;
  token: vscode.CancellationToken;
  isLive: boolean;
  read(uri: vscode.Uri): Promise<ReadSuite | undefined>;
}

export async function runTests(asked: Asked): Promise<void> {
  const { context, controller, request, token, isLive } = asked;
  const run = controller.createTestRun(request);
  const stop = new AbortController();
  for (const each of [token, run.token]) each.onCancellationRequested(() => stop.abort());
  const included = request.include ?? [...controller.items].map(([, item]) => item);
  const files = new Set(included.map((item) => item.parent ?? item).filter((file) => !request.exclude?.includes(file)));
  try {
    requireTrust();
    const live = isLive ? await liveService(context) : undefined;
    if (isLive && !live) return;
    for (const { uri } of files) {
      const read = uri && !stop.signal.aborted && (await asked.read(uri));
      if (!read) continue;
      const isChosen = (item: vscode.TestItem): boolean =>
        (included.includes(read.item) || included.includes(item)) && !request.exclude?.includes(item);
      const items = [...read.item.children].map(([, item]) => item).filter(isChosen);
      await runFile(run, read, items, { live, signal: stop.signal }).catch((error) =>
        run.errored(read.item, new vscode.TestMessage(messageOf(error))),
      );
    }
  } catch (error) {
    for (const item of included) run.errored(item, new vscode.TestMessage(messageOf(error)));
  } finally {
    run.end();
  }
}

export function lineRange(line: number): vscode.Range {
  return new vscode.Range(line - 1, 0, line - 1, 0);
}

/** The service of a new run in the panel. Absent if the person backs out of choosing one. */
async function liveService(context: vscode.ExtensionContext): Promise<LiveService | undefined> {
  const provider = await readyProvider(context);
  return (
    provider && {
      provider,
      addressOf,
      connect: (name) => connect(context, name),
      consents: consentStore(context),
      secrets: () => secretsOf(context, provider),
    }
  );
}

async function runFile(
  run: vscode.TestRun,
  read: ReadSuite,
  items: vscode.TestItem[],
  options: Pick<SuiteOptions, "live" | "signal">,
): Promise<void> {
  if ("fault" in read) throw new Error(read.fault);
  const byName = new Map(items.map((item) => [item.id, item]));
  const say = (text: string): void => run.appendOutput(`${printable(text)}\n`.replaceAll("\n", "\r\n"));
  const destination = options.live && newRunDestination(read.plan);
  say([read.item.label, destination?.label, destination?.place].filter(Boolean).join(" · "));
  for (const item of items) run.started(item);
  const { models, usage, adaptations, recorded } = await runSuite({
    ...read,
    ...options,
    chosen: read.cases.filter(({ name }) => byName.has(name)),
    onCase(report) {
      const item = byName.get(report.name) as vscode.TestItem;
      if (report.error?.code === "stopped") return run.skipped(item);
      say(`  ${report.status === "passed" ? "✓" : "✗"} ${report.name}`);
      if (report.status === "passed") run.passed(item);
      else run[report.misses.length > 0 ? "failed" : "errored"](item, messagesOf(report, item.uri as vscode.Uri));
    },
  });
  for (const message of adaptations) say(message);
  if (!options.live && models.length > 0) say(t("Replayed the replies of: {0}", models.join(", ")));
  if (options.live && usage.input > 0) say(spendingText(usage));
  if (recorded) say(t("Recorded in {0}", vscode.workspace.asRelativePath(recorded)));
}

/** All are plain text, since they hold a model's words. */
function messagesOf(report: CaseReport, uri: vscode.Uri): vscode.TestMessage[] {
  const at = (line: number, message: vscode.TestMessage): vscode.TestMessage =>
    Object.assign(message, { location: new vscode.Location(uri, lineRange(line)) });
  const { misses, error, line } = report;
  const hints: Record<string, string> = {
    "not-recorded": t('Run the case with the profile "Run live and record".'),
    "no-consent": t("Run the chain once in the panel, and agree there."),
  };
  const notes = [evidenceText(report), error && [error.message, hints[error.code]].filter(Boolean).join("\n")];
  return [
    ...misses.map((miss) => {
      const title = `${miss.role}: ${missLine(miss)}`;
      return at(miss.line, vscode.TestMessage.diff(title, miss.expected, miss.actual));
    }),
    ...notes.flatMap((note) => (note ? at(line, new vscode.TestMessage(note)) : [])),
  ];
}
