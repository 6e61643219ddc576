import { t } from "@vscode/l10n";
import { LETTERS_IN_NAMES } from "../../language/lexicon/other-languages.ts";
import { transliterated } from "../../language/lexicon/spelling.ts";
import type { Range, SourceFile } from "../../language/span.ts";
import type { Fix, Problem } from "../../model/chain.ts";
import type { Passage } from "../../prose/passage.ts";
import { scalarPassage } from "../data/scalar-passage.ts";
import { filled, type Scalar, valueAt } from "../data/tree.ts";
import type { Crew, CrewMember } from "./crew.ts";
import { pathsIn } from "./placeholder-paths.ts";

/** What CrewAI fills from the inputs of a run. */
export const PLACEHOLDER = /\{([A-Za-z_][\w-]*)\}/g;
/** What an author may expect it to fill: up to three words, in any script. */
const LOOK_ALIKE = /\{( ?[\p{L}_][\p{L}\p{M}\d_-]*(?: [\p{L}\p{M}\d_-]+){0,2} ?)\}/gu;
const AGENT_KEYS = ["role", "goal", "backstory"];
const TASK_KEYS = ["description", "expected_output", "output_file"];

export function unfilledPlaceholders(file: SourceFile, crew: Crew): Problem[] {
  const textsOf = (members: CrewMember[], keys: string[]): Scalar[] =>
    members.flatMap(({ settings }) => keys.flatMap((key) => filled(valueAt(settings, key)) ?? []));
  const ofAgents = new Set(textsOf(crew.agents, AGENT_KEYS));
  const texts = [...new Set([...ofAgents, ...textsOf(crew.tasks, TASK_KEYS)])];
  const results = new Set(textsOf(crew.tasks, ["expected_output"]));
  const known = new Set(texts.flatMap(({ text }) => [...text.matchAll(PLACEHOLDER)].map((match) => match[1])));

  return texts.flatMap((scalar) => {
    if (scalar.span.file !== file.path || !scalar.text.includes("{")) return [];
    const passage = scalarPassage(file, scalar);
    const matches = [...passage.text.matchAll(LOOK_ALIKE)];
    const misspelled = matches.flatMap(({ 0: whole, 1: written = "", index: start }): Problem[] => {
      if (/^[\w-]+$/.test(written)) return [];
      const range = { start, end: start + whole.length };
      const name = latinName(written.trim());
      const problem = {
        rule: "unfilled-placeholder",
        span: passage.locate(range),
        fixes: [respell(passage, range, name)],
      };
      if (!written.includes(" ")) {
        const message = t(
          "CrewAI never fills {0}: a name may hold only Latin letters, digits, _ and -. Rename it.",
          whole,
        );
        return [{ ...problem, message }];
      }
      // In a task, words in braces are as often a blank for the model to fill, and `{{ name }}` is a template's.
      const isPadded = !written.trim().includes(" ");
      const isMeant = isPadded ? passage.text[start - 1] !== "{" : ofAgents.has(scalar) || known.has(name);
      const message = t("CrewAI never fills {0}: a name may hold no spaces. Rename it.", whole);
      return isMeant ? [{ ...problem, message, atMost: "warning" }] : [];
    });
    const paths = pathsIn(passage.text, known, crew.code ?? []).map(({ range, steps }): Problem => {
      const name = latinName(steps.join("_"));
      const message = t(
        "CrewAI never fills {0}: it does not look inside an input. Pass this value as an input of its own.",
        passage.text.slice(range.start, range.end),
      );
      // In the outline of a result, it may be a blank for the model to fill.
      const atMost = results.has(scalar) && !known.has(steps[0]) ? "warning" : undefined;
      const fixes = [respell(passage, range, name)];
      return { rule: "unfilled-placeholder", span: passage.locate(range), message, fixes, atMost };
    });
    return [...misspelled, ...paths];
  });
}

/** The input has to be passed under the new name too, so this is never done unasked. */
function respell(passage: Passage, range: Range, name: string | undefined): Fix {
  if (name) {
    const text = `{${name}}`;
    return {
      title: t('Change to "{0}"', text),
      safety: "rewords",
      intents: [{ kind: "replace", passage, range, text }],
    };
  }
  const intent = { kind: "fill-in", passage, range, text: "{name}", select: { start: 1, end: 5 } } as const;
  return { title: t("Type a Latin name"), safety: "manual", intents: [intent] };
}

function latinName(written: string): string | undefined {
  const letters = [...written.normalize("NFC")].map(
    (letter) => LETTERS_IN_NAMES[letter.toLowerCase()] ?? transliterated(letter),
  );
  const name = letters.join("").normalize("NFD").replace(/\p{M}/gu, "").replaceAll(" ", "_");
  return /^[A-Za-z_][\w-]*$/.test(name) ? name : undefined;
}
