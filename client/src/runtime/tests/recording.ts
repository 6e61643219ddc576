// `NAME.recording.yaml`: the takes of each case, laid out so that a change of one value is a change of one line.
import { lstatSync, writeFileSync } from "node:fs";
import { t } from "@vscode/l10n";
import { Document, isMap, parse, visit } from "yaml";
import { readBytes, replaceFile, shownPath, TESTS_ENDING, UnreadableFile } from "#host";
import { PROVIDER_NAMES } from "../engine/model.ts";
import { messageOf, RunError } from "../engine/problem.ts";
import { fits } from "../engine/reply/validate.ts";
import { writeFailure } from "../journal/failure.ts";
import type { Case } from "./cases.ts";
import { digest } from "./fingerprint.ts";
import type { Take } from "./take.ts";

export interface RecordedCase {
  name: string;
  /** A digest, by which a case that was renamed or moved is known again. */
  inputs: string;
  runs: Take[];
}

const FORMAT_KEY = "rolechain_recording";
const FORMAT = 1;
const HEADING = " The replies that `rolechain test --replay` plays. `rolechain test` rewrites this file.";
export const RECORDING_LIMIT = 64 * 1024 * 1024;
const LIMIT = {
  bytes: RECORDING_LIMIT,
  message: () => t("This recording is over the limit of 64 MB. Split the tests."),
};

const STRING = { type: "string" };
const COUNT = { type: "number" };
const objectOf = (required: string[], properties: object) => ({ type: "object", required, properties });
const listOf = (items: object) => ({ type: "array", items });
const REPLY = objectOf(["role", "purpose", "request", "text"], {
  role: STRING,
  request: { type: "object" },
  text: STRING,
  tokens: objectOf(["input", "output"], { input: COUNT, output: COUNT }),
  calls: listOf(objectOf(["tool"], { tool: STRING, result: STRING })),
});
const TAKE = objectOf(["provider", "mode", "replies"], {
  provider: { enum: PROVIDER_NAMES },
  mode: { enum: ["chain", "single"] },
  model: STRING,
  replies: listOf(REPLY),
});
const RECORDING = objectOf(["cases"], {
  cases: listOf(objectOf(["name", "inputs", "runs"], { name: STRING, inputs: STRING, runs: listOf(TAKE) })),
});

export function recordingPathOf(tests: string): string {
  return `${tests.replace(TESTS_ENDING, "")}.recording.yaml`;
}

/** Empty when there is no such file. Throws a `RunError`. */
export function readRecording(path: string): RecordedCase[] {
  const text = savedText(path);
  return text === undefined ? [] : parseRecording(text, shownPath(path));
}

export function parseRecording(text: string, shown: string): RecordedCase[] {
  const damaged = (cause: string): RunError =>
    new RunError(
      "usage",
      t("The recording {0} is damaged ({1}). Run the tests live to record them anew.", shown, cause),
    );
  let recording: Record<string, unknown> | null;
  try {
    recording = parse(text.replaceAll("\r\n", "\n"), { logLevel: "error", uniqueKeys: false });
  } catch (error) {
    throw damaged(/^<{7} /m.test(text) ? t("it holds a merge conflict") : (messageOf(error).split(/:?\n/)[0] ?? ""));
  }
  if (Number(recording?.[FORMAT_KEY]) > FORMAT)
    throw new RunError("usage", t("The recording {0} was made by a newer Rolechain. Upgrade to play it.", shown));
  if (!fits<{ cases: RecordedCase[] }>(RECORDING, recording)) throw damaged(t("it is not laid out as a recording"));
  return recording.cases;
}

/** Replaces the runs of the cases that were played, keeps those of the others, and drops those of cases that are gone. */
export class Recorder {
  private readonly added = new Map<string, Take[]>();

  /** Throws at once when the file could not be replaced, so that nothing is paid for. */
  constructor(
    private readonly path: string,
    private readonly cases: Pick<Case, "name" | "inputs">[],
  ) {
    recordingToUpdate(path);
  }

  get isChanged(): boolean {
    return this.added.size > 0;
  }

  add({ name }: Pick<Case, "name">, takes: Take[]): void {
    if (takes.length > 0) this.added.set(name, takes);
  }

  save(): void {
    if (!this.isChanged) return;
    const find = finderIn(recordingToUpdate(this.path));
    const entries = this.cases.flatMap((each) => {
      const [takes, old] = [this.added.get(each.name), find(each)];
      return takes ? recordedCase(each, takes) : old ? { ...old, name: each.name } : [];
    });
    writeRecording(this.path, entries);
  }
}

/** For a case that has just been written into the file of tests at `tests`. */
export function addRecording(tests: string, added: Pick<Case, "name" | "inputs">, take: Take): void {
  const path = recordingPathOf(tests);
  const others = recordingToUpdate(path).filter(({ name }) => name !== added.name);
  writeRecording(path, [...others, recordedCase(added, [take])]);
}

/** What a live run adds to. A damaged recording is started afresh, but a file that is none of ours is never replaced. */
function recordingToUpdate(path: string): RecordedCase[] {
  const text = savedText(path);
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() || (text?.trim() && !text.includes(FORMAT_KEY)))
    throw new RunError(
      "usage",
      t(
        "{0} is where the replies are recorded, and it is a link or another kind of file. Move it away.",
        shownPath(path),
      ),
    );
  try {
    return parseRecording(text ?? "", path);
  } catch {
    return [];
  }
}

function recordedCase({ name, inputs }: Pick<Case, "name" | "inputs">, runs: Take[]): RecordedCase {
  const given = Object.entries(inputs).flatMap(([input, text]) => (text.trim() ? `${input} ${digest(text)}` : []));
  return { name, inputs: digest(given.sort().join("\n")), runs };
}

/** Finds a case's entry by its name and inputs, else by its inputs, else by its name, which then shows what differs. */
export function finderIn(
  recording: RecordedCase[],
): (wanted: Pick<Case, "name" | "inputs">) => RecordedCase | undefined {
  const byName = new Map(recording.map((entry) => [entry.name, entry]));
  const byInputs = new Map(recording.map((entry) => [entry.inputs, entry]));
  return (wanted) => {
    const { inputs } = recordedCase(wanted, []);
    const named = byName.get(wanted.name);
    return named?.inputs === inputs ? named : (byInputs.get(inputs) ?? named);
  };
}

function writeRecording(path: string, cases: RecordedCase[]): void {
  const document = new Document({ [FORMAT_KEY]: FORMAT, cases }, { aliasDuplicateObjects: false });
  document.commentBefore = HEADING;
  visit(document, {
    Pair(_, { key, value }) {
      if (isMap(value) && String(key) === "tokens") value.flow = true;
    },
  });
  const text = document.toString({ lineWidth: 0, blockQuote: "literal" });
  try {
    if (lstatSync(path, { throwIfNoEntry: false })) replaceFile(path, Buffer.from(text));
    else writeFileSync(path, text, { flag: "wx" });
  } catch (error) {
    throw writeFailure(path, error);
  }
}

function savedText(path: string): string | undefined {
  if (!lstatSync(path, { throwIfNoEntry: false })) return undefined;
  try {
    return readBytes(path, LIMIT).toString("utf8");
  } catch (error) {
    throw error instanceof UnreadableFile ? new RunError("usage", `${shownPath(path)}: ${error.message}`) : error;
  }
}
