// A chain as data that the runtime can follow without reading a prompt.

import { fitsSingleMode } from "../formats/role-file/settings.ts";
import { defaultLexicon, type Lexicon, lexicons } from "../language/lexicon/index.ts";
import type { Language } from "../language/lexicon/registry.ts";
import { positionFinder } from "../language/positions.ts";
import type { SourceFile } from "../language/span.ts";
import type { Chain, Field, Input, Role, Target } from "../model/chain.ts";
import { receivedBy, targetsOf } from "../model/flow.ts";
import { readHint } from "../model/hints.ts";
import type { Call } from "../model/joints.ts";
import { allSentences } from "../model/sentences.ts";
import type { Named } from "../model/settings.ts";
import type { Kept, Plan, PlanActor, PlanField, PlanInput, PlanRole } from "../protocol.ts";
import { namesakeInput, namesakesOf } from "./namesakes.ts";
import { type FilledSlot, templateOf } from "./template.ts";

interface Planning {
  chain: Chain;
  slots: FilledSlot[];
  /** The inputs that are named like fields. */
  namesakes: Named[];
  lineOf(offset: number): number;
  nameOf(role: Role): string;
  addressOf(target: Target): Kept | undefined;
}

export function planChain(chain: Chain, file: SourceFile): Plan {
  const positionOf = positionFinder(file.text);
  const names = uniqueNames(chain.roles);
  const nameOf = (role: Role): string => names.get(role) ?? role.name.text;
  const addressOf = (target: Target): Kept | undefined => {
    if (target.kind === "role") return undefined;
    return target.kind === "input"
      ? { input: target.input.name.text }
      : { role: nameOf(target.role), field: target.field.name.text };
  };
  const namesakes = namesakesOf(chain);
  const slots = chain.references
    .flatMap((reference): FilledSlot[] => {
      const { slot, target } = reference;
      const address = slot && target && addressOf(target);
      const orInput = namesakes.get(reference)?.text;
      return address ? [{ ...slot, part: orInput ? { ...address, orInput } : address }] : [];
    })
    .concat(chain.escapes?.map((span) => ({ ...span, part: "" })) ?? [])
    .sort((a, b) => a.start - b.start);
  const planning: Planning = {
    chain,
    slots,
    namesakes: [...new Set(namesakes.values())],
    nameOf,
    addressOf,
    lineOf: (offset) => positionOf(offset).line,
  };
  const { settings } = chain;
  return {
    file: file.path,
    name: settings.name ?? file.path.replace(/^.*\/|^untitled:/, "").replace(/(?:\.roles)?\.md$/i, ""),
    description: settings.description,
    language: mainLanguage(chain),
    mode: settings.mode,
    fitsSingleMode: fitsSingleMode(settings),
    model: settings.model,
    budget: settings.budget,
    inputs: [
      ...chain.inputs.map((input) => planInput(input, planning)),
      ...planning.namesakes.map((name) => namesakeInput(name, planning.lineOf(name.span.start))),
    ],
    keep: keptBy(planning, undefined),
    shared: templateOf(chain.shared, slots),
    prompt: templateOf([...chain.shared, ...chain.roles.flatMap((role) => role.prose)], slots),
    roles: chain.roles.map((role) => planRole(role, planning)),
  };
}

/** A writer may come back after the editor, and a run must tell the two turns apart. */
function uniqueNames(roles: Role[]): Map<Role, string> {
  const taken = new Set<string>();
  return new Map(
    roles.map((role) => {
      let name = role.name.text;
      for (let turn = 2; taken.has(name); turn++) name = `${role.name.text} (${turn})`;
      taken.add(name);
      return [role, name];
    }),
  );
}

function mainLanguage(chain: Chain): Language {
  const sentences = allSentences(chain);
  const isOfMost = (language: Lexicon): boolean =>
    sentences.filter(({ lexicon }) => lexicon === language).length * 2 > sentences.length;
  return (Object.values(lexicons).find(isOfMost) ?? defaultLexicon).language;
}

function planInput({ name, request, settings }: Input, { lineOf }: Planning): PlanInput {
  return {
    name: name.text,
    line: lineOf(name.span.start),
    type: settings?.type ?? "text",
    description: settings?.description ?? (request === name.text ? undefined : request),
    default: settings?.default,
    untrusted: settings?.untrusted ?? false,
  };
}

function keptBy({ chain, addressOf }: Planning, role: Role | undefined): Kept[] {
  return targetsOf(chain, "keep", role).flatMap((target) => addressOf(target) ?? []);
}

function planRole(role: Role, planning: Planning): PlanRole {
  const { chain, lineOf, nameOf, slots } = planning;
  const { settings, handoff } = role;
  const received = receivedBy(chain, role);
  const [returnsTo] = targetsOf(chain, "returns_to", role);
  const sources = targetsOf(chain, "verify", role).flatMap((target) =>
    target.kind === "input" ? [target.input.name.text] : [],
  );
  const planField = (field: Field): PlanField => ({
    name: field.name.text,
    line: lineOf(field.name.span.start),
    ...readHint(field),
  });
  const answerFields = answerPartsOf(role).map(planField);
  return {
    name: nameOf(role),
    line: lineOf(role.header.start),
    endLine: lineOf(role.span.end),
    section: templateOf(role.prose, slots),
    handoff: (handoff?.fields ?? []).map(planField),
    allowsRows: handoff?.allowsRows ?? true,
    answerParts: answerFields.map(({ name }) => name),
    answerFields: answerFields.length > 0 ? answerFields : undefined,
    receives: {
      inputs: [
        ...received.inputs.map(({ name }) => name),
        ...(received.inputs === chain.inputs ? planning.namesakes : []),
      ].map(({ text }) => text),
      roles: received.roles.map((source) => ({
        role: nameOf(source.role),
        fields: source.fields?.map(({ name }) => name.text),
      })),
    },
    keep: keptBy(planning, role),
    approve: settings?.approve ?? false,
    verify: Array.isArray(settings?.verify) ? sources : (settings?.verify ?? false),
    tools: settings?.tools?.map(({ name, permission }) => ({ name: name.text, permission })) ?? [],
    model: settings?.model,
    effort: settings?.effort,
    returnsTo: returnsTo?.kind === "role" ? nameOf(returnsTo.role) : undefined,
    agent: settings?.agent,
    actors: role.actor && !chain.isNative ? [role.actor, ...(role.partners ?? [])].map(planActor) : undefined,
    isParallel: role.isParallel || undefined,
  };
}

function planActor({ name, definition }: Call): PlanActor {
  const details = definition?.details();
  return { name: name.text, file: definition?.file.path, tools: details?.tools, returns: details?.result?.parts };
}

/** A missing part costs a follow-up request, so only those that are plainly listed are owed. */
function answerPartsOf(role: Role): Field[] {
  const answer = role.answer?.();
  return !answer || answer.isLoose ? [] : answer.fields;
}
