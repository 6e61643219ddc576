import { contains, type Range } from "../language/span.ts";
import type { Analysis } from "../lint/analyse.ts";
import { typeLabelOf } from "../model/hints.ts";
import type { Named } from "../model/settings.ts";
import { fieldsOf } from "./symbols.ts";

export interface OutlineItem {
  name: string;
  kind: "role" | "field" | "input";
  detail?: string;
  range: Range;
  nameRange: Range;
  children: OutlineItem[];
}

/** The roles, each with its fields and the inputs that it brings in. Another tool's file keeps the editor's own outline. */
export function outlineOf({ reading: { chain } }: Analysis): OutlineItem[] {
  if (!chain.isNative) return [];
  const roles = chain.roles.map(
    (role): OutlineItem => ({
      ...leaf(role.name, "role"),
      range: role.span,
      nameRange: contains(role.span, role.name.span) ? role.name.span : role.span,
      children: fieldsOf(role).map((field) => leaf(field.name, "field", typeLabelOf(field))),
    }),
  );
  const items = [...roles];
  for (const { name, settings } of chain.inputs) {
    const siblings = roles.find(({ range }) => contains(range, name.span))?.children ?? items;
    siblings.push(leaf(name, "input", settings?.type));
  }
  return inFileOrder(items);
}

function leaf({ text, span }: Named, kind: OutlineItem["kind"], detail?: string): OutlineItem {
  // An editor rejects the whole outline for one empty name, as a half-typed header has.
  return { name: text.trim() || "…", kind, detail, range: span, nameRange: span, children: [] };
}

function inFileOrder(items: OutlineItem[]): OutlineItem[] {
  const sorted = items.toSorted((a, b) => a.range.start - b.range.start);
  return sorted.map((item) => ({ ...item, children: inFileOrder(item.children) }));
}
