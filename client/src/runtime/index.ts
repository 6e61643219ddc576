// #runtime: a plan gives a run, which is a list of events. Here too are the checkpoint and the help that asks a model.
// It must never know how a prompt is read, or which view shows the run.

// Writing a chain with a model's help.
export { proposeClosures, proposeFields, proposeNames, proposeWordings } from "./authoring/assist.ts";
export type { Adviser } from "./authoring/consult.ts";
export { type Answer, draftChain, faultsOf, type Question, questionsAbout } from "./authoring/draft.ts";
export { type Example, FIRST_DRAFT, readExamples } from "./authoring/examples.ts";
export { createRoleFile, EXTENSION, fileStemOf } from "./authoring/new-file.ts";
export type { Field } from "./authoring/outline.ts";
// Opening runs, with a store and a model service.
export { isAtOwnAddress, nextService, playedByWorkers } from "./binding.ts";
// The checkpoint.
export { type CaseResult, checkCase } from "./checkpoint/cases.ts";
export { describeProposal } from "./checkpoint/describe.ts";
export { findValue, isSameValue } from "./checkpoint/lookup.ts";
export type { Account, OutputPlace, Proposal, Source, ValueFinding } from "./checkpoint/types.ts";
// The text of a docx, a PDF or a text file. Each reader loads on first use.
export { documentOf, FILE_LIMIT, readDocument } from "./documents/read.ts";
// The `Runs` interface, and what a view needs to show a run. These do no I/O, so the webview can use them.
export type * from "./engine/api.ts";
export { modelFor } from "./engine/cost.ts";
export { chosenGate, decide } from "./engine/decision.ts";
export {
  type MarkedText,
  type Mode,
  type Notice,
  type Received,
  RUN_FORMAT,
  type RunEvent,
  type RunFinding,
  type RunStarted,
  type Service,
  type SetAside,
  type ToolOutcome,
} from "./engine/events.ts";
export { applyEvent, interrupted, startState } from "./engine/fold.ts";
export { type Consent, type Decision, decisionsFor, type Gate } from "./engine/gates.ts";
export { cellText, type Handoff, type HandoffCell } from "./engine/handoff.ts";
export { gatherInputs, type InputPart, inputValue } from "./engine/inputs.ts";
export {
  type Message,
  type ModelInfo,
  type ModelReply,
  PROVIDER_NAMES,
  type Provider,
  type ProviderName,
  type Throttle,
} from "./engine/model.ts";
export { withNamesakesSettled } from "./engine/namesakes.ts";
export { previewOf } from "./engine/preview.ts";
export { messageOf, type Problem, RunError } from "./engine/problem.ts";
export { dataBlock, withPointers } from "./engine/prompt/data.ts";
export { paragraphs, quotedList, wordsFor } from "./engine/prompt/words.ts";
export { editFromText } from "./engine/reply/edit.ts";
export type { Fault } from "./engine/reply/faults.ts";
export { rerunStarted, roleNamed } from "./engine/rerun.ts";
export type { Toolbox } from "./engine/session.ts";
export { checkedInputs, inputFault, inputsOf, modelledRoles, runStarted } from "./engine/start.ts";
export {
  answerOf,
  cutShortCalls,
  type Exchange,
  openGates,
  type RoleState,
  type RoleStatus,
  type RunState,
  type RunStatus,
  type Spending,
  spendingOf,
  type ToolUse,
  thisRound,
  totalSpending,
} from "./engine/state.ts";
export { readableText } from "./engine/streaming.ts";
export { usableTools } from "./engine/tools/offer.ts";
export { describeGate, describeRunFinding } from "./engine/wording.ts";
export { isGivenByFlag } from "./headless/consents.ts";
// Runs with no editor, whose service and consents come from options and the environment.
export {
  cutShortLines,
  decisionLabels,
  dollars,
  findingLines,
  gateLines,
  handoffLines,
  indented,
  type Line,
  listed,
  remarkLines,
  resultLines,
  roleAt,
  roleFigures,
  spendingText,
  toolLine,
} from "./headless/describe.ts";
export { accessTo } from "./headless/keys.ts";
export { resumeCommands } from "./headless/next-steps.ts";
export { liveServiceOf, runsAt } from "./headless/open.ts";
export type { ServiceOptions } from "./headless/options.ts";
export { connectFromEnvironment, explainProblem } from "./headless/service.ts";
export { quoted } from "./headless/shell.ts";
export { runsFolder } from "./journal/folder.ts";
export { Journal } from "./journal/index.ts";
export { rootOfRun, rootsWithRuns } from "./journal/locate.ts";
export { withEvent } from "./journal/parse.ts";
export { withoutLinks } from "./links.ts";
export { connectProvider, DEFAULT_MODEL } from "./providers/index.ts";
export type { Relay } from "./providers/paste.ts";
export { fullResult, type RoleResult, type RunResult, runResult, statusText, type WaitingGate } from "./result.ts";
export { newRunId, openRuns, Projects } from "./runs.ts";
export { redactedModel, redactedToolbox } from "./secrets.ts";
export { type EventStore, type EventWriter, summaryOf } from "./store.ts";
// Tables. Each format's library loads on first use.
export { SharedBudget, unpriced } from "./tables/budget.ts";
export { readBudget } from "./tables/budget-text.ts";
export { findSources, type InputSource } from "./tables/match.ts";
export { openTable, readTableFor } from "./tables/open.ts";
export { DEFAULT_CONCURRENCY, type RowRuns, type TableOptions } from "./tables/options.ts";
export { readTable } from "./tables/read/index.ts";
export { UnknownSheet } from "./tables/read/sheet-choice.ts";
export { fieldsOf, type RowCounts, type RowResult, type RowStatus } from "./tables/results.ts";
export { planVersion } from "./tables/saved.ts";
export { Slowdown } from "./tables/slowdown.ts";
export type { Cell, ReadOptions, Table } from "./tables/table.ts";
export type { TableEstimate, TableRun } from "./tables/table-run.ts";
export { checkResultPath } from "./tables/write/index.ts";
// Tests of a chain.
export { baselineOf, isBaselineFile } from "./tests/baseline.ts";
export { casesOf } from "./tests/cases.ts";
export type { CaseChange, Comparison, VersionReport } from "./tests/compare.ts";
export { evidenceText, missLine, missText } from "./tests/describe.ts";
export { caseOfRun, takeOfRun, withLongInputsFiled } from "./tests/from-run.ts";
export type { LiveService } from "./tests/live.ts";
export { addRecording } from "./tests/recording.ts";
export type { CaseReport } from "./tests/report.ts";
export { runSuite, type SuiteOptions, type SuiteReport } from "./tests/suite.ts";
