// Every way in which a model's or a stranger's text is shown. None of them can load, run or open anything.
import { t } from "@vscode/l10n";
import MarkdownIt from "markdown-it";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { MarkedText } from "#runtime";
import { Notice } from "./notice.tsx";

// A link or an image stays as it was typed, so that its address is seen and never followed.
const markdown = new MarkdownIt({ html: false, breaks: true }).disable(["link", "image", "autolink", "reference"]);

export function Markdown({ text }: { text: string }): JSX.Element {
  const html = useMemo(() => markdown.render(text), [text]);
  // Safe to insert: the renderer escapes all HTML.
  return <div class="markdown" dangerouslySetInnerHTML={{ __html: html }} />;
}

/** Text exactly as it is, in a box that scrolls. */
export function Verbatim({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must take the focus, to scroll by keyboard.
    <figure class="verbatim" tabIndex={0} aria-label={label}>
      {children}
    </figure>
  );
}

export function Marked({ marked: { text, orders } }: { marked: Pick<MarkedText, "text" | "orders"> }): JSX.Element {
  const parts = orders.flatMap(({ start, end }, index) => [
    text.slice(orders[index - 1]?.end ?? 0, start),
    <mark key={start}>{text.slice(start, end)}</mark>,
  ]);
  return <>{[...parts, text.slice(orders.at(-1)?.end ?? 0)]}</>;
}

export function OrdersNotice(): JSX.Element {
  return (
    <Notice tone="warning" icon="shield">
      {t("The marked words read as an order to the model. They were passed on as data only.")}
    </Notice>
  );
}

const FOLD_LENGTH = 220;

/** Shows the first lines of a long text until the person asks for the rest. */
export function Folded({ text, children }: { text: string; children: ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  if (text.length <= FOLD_LENGTH) return <div class="lines">{children}</div>;
  return (
    <>
      <div class={isOpen ? "lines" : "lines folded"}>{children}</div>
      <button type="button" class="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {isOpen ? t("Show less") : t("Show all")}
      </button>
    </>
  );
}
