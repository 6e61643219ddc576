// Valid YAML that does not say what its author meant, and would change a value with no error.
import { t } from "@vscode/l10n";
import type { Report } from "../../model/chain.ts";
import type { Value } from "../data/tree.ts";
import { lineEndAt } from "../data/tree-edits.ts";

/** `Order #40718`. A remark has a space after its sign, or no digit. */
const NUMBER_SIGN = /^\s*#\S*\d/;

export function slipsIn(text: string, value: Value | undefined): Report[] {
  if (!value) return [];
  if (value.kind === "list") return value.items.flatMap((item) => slipsIn(text, item));
  if (value.kind === "dictionary") {
    const cut = value.entries.find(
      ({ key }, index) => value.isFlow && index > 0 && /^\s*[,}]/.test(restOfLine(text, key.span.end) || ","),
    );
    return cut
      ? [{ span: cut.key.span, message: commaMessage() }]
      : value.entries.flatMap((it) => slipsIn(text, it.value));
  }
  const { style, span, inFlow } = value;
  if (style !== "plain") return [];
  const rest = restOfLine(text, span.end);
  if (NUMBER_SIGN.test(rest))
    return [
      { span, message: t('YAML drops all after "#" as a comment. Put the value in quotes, or a space after "#".') },
    ];
  return inFlow && /\d$/.test(value.text) && /^,\d/.test(rest) ? [{ span, message: commaMessage() }] : [];
}

function commaMessage(): string {
  return t("In braces or brackets a comma ends the value. Put one value in quotes, or a space between two.");
}

function restOfLine(text: string, offset: number): string {
  const near = text.slice(offset, offset + 80);
  return near.slice(0, lineEndAt(near, 0));
}
