import { t } from "@vscode/l10n";
import { shapeOf } from "../formats/role-file/settings-check.ts";
import { positionFinder } from "../language/positions.ts";
import type { Range } from "../language/span.ts";
import { type Analysis, ruleById } from "../lint/analyse.ts";
import type { Chain, Target } from "../model/chain.ts";
import { typeLabelOf } from "../model/hints.ts";
import { explainAgentSetting } from "./agent-settings/index.ts";
import { definedAt, factsOfDefinition } from "./agents.ts";
import { settingPlaceAt } from "./setting-place.ts";
import { declarationOf, fieldsOf, isAt, ownMentionAt, usesOf } from "./symbols.ts";
import { explainTest } from "./test-completion.ts";

export interface Hover {
  range: Range;
  markdown: string;
}

export function hoverAt(analysis: Analysis, offset: number): Hover | undefined {
  const parts = [
    nameHover(analysis, offset) ??
      agentHover(analysis, offset) ??
      keyHover(analysis, offset) ??
      agentSettingHover(analysis, offset) ??
      testHover(analysis, offset) ??
      [],
    ruleHovers(analysis, offset),
  ].flat();
  const [first] = parts;
  return first && { range: first.range, markdown: parts.map(({ markdown }) => markdown).join("\n\n---\n\n") };
}

function nameHover(analysis: Analysis, offset: number): Hover | undefined {
  const { chain } = analysis.reading;
  const mention = ownMentionAt(analysis, offset);
  if (!mention) return undefined;
  const { text, span } = declarationOf(mention.target);
  const facts = factsOf(chain, mention.target, positionFinder(analysis.file.text)(span.start).line);
  const lines = facts.filter((fact) => typeof fact === "string").map(literal);
  return { range: mention.span, markdown: [`**${literal(text)}**`, ...lines].join("\n\n") };
}

function agentHover(analysis: Analysis, offset: number): Hover | undefined {
  const found = definedAt(analysis, offset);
  if (!found) return undefined;
  const facts = factsOfDefinition(analysis, found.definition).map(literal);
  return { range: found.span, markdown: [`**${literal(found.definition.address)}**`, ...facts].join("\n\n") };
}

function factsOf(chain: Chain, target: Target, line: number): (string | false | undefined)[] {
  const uses = usesOf(chain, target);
  const owner = target.kind === "input" ? undefined : target.role;
  const users = new Set(
    uses.flatMap(({ from, form }) => (from && from !== owner && form !== "setting" ? from.name.text : [])),
  );
  const usedBy = users.size > 0 && t("Used by: {0}", [...users].join(", "));
  if (target.kind === "role") {
    const fields = fieldsOf(target.role).map(({ name }) => name.text);
    return [
      t("Role {0} of {1}, on line {2}.", chain.roles.indexOf(target.role) + 1, chain.roles.length, line),
      fields.length > 0 && t("Passes on: {0}", fields.join(", ")),
      target.role.settings?.approve && t("Waits for a person's approval."),
      usedBy,
    ];
  }
  const kept = new Set(
    [chain.settings, ...chain.settings.roles].flatMap(({ keep }) => keep ?? []).map(({ span }) => span.end),
  );
  const isKept = uses.some(({ form, name }) => form === "setting" && kept.has(name.span.end));
  const keeping = isKept && t("It is kept: if a role changes it, the run waits for a person.");
  if (target.kind === "field") {
    return [
      t("A field that {0} passes on, on line {1}.", target.role.name.text, line),
      t("Type: {0}", typeLabelOf(target.field)),
      usedBy || t("No later role names it."),
      keeping,
    ];
  }
  const { settings, request } = target.input;
  return [
    t("An input, asked for when the run starts."),
    settings?.description ?? request,
    t("Type: {0}", settings?.type ?? "text"),
    settings?.default !== undefined && t("Default: {0}", settings.default),
    settings?.untrusted && t("Its text is untrusted."),
    usedBy,
    uses.some(({ from, form }) => !from && form === "slot") && t("It stands in the text that all roles share."),
    keeping,
  ];
}

function keyHover(analysis: Analysis, offset: number): Hover | undefined {
  const place = settingPlaceAt(analysis, offset);
  if (!place?.isKey) return undefined;
  const key = analysis.file.text.slice(place.word.start, place.word.end).trim();
  const description = shapeOf(place.shape, key)?.description;
  return description ? { range: place.word, markdown: `**${literal(key)}**\n\n${t(description)}` } : undefined;
}

function agentSettingHover(analysis: Analysis, offset: number): Hover | undefined {
  const found = explainAgentSetting(analysis, offset);
  return found && { range: found.range, markdown: `**${literal(found.word)}**\n\n${found.about}` };
}

function testHover(analysis: Analysis, offset: number): Hover | undefined {
  const found = explainTest(analysis, offset);
  if (!found) return undefined;
  const { range, label, detail = "", documentation } = found;
  return { range, markdown: `**${literal(label)}**\n\n${documentation ?? literal(detail)}` };
}

/** The editor shows a finding's message by itself. This adds the reason, in the reader's language. */
function ruleHovers({ file, faults }: Analysis, offset: number): Hover[] {
  const here = faults.filter(({ report }) => isAt(report.span, file.path, offset));
  return [...new Map(here.map(({ rule, report }) => [rule, report.span]))].flatMap(([id, range]) => {
    const why = ruleById(id)?.docs().why;
    return why ? [{ range, markdown: `**${id}**: ${why}` }] : [];
  });
}

/** A name comes from the prompt, and must not become a link or an image. */
function literal(text: string): string {
  return text.replace(/[\\`*_[\]<>#|~&]/g, "\\$&");
}
