// Takes the role's account of its work out of a reply, so that it reaches the checkpoint and no handoff or answer.
import { getNodeValue, parseTree } from "jsonc-parser";
import { nameKey } from "#language";
import type { Account } from "../../checkpoint/types.ts";
import type { Draft } from "../events.ts";
import { ACCOUNT_KINDS, ACCOUNT_MARK, type AccountEntry } from "../prompt/account.ts";

const MARKED_LINE = new RegExp(String.raw`^[\s>*_\`•\\-]*${ACCOUNT_MARK}\b`, "i");
const MARK = new RegExp(String.raw`${ACCOUNT_MARK}\b`, "i");
const OWN_HEADING = /^[\s#*_]*account[\s:*_]*$|^\s*([-*_])\1{2,}\s*$/i;
const FENCE = /^\s*```\w*\s*$/;
const JSON_KEY = /(,\s*)?"account"\s*:\s*(?=\[)/g;
const FIGURE = /\d(?:[ ,.\u00a0\u202f]?\d)*/;
const ARROW = /\s*(?:→|->|=>)\s*/;

export interface CutAccount {
  /** The reply without its account. */
  text: string;
  entries: AccountEntry[];
  /** What stood in the account and is no entry of it. */
  unread: string[];
}

/** Only a reply that was asked for as JSON loses its key `account`, since any other JSON is the role's own work. */
export function cutAccount(reply: string, isJson: boolean): CutAccount {
  const fromJson = isJson ? cutKey(reply) : uncut(reply);
  const fromLines = cutLines(fromJson.text);
  return {
    text: fromLines.text,
    entries: [...fromJson.entries, ...fromLines.entries],
    unread: [...fromJson.unread, ...fromLines.unread],
  };
}

/** In a reply for several roles, an entry belongs to the first role that states its value. */
export function withAccounts(drafts: Draft[], entries: AccountEntry[]): Draft[] {
  if (entries.length === 0) return drafts;
  const texts = drafts.map(({ handoff, notes }) => searchKey(stringsIn([handoff, notes]).join("\n")));
  const stating = entries.map(({ value }) => {
    const stated = value.split(ARROW).at(-1) ?? "";
    // The first number of a date or a time is in many a text.
    const figure = /\d:\d|\d \p{L}+ \d/u.test(stated) ? undefined : FIGURE.exec(stated)?.[0];
    return texts.findIndex((text) => text.includes(searchKey(figure ?? stated)));
  });
  // A step on the way to a figure is stated nowhere, and goes with the entry after it.
  const owners = stating.map((_, from) => stating.slice(from).find((index) => index >= 0) ?? drafts.length - 1);
  return drafts.map((draft, index) => {
    const own = entries.filter(({ kind }, at) => kind === "left_out" || owners[at] === index);
    return own.length > 0 ? { ...draft, account: accountOf(own) } : draft;
  });
}

function cutKey(reply: string): CutAccount {
  const key = [...reply.matchAll(JSON_KEY)].at(-1);
  const start = key ? key.index + key[0].length : reply.length;
  const list = parseTree(reply.slice(start));
  const items: Partial<AccountEntry>[] = list ? getNodeValue(list) : [];
  const read = (item: Partial<AccountEntry>): AccountEntry[] => entryOf([item?.kind, item?.value, item?.basis]);
  const entries = items.flatMap(read);
  // A role may have a field of this name, which holds a list of something else.
  if (!key || !list || (items.length > 0 && entries.length === 0)) return uncut(reply);
  const rest = reply.slice(start + list.length);
  const unread = items.filter((item) => read(item).length === 0).map((item) => JSON.stringify(item));
  return { text: reply.slice(0, key.index) + (key[1] ? rest : rest.replace(/^\s*,/, "")), entries, unread };
}

function cutLines(reply: string): CutAccount {
  if (!MARK.test(reply)) return uncut(reply);
  const kept: string[] = [];
  const marked: string[] = [];
  let isInOwnFence = false;
  for (const line of reply.split(/\r\n?|\n/)) {
    if (MARKED_LINE.test(line)) {
      isInOwnFence = dropLeadIn(kept) || isInOwnFence;
      // A chat's page draws these lines as one paragraph, and a copy of it has them run together.
      marked.push(...line.split(MARK).slice(1));
    } else if (isInOwnFence && FENCE.test(line)) isInOwnFence = false;
    else kept.push(line);
  }
  const read = (line: string): AccountEntry[] => entryOf(line.replace(/\*\*|`|\\(?=[_*|])/g, "").split("|"));
  const unread = marked.filter((line) => read(line).length === 0).map((line) => `${ACCOUNT_MARK}${line}`.trim());
  return { text: kept.join("\n"), entries: marked.flatMap(read), unread };
}

function uncut(reply: string): CutAccount {
  return { text: reply, entries: [], unread: [] };
}

/** Drops the heading, rule or fence that a chat put above the account. True if that opened a fence. */
function dropLeadIn(lines: string[]): boolean {
  const opensFence = FENCE.test(lines.at(-1) ?? "") && lines.filter((line) => FENCE.test(line)).length % 2 === 1;
  if (opensFence) lines.pop();
  while (lines.length > 0 && (!lines.at(-1)?.trim() || OWN_HEADING.test(lines.at(-1) ?? ""))) lines.pop();
  return opensFence;
}

function entryOf(cells: unknown[]): AccountEntry[] {
  const [word = "", value, ...basis] = cells.map((cell) => String(cell ?? "").trim());
  const kind = ACCOUNT_KINDS.find(
    (known) =>
      known ===
      word
        .toLowerCase()
        .match(/[a-z]+/g)
        ?.join("_"),
  );
  return kind && value ? [{ kind, value, basis: basis.join(" | ") }] : [];
}

function accountOf(entries: AccountEntry[]): Account {
  const ofKind = (kind: AccountEntry["kind"]): AccountEntry[] => entries.filter((entry) => entry.kind === kind);
  return {
    leftOut: ofKind("left_out").map(({ value, basis }) => ({ row: value, why: basis })),
    changed: ofKind("changed").flatMap(({ value, basis }) => {
      const [from, to] = value.split(ARROW);
      return from && to ? [{ from, to, why: basis }] : [];
    }),
    derived: ofKind("derived").map(({ value, basis }) => ({ value, working: basis })),
    taken: ofKind("taken").map(({ value, basis }) => ({ value, quote: basis.replace(/^["«“](.*)["»”]$/s, "$1") })),
  };
}

/** Whole words, with the thousands of a figure joined, so that `1,190` finds `1190`. */
function searchKey(text: string): string {
  return ` ${nameKey(text.replace(/(?<=\d)[ ,\u00a0\u202f](?=\d{3}(?!\d))/g, ""))} `;
}

function stringsIn(value: unknown): string[] {
  if (value === undefined || value === null) return [];
  return typeof value === "object" ? Object.values(value).flatMap(stringsIn) : [String(value)];
}
