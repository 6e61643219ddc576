import type { Edit } from "../../language/span.ts";
import type { Intent, Role } from "../../model/chain.ts";
import { type Line, textOf } from "../../prose/lines.ts";
import type { Prose } from "../../prose/prose.ts";
import { spellIdentity } from "./rename.ts";

/** Spells the intents that need nothing but a passage. */
export function spellInProse(intent: Intent): Edit[] | undefined {
  switch (intent.kind) {
    case "replace":
    case "fill-in":
      return intent.passage.replace(intent.range, intent.text);
    case "add-handoff":
    case "add-closure":
      return append(intent.role, intent.text, intent.kind === "add-handoff");
    case "rename-persona":
      return spellIdentity(intent.persona, intent.name);
    case "edit":
      return intent.edits;
    default:
      return undefined;
  }
}

/** Adds lines at the end of a role, inside its closing tag and at its indent. */
function append(role: Role, text: string, standsApart: boolean): Edit[] | undefined {
  const prose = role.prose.at(-1);
  const written = prose?.lines.filter(({ kind }) => kind !== "blank") ?? [];
  const [first] = written;
  if (!prose || !first) return undefined;
  const source = prose.passage.text;
  const tag = /^\s*<([^\s>]+)/.exec(textOf(source, first))?.[1];
  const closing = `</${tag}>`;
  const isClosedAlone = textOf(source, (written.at(-1) as Line).content) === closing;
  const last = written.at(isClosedAlone && written.length > 1 ? -2 : -1) as Line;
  const lineText = textOf(source, last).trimEnd();
  const end = last.start + lineText.length - (lineText.endsWith(closing) ? closing.length : 0);

  const indent = indentOf(prose, first, last);
  const isParagraphed = prose.lines.slice(2, prose.lines.indexOf(last)).some(({ kind }) => kind === "blank");
  const joinsList = last.kind === "item" && /^(?:[-*+•]|\d+[.)]) /.test(text);
  const needsGap = (last.kind !== "text" && last.kind !== "tag" && !joinsList) || (isParagraphed && standsApart);
  const lines = text.split("\n").map((line) => indent + line);
  return prose.passage.replace({ start: end, end }, `\n${needsGap ? "\n" : ""}${lines.join("\n")}`);
}

function indentOf({ passage, lines }: Prose, first: Line, last: Line): string {
  // A role that is a list item holds what is indented under it.
  const isListed = first.marker !== "" && !first.marker.startsWith("#") && lines[0] === first && first.kind !== "item";
  if (isListed) return " ".repeat(first.indent + first.marker.length + 1);
  const model =
    last.kind === "text" && last.indent > 0 ? lines.find((line) => line.kind === "text" && line !== first) : undefined;
  return model ? passage.text.slice(model.start, model.start + model.indent) : "";
}
