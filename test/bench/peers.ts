import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { condaEnvironment } from "../programs/conda.mjs";
import { writeFiles } from "./measure.ts";

const MARKDOWNLINT = "markdownlint-cli2@0.22.0";
const PROMPTFOO = "promptfoo@0.126.0";

const PHRASES =
  `maybe, perhaps, possibly, probably, if possible, if you can, try to, you might, you could, feel free to,
  ideally, hopefully, sort of, kind of, somewhat, reasonable, appropriate, suitable, adequate, sufficient, a few, several,
  as needed, as soon as possible, in a timely manner, good enough, and so on, various, helpful assistant, expert,
  возможно, наверное, может быть, по возможности, постарайся, попробуй, желательно, если получится, при желании, вероятно,
  разумный, разумную, подходящий, достаточный, адекватный, оптимальный, несколько, немного, побыстрее, в ближайшее время,
  как можно скорее, по необходимости, и так далее, примерно, какой-нибудь, хороший, качественный, помощник, эксперт,
  специалист`.split(/,\s+/);

/** The commands to compare with, each to be followed by file names. The two peers are installed on first use. */
export function peerCommands(scratch: string): Record<"floor" | "vale" | "markdownlint", string[]> {
  writeFiles(scratch, [
    ["vale.ini", "StylesPath = styles\n\n[*.md]\nBasedOnStyles = Bench\n"],
    [
      "styles/Bench/Phrases.yml",
      `extends: existence\nmessage: Avoid '%s'.\nlevel: warning\nignorecase: true\ntokens: ${JSON.stringify(PHRASES)}\n`,
    ],
  ]);
  return {
    floor: [process.execPath, resolve("test/bench/floor.cjs"), PHRASES.join("|")],
    vale: [join(condaEnvironment("vale"), "bin", "vale"), "--config", join(scratch, "vale.ini"), "--output", "line"],
    markdownlint: [process.execPath, npmProgram(MARKDOWNLINT)],
  };
}

/** It needs a later Node than ours. */
export function promptfooCommand(): string[] {
  const bin = join(condaEnvironment("node"), "bin");
  return [join(bin, "node"), npmProgram(PROMPTFOO, bin + delimiter + process.env.PATH)];
}

function npmProgram(spec: string, PATH = process.env.PATH): string {
  const folder = join(homedir(), ".cache", "rolechain", spec);
  const program = join(folder, "node_modules", ".bin", spec.replace(/@.*/, ""));
  if (!existsSync(program)) {
    execFileSync("npm", ["install", "--ignore-scripts", "--prefix", folder, spec], {
      env: { ...process.env, PATH },
      stdio: ["ignore", 2, 2],
    });
  }
  return program;
}
