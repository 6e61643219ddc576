// Completion and hover in the front matter of other tools' agents, skills, commands and prompt files.
import { visibleAgents } from "../../formats/agents/vscode-targets.ts";
import { spellScalar } from "../../formats/data/scalar-passage.ts";
import { lineEndAt, lineStartAt } from "../../formats/data/tree-edits.ts";
import { fileNameOf } from "../../formats/paths.ts";
import type { Range } from "../../language/span.ts";
import type { Analysis } from "../../lint/analyse.ts";
import { type KeyPlace, placeAt, settingOf, type ValuePlace } from "./place.ts";
import { aboutClaudeTool, aboutVscodeTool, claudeTools, vscodeTools } from "./tools.ts";
import { builtInAgents } from "./vscode.ts";

export interface SettingChoice {
  label: string;
  kind: "key" | "value" | "role";
  detail?: string;
  documentation?: string;
  range: Range;
  text: string;
}

const REACH = 200;

/** Undefined where this module has no say, which includes the names of Claude Code's agents and skills. */
export function completeAgentSetting(analysis: Analysis, offset: number): SettingChoice[] | undefined {
  const place = placeAt(analysis, offset);
  if (!place) return undefined;
  if (place.kind === "key") return keyChoices(analysis.file.text, place);
  return place.setting.names === "claude-part" ? undefined : valueChoices(analysis, place);
}

/** The word under the cursor, and what it means in Markdown. */
export function explainAgentSetting(
  analysis: Analysis,
  offset: number,
): { range: Range; word: string; about: string } | undefined {
  const place = placeAt(analysis, offset);
  if (!place) return undefined;
  const word = analysis.file.text.slice(place.word.start, place.word.end).trim();
  const about = place.kind === "key" ? aboutKey(place, word) : aboutValue(analysis, place, word);
  return about ? { range: place.word, word, about } : undefined;
}

function aboutKey({ settings }: KeyPlace, word: string): string | undefined {
  const setting = settingOf(settings, word);
  const values = Object.keys(setting?.values ?? {}).map((value) => `\`${value}\``);
  return setting && [setting.about, values.join(" · ")].filter(Boolean).join("\n\n");
}

function aboutValue(analysis: Analysis, place: ValuePlace, word: string): string | undefined {
  const { names } = place.setting;
  const fold = (name: string): string => (names === "vscode-agent" ? name.toLowerCase() : name);
  const known = Object.entries(fixedValues(analysis, place)).find(([name]) => fold(name) === fold(word));
  if (known) return known[1];
  if (names === "claude-tool") return aboutClaudeTool(word);
  return names === "vscode-tool" ? aboutVscodeTool(word) : undefined;
}

function keyChoices(text: string, { word, settings, taken }: KeyPlace): SettingChoice[] {
  const suffix = text.charAt(word.end) === ":" ? "" : ": ";
  const prefix = taken.length === 0 && lacksDash(text, word) ? "- " : "";
  return Object.entries(settings)
    .filter(([key, { isUnwanted }]) => !isUnwanted && !taken.includes(key))
    .map(([label, { about }]) => ({
      label,
      kind: "key",
      documentation: about,
      range: word,
      text: prefix + label + suffix,
    }));
}

/** Whether the word opens an indented line below a bare key or an item of a list. */
function lacksDash(text: string, word: Range): boolean {
  return /(?::|\n *- .*)[ \r]*\n +$/.test(text.slice(Math.max(0, word.start - REACH), word.start));
}

function fixedValues(analysis: Analysis, { key, setting }: ValuePlace): Record<string, string> {
  if (setting.names === "claude-tool") return claudeTools(analysis);
  if (setting.names === "vscode-tool") return vscodeTools(analysis);
  return setting.names === "vscode-agent" && key === "agent" ? builtInAgents() : (setting.values ?? {});
}

function valueChoices(analysis: Analysis, place: ValuePlace): SettingChoice[] {
  const { text } = analysis.file;
  const { word, value, key, setting } = place;
  const isList = key === "agents" || setting.names?.endsWith("-tool");
  const others = `${text.slice(value.start + key.length, word.start)},${text.slice(word.end, value.end)}`;
  const taken = new Set(
    isList ? others.split(key === "agents" ? /\s*(?:[,:"'[\]]|\n *- |\n)\s*/ : /[\s,:"'[\]]+/) : [],
  );
  const choices = [
    ...(setting.names === "vscode-agent" ? agentsAround(analysis) : []),
    ...Object.entries(fixedValues(analysis, place)).map(([label, about]) => ({
      label,
      kind: "value" as const,
      detail: about.replaceAll("`", "") || undefined,
    })),
  ];
  const before = text.slice(lineStartAt(text, word.start), word.start);
  const quote = /["']$/.exec(before)?.[0];
  const closing = quote && !text.slice(word.end, lineEndAt(text, word.end)).includes(quote) ? quote : "";
  const prefix = before.endsWith(":") ? " " : lacksDash(text, word) ? "- " : "";
  return choices
    .filter(({ label }) => !taken.has(label))
    .map((choice) => {
      const written = choice.kind === "role" && !quote ? spellScalar(choice.label) : choice.label;
      return { ...choice, range: word, text: prefix + written + closing };
    });
}

/** By the names that VS Code resolves from this file. */
function agentsAround({ file, neighbours }: Analysis): Pick<SettingChoice, "label" | "kind" | "detail">[] {
  const agents = new Map(visibleAgents(file, neighbours).flatMap(({ byName }) => [...byName]));
  return [...agents].flatMap(([label, namesakes]) => {
    const other = namesakes.find((agent) => agent.file.path !== file.path);
    return other ? [{ label, kind: "role" as const, detail: fileNameOf(other.file.path) }] : [];
  });
}
