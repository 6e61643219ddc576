// The order that ends a chain whose last role is only told to think.
import { t } from "@vscode/l10n";
import type { Lexicon } from "../../lexicon/lexicon.ts";
import type { Phrasing } from "../../lexicon/parts/wording.ts";
import type { Chain, Fix, Role } from "../../model/chain.ts";
import { isPolite, lexiconOf, sentencesOf } from "../../model/sentences.ts";
import { hasPhrase } from "../../text/phrases.ts";
import type { Sentence } from "../../text/prose.ts";
import { byTopic } from "./topics.ts";

export function closureFixes(chain: Chain, role: Role): Fix[] {
  const lexicon = lexiconOf(role);
  if (!lexicon) return [];
  const own = sentencesOf(role);
  const text = closureFor(lexicon, own)(isPolite(chain, own));
  return [
    {
      title: t("Add an order to deliver the result"),
      safety: "rewords",
      intents: [{ kind: "add-closure", role, text }],
    },
  ];
}

function closureFor({ wording, results }: Lexicon, own: Sentence[]): Phrasing {
  const [fitting] = byTopic(wording.closures, own);
  const reviewsText = own.some(({ tokens }) => hasPhrase(tokens, results.writings));
  return fitting?.text ?? (reviewsText ? wording.editorialClosure : wording.closure);
}
