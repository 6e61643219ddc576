// From a task in a person's words to a role file: a model asks, drafts, and mends what the linter finds.

import type { Finding } from "#compiler";
import { MODEL_TEXTS } from "#language";
import { dataBlock } from "../engine/prompt/data.ts";
import { paragraphs } from "../engine/prompt/words.ts";
import { type Adviser, consult, oneLine, shape } from "./consult.ts";
import { languageOfText } from "./language.ts";
import { OUTLINE, type Outline, roleFileOf } from "./outline.ts";

const MOST_QUESTIONS = 4;
const MOST_REPAIRS = 2;

export interface Question {
  question: string;
  example: string;
}

export interface Answer {
  question: string;
  answer: string;
}

interface Mended {
  text: string;
  /** What is still wrong with `text`. */
  findings: Finding[];
}

export interface Draft extends Mended {
  name: string;
}

export interface Mending {
  /** Applies the linter's own fixes. */
  mend(text: string): Mended | Promise<Mended>;
  /** The faults that those fixes left are about to go back to the model. */
  onRepair?(count: number): void;
}

export function questionsAbout(task: string, adviser: Adviser): Promise<Question[]> {
  const words = MODEL_TEXTS[languageOfText(task)].authoring;
  const question = shape.record({ question: shape.text("One sentence."), example: shape.text("A short answer.") });
  return consult(adviser, {
    system: paragraphs(words.setting, words.interview),
    text: dataBlock("task", task),
    schema: shape.record({ questions: shape.list(question) }),
    read: ({ questions }: { questions: Question[] }) =>
      questions
        .map(({ question, example }) => ({ question: oneLine(question), example: oneLine(example) }))
        .filter(({ question }) => question)
        .slice(0, MOST_QUESTIONS),
  });
}

export async function draftChain(
  task: string,
  answers: Answer[],
  adviser: Adviser,
  { mend, onRepair }: Mending,
): Promise<Draft> {
  const language = languageOfText(task);
  const words = MODEL_TEXTS[language].authoring;
  const given = answers.filter(({ answer }) => answer.trim());
  const brief = paragraphs(
    dataBlock("task", task),
    ...given.map(({ question, answer }) => dataBlock(question, answer, { kind: "answer" })),
  );
  const write = async (text: string): Promise<Draft> => {
    const { name, file } = await consult(adviser, {
      system: paragraphs(words.setting, words.draft),
      text,
      schema: OUTLINE,
      read(outline: Outline) {
        const file = roleFileOf(outline, language);
        return file ? { name: outline.name, file } : undefined;
      },
    });
    return { name, ...(await mend(file)) };
  };

  let best = await write(brief);
  const repairs = adviser.provider.name === "paste" ? 1 : MOST_REPAIRS;
  for (let round = 0; round < repairs && weightOf(best) > 0; round++) {
    const faults = faultsOf(best).map(({ line, rule, message }) => `- ${line}: ${message} (${rule})`);
    onRepair?.(faults.length);
    const draft = dataBlock("draft", best.text, { kind: "draft" });
    // A repair that fails or is called off must not cost the draft, whose faults the editor will show anyway.
    const next = await write(paragraphs(brief, draft, words.repair, faults.join("\n"))).catch(() => best);
    if (weightOf(next) >= weightOf(best)) break;
    best = next;
  }
  return best;
}

export function faultsOf({ findings }: Mended): Finding[] {
  return findings.filter(({ severity }) => severity !== "info");
}

/** An error may block the run, so it outweighs many warnings. */
function weightOf(draft: Mended): number {
  return faultsOf(draft).reduce((sum, { severity }) => sum + (severity === "error" ? 100 : 1), 0);
}
