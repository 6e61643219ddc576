import { lexiconOfWord } from "../../language/lexicon/index.ts";
import { hasPhrase } from "../../language/phrases.ts";
import { lazily } from "../../language/remember.ts";
import { contains, overlaps, type Range, type SourceFile } from "../../language/span.ts";
import { tokenize } from "../../language/tokens.ts";
import type { Chain, Persona, Role } from "../../model/chain.ts";
import { readHint } from "../../model/hints.ts";
import type { Call } from "../../model/joints.ts";
import { noSettings, type Settings } from "../../model/settings.ts";
import { markDenseData } from "../../prose/dense.ts";
import { trimDecoration } from "../../prose/labels.ts";
import { type Line, textOf, withContent } from "../../prose/lines.ts";
import { type Passage, plainPassage } from "../../prose/passage.ts";
import type { Prose, Sentence } from "../../prose/prose.ts";
import { proseOf, readLines } from "../../prose/read-prose.ts";
import type { ParsedFile } from "../format.ts";
import type { AgentMention, IsKnown } from "./agent-mentions.ts";
import { isBlank } from "./blanks.ts";
import type { Genre } from "./cast.ts";
import { findDoubtfulMentions } from "./doubtful-mentions.ts";
import { settleDuties } from "./duties.ts";
import { readNamedResult } from "./handoff.ts";
import type { Header } from "./header-line.ts";
import { MOST_ROLES } from "./headers.ts";
import { identitySentences } from "./identity.ts";
import { tooManyRoles, unreadData, unreadFields } from "./limits.ts";
import { findMentions, searchFor } from "./mentions.ts";
import { indexNames } from "./names.ts";
import { markOrderOfWork } from "./order-of-work.ts";
import type { Outline } from "./outline.ts";
import { type Part, resolveSettings, resolveSlots } from "./references.ts";
import { spellRename } from "./rename.ts";
import { nameAfterOpener } from "./role-name.ts";
import { splitSections } from "./sections.ts";
import { spellInProse } from "./spell.ts";
import { readRoleFile, readStructure } from "./structure.ts";

export interface PromptOptions {
  /** With them it is a role file. Without, it is another tool's: a chain where it has roles, else one role. */
  settings?: Settings;
  genre?: Exclude<Genre, "chain">;
  isKnown?: IsKnown;
}

/** The structure that the roles were read from, for those who check the rest of the text. */
export interface PromptReading extends ParsedFile {
  passage: Passage;
  outline: Outline;
  mentions: AgentMention[];
  /** False when the whole text stands as one role. */
  hasRoles: boolean;
}

