// Has a model draft a chain. With no terminal there is nobody to interview, and the task must say it all.
import { t } from "@vscode/l10n";
import { mend } from "#compiler";
import { styled } from "#host";
import {
  type Adviser,
  type Answer,
  connectFromEnvironment,
  connectProvider,
  draftChain,
  explainProblem,
  faultsOf,
  fileStemOf,
  questionsAbout,
  type Relay,
  RunError,
} from "#runtime";
import { EXIT, interruption } from "../exit.ts";
import { readText } from "../run/arguments.ts";
import { askLine, askText, confirm, hasTerminal, offerPaste } from "../run/dialogue.ts";
import { clearWait, waitPrinter } from "../run/progress.ts";
import { asUsage } from "../run/usage.ts";
import { print, printNote } from "../terminal.ts";
import type { NewChain, NewFlags } from "./types.ts";

/** The person has backed out, or has a message to carry to a chat. */
class Stopped extends Error {
  constructor(readonly exitCode: number) {
    super();
  }
}

/** `undefined` when there is no draft. The exit code is then set. */
export async function drafted(task: string, flags: NewFlags): Promise<NewChain | undefined> {
  try {
    const adviser = await adviserFor(flags);
    const answers = hasTerminal() ? await interview(task, adviser) : [];
    printNote(styled("dim", t("Drafting the chain…")));
    const onRepair = (count: number): void => {
      if (hasTerminal())
        printNote(styled("dim", t("Mending the draft's faults: {0}. Cancel to take it as it is.", count)));
    };
    const draft = await untilDone(adviser, () => draftChain(task, answers, adviser, { mend, onRepair }));
    return { fileStem: fileStemOf(draft.name), text: draft.text, findings: faultsOf(draft) };
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    process.exitCode = error.exitCode;
    return undefined;
  }
}

async function adviserFor(flags: NewFlags): Promise<Adviser> {
  const name = flags.provider ?? (hasTerminal() ? given(await offerPaste(flags)) : "anthropic");
  const provider =
    name === "paste"
      ? await connectProvider({ name, relay: hasTerminal() ? relayAtTerminal : relayByPipe() })
      : await asUsage(() => connectFromEnvironment(name, flags), name);
  return {
    ...waitPrinter(),
    provider: { ...provider, defaultModel: flags.model ?? provider.defaultModel },
    // With `paste` nothing is in flight, and the terminal's questions take Ctrl-C themselves.
    signal: name === "paste" ? new AbortController().signal : interruption(),
  };
}

async function interview(task: string, adviser: Adviser): Promise<Answer[]> {
  printNote(styled("dim", t("Asking what the model needs to know…")));
  const questions = await untilDone(adviser, () => questionsAbout(task, adviser));
  if (questions.length > 0) printNote(t("Press Enter to pass over a question."));
  const answers: Answer[] = [];
  for (const { question, example } of questions) {
    printNote(styled("bold", question), styled("dim", example && ` ${t("For example: {0}", example)}`));
    answers.push({ question, answer: given(await askLine("> ")) });
  }
  return answers;
}

/** A failure offers another try, so that it does not cost the person what they have typed. */
async function untilDone<Result>({ provider, signal }: Adviser, work: () => Promise<Result>): Promise<Result> {
  for (;;) {
    try {
      return await work().finally(clearWait);
    } catch (error) {
      if (signal.aborted) throw new Stopped(EXIT.interrupted);
      if (!(error instanceof RunError)) throw error;
      printNote(styled("red", explainProblem(error, provider.name)));
      if (!hasTerminal() || !(await confirm(t("Try again?")))) throw new Stopped(EXIT.failed);
    }
  }
}

async function relayAtTerminal(message: string): Promise<string> {
  printNote(styled("yellow", t("Send this message to any chat, and paste its reply.")), `\n\n${message}\n`);
  return given(await askText(t("The chat's reply")));
}

/** A task always gives the same message, so the same command can be run again with the reply as its input. */
function relayByPipe(): Relay {
  let isSpent = false;
  return async (message) => {
    if (isSpent) throw new Stopped(EXIT.waiting);
    isSpent = true;
    const reply = process.stdin.isTTY ? "" : await readText("-");
    if (reply.trim()) return reply;
    print(message);
    printNote(t("Send this message to any chat. Then run the same command with the reply on standard input."));
    throw new Stopped(EXIT.waiting);
  };
}

function given<Value>(typed: Value | undefined): Value {
  if (typed === undefined) throw new Stopped(EXIT.interrupted);
  return typed;
}
