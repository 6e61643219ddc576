// Half-typed files of every format: a sound file, after the slips of a careless hand.
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { rules } from "../../server/src/rules/index.ts";
import {
  AGENT,
  described,
  handingTo,
  jsonTask,
  PROJECT,
  project,
  SUBAGENT,
  TASKS,
  task,
} from "../rules/loaders/samples.ts";
import type { Scene } from "../support/rule-tester.ts";

export interface Draft extends Scene {
  text: string;
}

/** The same cases on every run. For a longer search: `PROPERTY_RUNS=100000 PROPERTY_SEED=7 npm test -- properties`. */
export const SEARCH = {
  seed: Number(process.env.PROPERTY_SEED ?? 1),
  numRuns: Number(process.env.PROPERTY_RUNS ?? 400),
};
export const PATIENCE = { timeout: 60_000 + SEARCH.numRuns * 200 };

const EXAMPLES = new URL("../../examples/", import.meta.url);
const SOUND: Draft[] = [
  ...readdirSync(EXAMPLES, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".roles.md"))
    .sort()
    .map((name) => ({ text: readFileSync(new URL(name, EXAMPLES), "utf8") })),
  ...rules.flatMap(({ example }) =>
    example ? [{ text: example.flagged, path: example.path, neighbours: example.beside }] : [],
  ),
  { ...SUBAGENT, text: described(">\n  Bakes bread.\n  Maybe check the oven.") },
  { ...AGENT, text: handingTo("taster") },
  {
    ...TASKS,
    text:
      task("mill", "agent: miller", '"Maybe mill a few\\n sacks."') +
      task("bake", "context: [mill]", "|\n    Try to bake it."),
  },
  {
    ...PROJECT,
    text: project([jsonTask("mill", '"agent": "miller"', "If possible, mill it soon."), jsonTask("bake")]),
  },
  {
    path: "prompts/plain.txt",
    config: { isIncluded: true },
    text: "You are an expert. You might want to reply soon.\n",
  },
];

const SCRAPS = [
  ..."[]{}<>()«»\"'`*_#|:;,.-—=$&!?\\/ \t\n\u00a0\u200b\u0301\u2028İßё😀",
  ...[
    "{{",
    "}}",
    "${",
    "```\n",
    "---\n",
    "<!--",
    "-->",
    "\n\n",
    "\n- ",
    "\n  ",
    "\n## ",
    ": ",
    " # ",
    "&a ",
    "*a",
    "<<: ",
  ],
  ...[
    "Maybe ",
    "try to ",
    ", if possible",
    "a few ",
    "По возможности ",
    "постарайся ",
    "разумную скидку ",
    "Role 2",
    "Роль 1",
  ],
  ...[
    "\nRole 3: Assistant\n",
    "\nOutput:\n",
    "\n| a | b |\n",
    '{"a": ',
    "{{Total}}",
    "[PASTE IT HERE]",
    "<email>",
    "__proto__",
    "constructor",
  ],
  ...["\n<!-- rolechain-disable-next-line hedging -->\n", "\n# rolechain-disable-file\n"],
];

const place = fc.noBias(fc.nat(9999)).map((share) => (length: number) => Math.floor((share * (length + 1)) / 10_000));
const line = fc.constantFrom(...SOUND.flatMap(({ text }) => text.split(/(?<=\n)/)));
const splice = (text: string, at: number, cut: number, added = "") => text.slice(0, at) + added + text.slice(at + cut);

const slip = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.tuple(place, fc.constantFrom(...SCRAPS)).map(
      ([at, scrap]) =>
        (text: string) =>
          splice(text, at(text.length), 0, scrap),
    ),
  },
  {
    weight: 3,
    arbitrary: fc.tuple(place, fc.constantFrom(...SCRAPS)).map(
      ([at, scrap]) =>
        (text: string) =>
          insertAt(text, /(?<=\s)/, at, scrap),
    ),
  },
  {
    weight: 4,
    arbitrary: fc.tuple(place, line).map(
      ([at, added]) =>
        (text: string) =>
          insertAt(text, /(?<=\n)/, at, added),
    ),
  },
  {
    weight: 3,
    arbitrary: fc.tuple(place, fc.nat(40)).map(
      ([at, cut]) =>
        (text: string) =>
          splice(text, at(text.length), cut),
    ),
  },
  { weight: 1, arbitrary: place.map((at) => (text: string) => text.slice(0, at(text.length))) },
);

function insertAt(text: string, boundary: RegExp, at: (length: number) => number, added: string): string {
  const parts = text.split(boundary);
  return parts.toSpliced(at(parts.length), 0, added).join("");
}

/** Its lines end with LF. */
export const drafts: fc.Arbitrary<Draft> = fc
  .tuple(fc.constantFrom(...SOUND), fc.array(slip, { maxLength: 10 }))
  .map(([sound, slips]) => ({ ...sound, text: slips.reduce((text, apply) => apply(text), sound.text) }));

/** What longer searches have found. These are tried first. */
export const PAST_FAILURES: Draft[] = [
  { ...SUBAGENT, text: "---\nname: description: Bakes.\nUse it daily.\n---\nBake the loaf.\n" },
  { ...AGENT, text: "---\nname: Baker\nhandoffs:\n [ -" },
  { ...TASKS, text: "mill:\n  description: Mill it.\n\nStray words\n  expected_output: Flour.\n" },
  { ...TASKS, text: `mill:\n  description: Mill it.\n  e: output: A table.\n  agent: miller\n${task("bake")}` },
  { text: "Fact checker: Check it.\n---\nMore.\n\nTreasurer\n\n---\nRole 1: Treasurer\nDecide.\n" },
  { text: "Role 1: Analyst\nPass on: p---\nayee, amount.\n\nRole 2: Cashier\nPay.\n" },
  { text: '---\nroles:\n  Clerk:\n  "  keep: [a, b]\n---\nRole 1: Clerk\nFile it.\n' },
  { text: "Role 1: Повар\nТемпература: По возможности [\n<!-- -->\nзначение и единица]\n" },
];