export function readPrompt(file: SourceFile, bodyStart: number, options: PromptOptions = {}): PromptReading {
  const { settings, genre = "prompt", isKnown } = options;
  const passage = plainPassage(file, bodyStart);
  const { outline, mentions, headers } = settings
    ? readRoleFile(passage)
    : readStructure(passage, readLines(passage), genre, isKnown);
  const { lines } = outline;
  // Reading the prose sets some lines aside as pasted, and a name or a path counts in those too.
  const written = lines.map((line) => withContent(line, line.kind, line.content));
  const structure = { passage, outline: { ...outline, lines: written }, mentions, hasRoles: headers.length > 0 };
  const surplus = headers[MOST_ROLES];
  if (surplus) {
    const chain = { ...emptyChain(file, settings), problems: [tooManyRoles(passage.locate(surplus.name))] };
    return { ...structure, chain, spell: spellInProse };
  }
  const sections = splitSections(passage.text, lines, headers);
  const data = markDenseData(passage.text, [...sections.shared, ...sections.roles.map((role) => role.lines)]);
  const isBefore = (own: Line[]): boolean => (own[0]?.start ?? 0) < (headers[0]?.line.start ?? 0);
  const shared = sections.shared.map((own) =>
    proseOf(passage, own, { place: headers.length === 0 ? "role" : isBefore(own) ? "before" : "after" }),
  );
  const played = sections.roles.map(({ header, lines: own }, index) =>
    readRole(header, proseOf(passage, own, { place: "role" }), index, headers.length),
  );
  const roles = played.map(({ role }) => role);
  const chain: Chain = {
    ...emptyChain(file, settings),
    roles,
    isProcedure: headers.some(({ cast }) => cast),
    personas: played.map(({ persona }) => persona),
    shared,
    problems: [...unreadData(file, passage, data), ...roles.flatMap(unreadFields)],
  };
  if (!settings && roles.length === 0)
    return { chain: asOneRole(chain, file, passage), spell: spellInProse, ...structure };
  castActors(chain, headers, structure);
  if (!settings) markOrderOfWork(outline, headers, roles);

  const sharedParts = shared.map((prose) => readSharedPart(prose, roles));
  const parts = [...sharedParts, ...played].sort(
    (a, b) => (a.prose.lines[0]?.start ?? 0) - (b.prose.lines[0]?.start ?? 0),
  );
  const names = indexNames(
    roles,
    headers.map(({ word, number }) => (word && number ? `${word} ${number}` : undefined)),
  );
  // Their tools fill only the arguments, and leave other brackets to the model.
  const isHosted = genre === "skill" || genre === "agent";
  settleDuties(chain, headers, isHosted);
  const filler = isHosted ? "model" : chain.isProcedure ? "model-in-quotes" : "user";
  resolveSlots(chain, parts, names, (slot, isAfterResult) => isBlank(outline, slot, filler, isAfterResult));
  resolveSettings(chain, names);
  const search = searchFor(chain, names, headers);
  chain.references = [...chain.references, ...findMentions(chain, parts, search)].sort(
    (a, b) => a.name.span.start - b.name.span.start,
  );
  chain.doubtfulReferences = lazily(() => findDoubtfulMentions(chain, parts, search));

  return {
    ...structure,
    chain,
    spell(intent) {
      if (intent.kind !== "rename-persona") return spellInProse(intent);
      const header = headers[chain.personas.indexOf(intent.persona)];
      return header && spellRename(chain, intent.persona, header, intent.name);
    },
  };
}

function emptyChain({ path }: SourceFile, settings: Settings | undefined): Chain {
  const parts = { roles: [], personas: [], shared: [], inputs: [], references: [], leftovers: [], problems: [] };
  return { ...parts, file: path, isNative: settings !== undefined, settings: settings ?? noSettings() };
}

/** Gives each role the agent that its header or its step names, and its step's title. */
function castActors(
  { roles }: Chain,
  headers: Header[],
  { passage, mentions }: Pick<PromptReading, "passage" | "mentions">,
): void {
  const callOf = (mention: AgentMention): Call => ({
    kind: "agent",
    name: { text: mention.name, span: passage.locate(mention) },
  });
  for (const [index, role] of roles.entries()) {
    const { cast, name, line } = headers[index] as Header;
    const given = (mention: AgentMention): boolean =>
      overlaps(mention, name) ||
      (!cast && mention.form !== "passing" && !mention.isConditional && contains(role.span, passage.locate(mention)));
    const [actor, ...partners] = cast?.mentions.length ? cast.mentions : mentions.filter(given).slice(0, 1);
    role.actor = actor && callOf(actor);
    if (actor && overlaps(actor, name) && partners.length === 0) role.name.text = actor.name;
    if (partners.length > 0) role.partners = partners.map(callOf);
    const title = cast ? (cast.section?.kind === "item" ? undefined : cast.section?.line.content) : line.content;
    if (title && !contains(title, name))
      role.step = textOf(passage.text, trimDecoration(passage.text, title)).replaceAll("*", "");
  }
}

