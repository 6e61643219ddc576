// The remedies that every protocol needs. Each provider says where in its request the option lies.
import { t } from "@vscode/l10n";
import type { Remedy } from "./adapt.ts";

/** A smaller number in a refusal is a status or a count, and no model's limit. */
const SMALLEST_LIMIT = 1024;

/** Lowers a token limit to the number that the refusal names. It is never dropped, as a budget may depend on it. */
export function lowerLimit<Body>(
  limitOf: (body: Body) => number | null | undefined,
  withLimit: (body: Body, limit: number) => Body,
): Remedy<Body> {
  return {
    id: "lower-limit",
    fits(words, body) {
      const sent = limitOf(body) ?? 0;
      const numbers = (words.match(/(?<![\w.-])\d+(?:,\d{3})*(?![\w-])/g) ?? []).map((it) =>
        Number(it.replaceAll(",", "")),
      );
      const named = Math.max(...numbers.filter((number) => number < sent));
      if (named < SMALLEST_LIMIT || !(/max_\w*tokens/i.test(words) || numbers.includes(sent))) return false;
      // A context has to hold the prompt as well.
      return /context|input/i.test(words) ? Math.floor(named / 2) : named;
    },
    apply: (body, limit = 0) => (limit > 0 && limit < (limitOf(body) ?? 0) ? withLimit(body, limit) : body),
    outcome: (limit = 0) => t("Replies are now limited to {0} tokens.", limit),
  };
}

/** The top levels of effort are the newest, so they are lowered before the effort is given up. */
export function effortRemedies<Body>(
  effortOf: (body: Body) => string | null | undefined,
  withEffort: (body: Body, effort: "high" | undefined) => Body,
): Remedy<Body>[] {
  return [
    {
      id: "lower-effort",
      fits: (words) => /effort|reasoning|thinking/i.test(words) && /\b(?:x?high|max)\b/.test(words),
      apply: (body) => (["xhigh", "max"].includes(effortOf(body) ?? "") ? withEffort(body, "high") : body),
      outcome: () => t("Requests now ask for no more effort than `high`."),
    },
    {
      id: "no-effort",
      fits: (words) => /effort|reasoning(?!_content)|thinking|output_config/i.test(words),
      apply: (body) => (effortOf(body) ? withEffort(body, undefined) : body),
      outcome: () => t("Requests now go without `effort`."),
    },
  ];
}

/** The prompt describes the schema too, and every reply is validated against it. */
export function dropSchema<Body>(apply: (body: Body) => Body): Remedy<Body> {
  return {
    id: "no-schema",
    fits: (words) =>
      /schema|grammar|(?:response|output)[_ ]format|output_config(?!\.effort)|structured.output/i.test(words),
    apply,
    outcome: () => t("The schema now goes in the prompt alone, and replies are still checked against it."),
  };
}
