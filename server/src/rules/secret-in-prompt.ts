import { t } from "@vscode/l10n";
import { KEYWORDS } from "../language/lexicon/spelling.ts";
import type { Range } from "../language/span.ts";
import type { Rule } from "../lint/rule.ts";
import { allProse } from "../model/sentences.ts";
import type { Prose } from "../prose/prose.ts";

/** Only shapes that their issuers publish, and values that a label calls a secret: a long id alone is no key. */
const SHAPES = [
  /sk-[\w-]{24,200}/,
  /[sr]k_live_\w{16,120}/,
  /gh[pousr]_\w{30,120}|github_pat_\w{40,120}|glpat-[\w-]{20,60}/,
  /xox[abeprs]-[\w-]{20,120}/,
  /(?:AKIA|ASIA)[A-Z\d]{16}\b/,
  /AIza[\w-]{35}/,
  /(?:hf|npm|gsk)_[A-Za-z\d]{30,80}/,
  /\d{8,10}:AA[\w-]{33}/,
  /eyJ[\w-]{10,500}\.eyJ[\w-]{10,2000}\.[\w-]{20,700}/,
  /(?<=-----)BEGIN [A-Z ]{0,12}PRIVATE KEY-----\s{1,8}[\w+/]{40,80}/,
  /(?:[Bb]earer |(?:[Aa]pi|API)[ _-]?(?:[Kk]ey|KEY)["']?\s?[:=]\s?["']?)(?<value>[\w.+/-]{24,200})/,
];
const SECRET = new RegExp(String.raw`\b(?:${SHAPES.map(({ source }) => source).join("|")})`, "g");
const SAMPLE = new RegExp(String.raw`x{4}|\*{3}|0{6}|1234567|abcdef|${KEYWORDS.madeUpSecrets}`, "i");
const SAMPLE_CLAIM = new RegExp(`"(?:1234567890|${KEYWORDS.madeUpUsers})["@]`, "i");

export const secretInPrompt: Rule = {
  id: "secret-in-prompt",
  severity: "warning",
  docs: () => ({
    summary: t("A key or a token stands in the text."),
    why: t(
      "It goes to the model's provider with every request, and into the repository and the saved runs. Remove it and revoke it: a model has no use for a key, and a tool's server takes its keys from its own settings.",
    ),
  }),
  example: {
    // In two parts, so that secret scanners leave this file alone.
    flagged: `Role 1: Release manager\nSign in with ${"glpat"}-R7mKq2Vd9sLp4TzW8nYc and write the release notes.\n`,
    clean: "Role 1: Release manager\nWrite the release notes.\n",
  },

  *check(chain) {
    for (const prose of allProse(chain)) {
      for (const { start, end } of secretsIn(prose)) {
        yield {
          span: prose.passage.locate({ start, end }),
          message: t(
            '"{0}…" looks like a secret key. Remove it from the prompt, and revoke it.',
            prose.passage.text.slice(start, start + 4),
          ),
        };
      }
    }
  },
};

function* secretsIn({ passage, lines }: Prose): Iterable<Range> {
  const offset = lines[0]?.start ?? 0;
  const text = passage.text.slice(offset, lines.at(-1)?.end ?? 0);
  for (const match of text.matchAll(SECRET)) {
    const secret = match.groups?.value ?? match[0];
    const end = offset + match.index + match[0].length;
    if (isTutorialToken(secret)) continue;
    // Words joined by hyphens can have a key's length, but not its mix of digits and capitals.
    if (!SAMPLE.test(secret) && /\d/.test(secret) && !/^(?:[a-z]+[-_.]|\d{1,4}[-_.])+\w{1,12}$/i.test(secret)) {
      yield { start: end - secret.length, end };
    }
  }
}

/** A JSON Web Token whose payload names a made-up user. */
function isTutorialToken(secret: string): boolean {
  // `atob` throws on a stray last character, so only whole groups of four are taken.
  const payload = /^eyJ[\w-]+\.((?:[\w-]{4})+)/.exec(secret)?.[1];
  return payload !== undefined && SAMPLE_CLAIM.test(atob(payload.replaceAll("-", "+").replaceAll("_", "/")));
}
