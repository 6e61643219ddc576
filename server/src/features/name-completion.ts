// Offers the project's agents, skills and commands where a prompt is about to name one.
import { t } from "@vscode/l10n";
import { headerOf } from "../formats/agents/agent-index.ts";
import { isVscodePath } from "../formats/agents/places.ts";
import { lineStartAt } from "../formats/data/tree-edits.ts";
import { BUILT_IN_AGENTS } from "../formats/joints/agents.ts";
import { fileNameOf } from "../formats/paths.ts";
import { catalogueOf, lastPartOf } from "../formats/project/catalogue.ts";
import { inAnyLanguage } from "../language/lexicon/index.ts";
import { anyOf, hasPhrase } from "../language/phrases.ts";
import type { Range } from "../language/span.ts";
import { tokenize } from "../language/tokens.ts";
import type { Analysis } from "../lint/analyse.ts";
import type { Definition } from "../model/joints.ts";
import { isAt } from "./symbols.ts";

export interface NameCompletion {
  label: string;
  kind: "role" | "value";
  detail: string;
  range: Range;
  text: string;
}

/** `address`: the host reads the name, so it needs its prefix. */
interface WantedName {
  kind: Definition["kind"];
  form: "address" | "name";
}

const beforeAgent = inAnyLanguage(({ delegation }) => anyOf(delegation.launchVerbs, delegation.agentNouns));
const askingVerbs = inAnyLanguage(({ delegation }) => delegation.askingVerbs);
const articles = inAnyLanguage(({ grammar }) => grammar.articles);
const REACH = 200;

export function completeName(analysis: Analysis, offset: number): NameCompletion[] {
  const { file, neighbours, reading } = analysis;
  if (!reading.calls) return [];
  const line = file.text.slice(Math.max(lineStartAt(file.text, offset), offset - REACH), offset);
  const call = reading.calls.find(({ name }) => isAt(name.span, file.path, offset));
  const typed = (/(?<=@agent-)[\w:-]*$/.exec(line) ?? /\w[\w:-]*$/.exec(line))?.[0] ?? "";
  const rest = /^[\w:-]*/.exec(file.text.slice(offset, offset + REACH))?.[0].replace(/:$/, "") ?? "";
  const range = call?.name.span ?? { start: offset - typed.length, end: offset + rest.length };
  const before = file.text.slice(lineStartAt(file.text, offset), range.start).slice(-REACH);
  const wanted =
    inSettings(analysis, range.start, before) ?? inText(before) ?? (call && { kind: call.kind, form: "name" });
  if (!wanted) return [];

  const isClaude = !isVscodePath(file.path) && !file.path.endsWith(".prompt.md");
  const entries = catalogueOf(wanted.kind, file.path, neighbours).entries.filter(
    (entry) => entry.file.path !== file.path,
  );
  const choices = new Map(
    entries.map(({ address, file }) => [
      wanted.form === "address" && isClaude ? address : lastPartOf(address),
      fileNameOf(file.path),
    ]),
  );
  if (isClaude && wanted.kind === "agent" && wanted.form === "address")
    for (const name of BUILT_IN_AGENTS) choices.set(name, t("Built in"));
  return [...choices].map(([label, detail]) => ({
    label,
    kind: wanted.kind === "agent" ? "role" : "value",
    detail,
    range,
    text: label,
  }));
}

function inSettings({ file }: Analysis, offset: number, before: string): WantedName | undefined {
  const content = headerOf(file)?.content;
  if (
    !content ||
    offset < content.start ||
    offset > content.end ||
    !/[:,[-] *["']?$/.test(before) ||
    /:["']?$/.test(before)
  )
    return undefined;
  const key = /(\w+):[^:]*$/.exec(file.text.slice(content.start, offset))?.[1];
  if (key === "skills") return { kind: "skill", form: "name" };
  return key === "agent" || key === "agents" ? { kind: "agent", form: "address" } : undefined;
}

function inText(before: string): WantedName | undefined {
  if (/(?:subagent_type|agentName)["'`*]*[:= ]+["'`*]*$|@agent-$|\b(?:Task|Agent)\(["']?$/.test(before))
    return { kind: "agent", form: "address" };
  if (/`\/$|\bSkill\((?:skill\W{1,3})?["']?$/.test(before)) return { kind: "skill", form: "address" };
  const words = tokenize(before, undefined, false);
  const opensName = /(?:^|\s)(?:`|\*\*|@|`@)$/.test(before);
  // "Run `" leads to a command more often than to an agent, and "Use the `" does not.
  const isAsked = articles.hasAt(words, words.length - 1) && askingVerbs.hasAt(words, words.length - 2);
  return opensName && (isAsked || hasPhrase(words, beforeAgent, words.length - 3))
    ? { kind: "agent", form: "name" }
    : undefined;
}
