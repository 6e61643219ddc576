// Reads one role's part of a reply. All of it ends up in a field, in the notes, or set aside.
import type { PlanField, PlanRole } from "#compiler";
import { REPLY_WORDS } from "#language";
import type { SetAside } from "../events.ts";
import type { Handoff } from "../handoff.ts";
import { type Block, blocksOf, type Remark, recordOf } from "./blocks.ts";
import { readCell } from "./cells.ts";
import { isLeadIn } from "./extent.ts";
import type { Fault } from "./faults.ts";
import type { RawRecord } from "./labels.ts";
import { assembled, withCaptionsAsNames } from "./rows.ts";
import { type Line, type Piece, scanLines, textOf } from "./scan.ts";
import { isSmallTalk } from "./small-talk.ts";
import { differing, isRetraction, keyOf, recordText, settle } from "./versions.ts";
import { mentions, opensWith } from "./words.ts";

const LONGEST_ELISION = 80;

export interface Part {
  handoff: Handoff;
  summary?: string;
  notes: string[];
  setAside: SetAside[];
  /** What only the reading shows. The validator finds the rest from the handoff. */
  faults: Fault[];
}

export interface Setting {
  /** The prompt's language writes one and a quarter as `1,25`. */
  hasDecimalComma: boolean;
  /** The tags whose content the prompt asks for, so that it is no reasoning. */
  askedTags: string[];
  /** What may be the value of a field whose label is missing. From a model that was asked for JSON, prose is an excuse. */
  unlabelled: "anything" | "lists" | "nothing";
}

export function readFields(pieces: Piece[], role: PlanRole, setting: Setting): Part {
  const { lines, struck } = scanLines(pieces, role.handoff);
  const found = blocksOf(lines, role);
  const { remarks } = found;
  for (const remark of remarks) if (isSmallTalk(remark.text) || isBareLeadIn(remark.text)) remark.aside = "small-talk";
  const flaws = lines.flatMap(({ flaw }) => flaw ?? []);
  const blanks = found.blocks.filter(isTemplate);
  const filled = withCaptionsAsNames(
    found.blocks.filter((block) => !blanks.includes(block)),
    role,
  );
  const blocks = flaws.length > 0 ? filled : withUnlabelled(filled, remarks, role, setting);
  const { records, superseded, rivals } = settle(assembled(blocks, role), role);

  const typed = typedRecords(records, role, setting.hasDecimalComma);
  const notes = [
    ...remarks.filter(({ aside }) => !aside).map(({ text }) => text),
    ...records.flatMap((record) => extrasOf(record, role, records.length > 1)),
  ];
  const later = laterNotes(remarks, lines);
  const versions = rivals ? rivalFault(rivals, role) : correctionInProse(later, records, role);
  if (records.length > 1 && later.some(isElision)) flaws.push("cut-off");
  return {
    handoff: { records: typed.records },
    notes,
    setAside: [
      ...remarks.flatMap(({ aside, text }) => (aside ? [{ kind: aside, text }] : [])),
      ...[...blanks.map(({ source }) => source), ...struck, ...superseded].map((text) => ({
        kind: "superseded" as const,
        text,
      })),
    ],
    faults: [...flaws.map((kind) => ({ role: role.name, kind })), ...versions, ...typed.faults],
  };
}

export function typedRecords(
  raw: RawRecord[],
  role: PlanRole,
  hasDecimalComma: boolean,
): { records: Handoff["records"]; faults: Fault[] } {
  const faults: Fault[] = [];
  const records = raw.map(({ cells }, record) => {
    const entries = role.handoff.flatMap((field) => {
      const given = cells.get(field);
      if (!given) return [];
      const { cell, readings } = readCell(field, given, hasDecimalComma);
      if (readings) faults.push({ role: role.name, kind: "two-values", field, record, readings });
      return [[field.name, cell]];
    });
    return Object.fromEntries(entries);
  });
  return { records, faults };
}