function readRole(header: Header, prose: Prose, index: number, count: number): Part & { role: Role; persona: Persona } {
  const { passage } = prose;
  const { cast } = header;
  const actors = cast && cast.mentions.length > 1 ? cast.mentions : [header.name];
  const written = actors.map((each) => textOf(passage.text, each).replace(/\s+/g, " ")).join(" + ");
  const text = header.isInflected ? lexiconOfWord(written).identity.uninflect(written) : written;
  const name = {
    text: header.isIntroduced ? text.charAt(0).toUpperCase() + text.slice(1) : text,
    span: passage.locate(header.name),
  };
  const isLast = index === count - 1;
  // Most chains are linted without a look at the parts of their answer, which takes long to find.
  const result = lazily(() => readNamedResult(prose));
  const title = trimDecoration(passage.text, {
    start: header.line.content.start,
    end: Math.min(header.name.end, header.line.content.end),
  });
  const role: Role = {
    name,
    number: header.number,
    lastNumber: header.lastNumber,
    header: passage.locate(cast ? header.name : title),
    span: passage.locate({ start: header.line.start, end: prose.lines.at(-1)?.end ?? header.line.end }),
    prose: [prose],
    handoff: isLast ? undefined : result(),
    answer: isLast ? result : undefined,
    owes: !isLast ? "handoff" : count > 1 ? "closure" : "nothing",
  };
  const identity = [...(header.gloss ? [glossSentence(prose, header.gloss)] : []), ...identitySentences(prose)];
  return { prose, role, result: () => result()?.span, persona: { name, identity, roles: [role] } };
}

function glossSentence({ passage, lines }: Prose, gloss: Range): Sentence {
  const lexicon = lexiconOfWord(textOf(passage.text, gloss));
  return {
    ...gloss,
    passage,
    tokens: tokenize(passage.text, gloss),
    lineIndex: 0,
    line: lines[0] as Sentence["line"],
    lexicon,
    describes: true,
  };
}

/** Shared text may give one format to every role's handoff, or, after the roles, to the final answer. */
function readSharedPart(prose: Prose, roles: Role[]): Part {
  // Outside a role, bare lines such as "Date: [date]" ask the user and not the model.
  const result = readNamedResult(prose, true);
  if (!result || result.fields.length === 0) return { prose, result: () => undefined };
  const last = roles.at(-1);
  const isForAll = prose.sentences.some((sentence) => {
    const { end } = prose.passage.locate(sentence);
    return (
      end > result.span.start - 120 &&
      end <= result.span.end &&
      hasPhrase(sentence.tokens, sentence.lexicon.layout.everyRole)
    );
  });
  const isAfterRoles = last !== undefined && result.span.start >= last.span.end;
  if (isForAll) for (const role of roles.filter(({ owes }) => owes === "handoff")) role.handoff ??= result;
  else if (isAfterRoles && !last.answer?.()) last.answer = () => result;
  const isResult =
    isForAll || isAfterRoles || result.fields.every((field) => /^[[<…]/.test(readHint(field).hint ?? ""));
  return { prose, result: () => (isResult ? result.span : undefined) };
}

function asOneRole(chain: Chain, file: SourceFile, passage: Passage): Chain {
  const [prose] = chain.shared;
  if (!prose) return chain;
  const [identity] = identitySentences(prose);
  const header = passage.locate(identity ?? prose.sentences[0] ?? { start: 0, end: 0 });
  const name = { text: file.path.replace(/^.*\/|\..*$/g, ""), span: header };
  const role: Role = {
    name,
    header,
    span: passage.locate({ start: 0, end: passage.text.length }),
    prose: [prose],
    owes: "nothing",
  };
  // A file's name says what the prompt is for, so only a stated identity can be generic.
  const stated = identity && nameAfterOpener(passage.text, identity)?.name;
  const title = stated && { text: textOf(passage.text, stated), span: passage.locate(stated) };
  const personas = title ? [{ name: title, identity: identitySentences(prose), roles: [role] }] : [];
  return { ...chain, roles: [role], personas, shared: [] };
}
