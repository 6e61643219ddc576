// The arrows that leave the rail: loops, handoffs, and results that skip a stage.
import type { DiagramRole } from "#compiler";

export interface Arc {
  from: number;
  to: number;
  kind: "loop" | "handoff" | "result";
  /** Counted from the rail outwards. All the arcs to one role share a lane. */
  lane: number;
}

type Link = Omit<Arc, "lane">;

export function arcsOf(roles: DiagramRole[]): Arc[] {
  const links = roles.flatMap((role, index) => linksOf(roles, role, index));
  const bundles = [...new Set(links.map(({ to }) => to))].map((to) => {
    const own = links.filter((link) => link.to === to);
    const ends = [to, ...own.map(({ from }) => from)];
    return { own, top: Math.min(...ends), bottom: Math.max(...ends) };
  });
  // The short ones go inside, where they cross the fewest others.
  bundles.sort((a, b) => a.bottom - a.top - (b.bottom - b.top));
  const lanes: (typeof bundles)[] = [];
  return bundles.flatMap((bundle) => {
    const isFree = (taken: typeof bundles): boolean =>
      taken.every(({ top, bottom }) => bottom < bundle.top || top > bundle.bottom);
    const free = lanes.findIndex(isFree);
    const lane = free < 0 ? lanes.length : free;
    lanes[lane] = [...(lanes[lane] ?? []), bundle];
    return bundle.own.map((link) => ({ ...link, lane }));
  });
}

/** Whether the next stage comes after these roles, and gets nothing from them. */
export function isPassedOver(roles: DiagramRole[], indexes: number[]): boolean {
  const stage = roles[indexes[0] ?? 0]?.stage;
  const next = roles.filter((role) => stage !== undefined && role.stage === stage + 1);
  return next.length > 0 && next.every(({ receives }) => receives?.roles.every((from) => !indexes.includes(from)));
}

function linksOf(roles: DiagramRole[], { stage = 0, loopsTo, exits, receives }: DiagramRole, index: number): Link[] {
  const targets = new Set(exits.flatMap(({ to }) => (to === undefined || to === index ? [] : to)));
  const skipping = (receives?.roles ?? []).filter((from) => roles[from]?.stage !== stage - 1);
  return [
    ...(loopsTo === undefined ? [] : [{ from: index, to: loopsTo, kind: "loop" } as const]),
    ...[...targets].map((to): Link => ({ from: index, to, kind: "handoff" })),
    ...skipping.map((from): Link => ({ from, to: index, kind: "result" })),
  ];
}