/** A role that is asked for `Items` may well give the table and leave out the word. */
function withUnlabelled(blocks: Block[], remarks: Remark[], role: PlanRole, { unlabelled }: Setting): Block[] {
  const given = new Set(blocks.flatMap(({ records }) => records.flatMap(({ cells }) => [...cells.keys()])));
  const [field, another] = role.handoff.filter((each) => !given.has(each));
  if (unlabelled === "nothing" || field?.type !== "text" || another || blocks.some(({ records }) => records.length > 1))
    return blocks;
  const said = remarks.filter(({ aside, text }) => !aside && !opensWith(text, REPLY_WORDS.warnings));
  const lists = said.filter(({ isStructured }) => isStructured);
  const isOnlyField = role.handoff.length === 1 && (unlabelled === "anything" || lists.length > 0);
  // Beside other fields, a list with a caption of its own is about something else.
  const isBareList =
    lists.length === 1 &&
    /^\s*(?:[-*•|]|\d+[.)] )/.test(lists[0]?.text ?? "") &&
    !said.some(({ text }) => /:\W*$/.test(text));
  const taken = isOnlyField ? said : isBareList ? lists : [];
  if (taken.length === 0) return blocks;
  const source = taken.map(({ text }) => text).join("\n\n");
  for (const remark of taken) remarks.splice(remarks.indexOf(remark), 1);
  return [
    ...blocks,
    { form: "lines", records: [recordOf(field, { value: source })], source, lead: [], isAdjacent: false },
  ];
}

/** The handoff as the prompt shows it, with its hints where the values should be. */
function isTemplate({ records }: Block): boolean {
  const cells = records.flatMap((record) => [...record.cells]);
  return cells.length > 0 && cells.every(([{ hint }, { value }]) => hint?.startsWith("[") && value === hint);
}

function isBareLeadIn(text: string): boolean {
  return isLeadIn(text) && !/[\n\d,.]|:./.test(text.replace(/\W+$/, "")) && text.length < 50;
}

function extrasOf(record: RawRecord, role: PlanRole, isOneOfSeveral: boolean): string[] {
  if (!isOneOfSeveral || record.extras.length === 0) return record.extras;
  return [[keyOf(record, role), record.extras.join("; ")].filter(Boolean).join(" — ")];
}

/** The notes that stand below the first field, and so can speak of the result. */
function laterNotes(remarks: Remark[], lines: Line[]): string[] {
  const above = textOf(
    lines.slice(
      0,
      lines.findIndex(({ label, data }) => label || data),
    ),
  );
  return remarks.filter(({ aside, text }) => !aside && !above.includes(text)).map(({ text }) => text);
}

/** "…and so on for the other guests" stands for rows that are not there. */
function isElision(note: string): boolean {
  return /^[*_(]*(?:\.{3}|…)/.test(note) || (note.length < LONGEST_ELISION && mentions(note, REPLY_WORDS.elisions));
}

function rivalFault([first, second]: [RawRecord[], RawRecord[]], role: PlanRole): Fault[] {
  const [a, b] = [first.at(-1) as RawRecord, second[0] as RawRecord];
  const fields: PlanField[] = first.length + second.length === 2 ? differing(a, b, role) : role.handoff;
  const shown = (records: RawRecord[]): string =>
    records.map((record) => recordText({ ...record, extras: [] }, { ...role, handoff: fields })).join(" / ");
  return [{ role: role.name, kind: "two-versions", readings: [shown(first), shown(second)] }];
}

/** "Correction: make that $60", with no fields after it to say what it changes. */
function correctionInProse(later: string[], records: RawRecord[], role: PlanRole): Fault[] {
  const correction = [...later, ...records.flatMap(({ extras }) => extras)].find((text) => isRetraction(text, role));
  if (!correction || records.length === 0) return [];
  const given = records.map((record) => recordText({ ...record, extras: [] }, role)).join(" / ");
  return [{ role: role.name, kind: "two-versions", readings: [given, correction] }];
}
