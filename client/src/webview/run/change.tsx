// How a rerun differs from its original.
import { t } from "@vscode/l10n";
import { diffWords } from "diff";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Markdown } from "../parts/text.tsx";

/** Past this many changed words the marks would hide the text, and finding them takes quadratic time. */
const MOST_EDITS = 400;

export function TextChange({ text, before }: { text: string; before?: string }): JSX.Element {
  return (
    <>
      <Markdown text={text} />
      {before !== undefined && before !== text && (
        <details class="change">
          <summary>{t("What changed")}</summary>
          <Words text={text} before={before} />
        </details>
      )}
    </>
  );
}

function Words({ text, before }: { text: string; before: string }): JSX.Element {
  const parts = useMemo(() => {
    // The library's own idea of a word is Latin only.
    const intlSegmenter = new Intl.Segmenter(undefined, { granularity: "word" });
    const changes = diffWords(before, text, { intlSegmenter, maxEditLength: MOST_EDITS });
    if (!changes) return <del>{before}</del>;
    return changes.map(({ value, added, removed }, index) => {
      const Tag = added ? "ins" : removed ? "del" : "span";
      return <Tag key={index}>{value}</Tag>;
    });
  }, [text, before]);
  return <div class="lines">{parts}</div>;
}

export function ValueChange({ before }: { before: string | undefined }): JSX.Element {
  return (
    <p class="hint lines">
      {t("Before:")} <del>{before ?? t("not stated")}</del>
    </p>
  );
}
