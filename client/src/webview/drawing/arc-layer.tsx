import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Arc } from "./arcs.ts";

/** The left edge of a role's node, at half its height. */
interface Point {
  x: number;
  y: number;
}

interface Layout {
  gutter: number;
  nodes: Record<string, Point>;
}

const LANE_WIDTH = 9;
const STUB = 5;
const WIDEST_SHARE = 0.16;
/** An arc arrives this far above a node's middle and leaves this far below it, so that the two are told apart. */
const SPREAD = 4;

/** Draws arcs in a gutter beside the roles. They repeat what each role says in words, so a screen reader skips them. */
export function ArcLayer({ arcs, children }: { arcs: Arc[]; children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [layout, setLayout] = useState<Layout>({ gutter: 0, nodes: {} });
  const [active, setActive] = useState<number>();
  const lanes = Math.max(0, ...arcs.map(({ lane }) => lane + 1));

  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const observer = new ResizeObserver(() => setLayout(measure(element, lanes)));
    // A role that grows moves those below it, even when the whole keeps its height.
    for (const each of [element, ...element.querySelectorAll("[data-role]")]) observer.observe(each);
    const point = ({ type, target }: Event): void => {
      const role = (target as Element).closest<HTMLElement>("[data-role]")?.dataset.role;
      setActive(role === undefined || type.endsWith("out") ? undefined : Number(role));
    };
    const listening = new AbortController();
    for (const type of ["pointerover", "pointerout", "focusin", "focusout"])
      element.addEventListener(type, point, { signal: listening.signal });
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, [arcs, lanes]);

  const isActive = ({ from, to, kind }: Arc): boolean => (kind === "result" ? to : from) === active;
  const ordered = [...arcs.filter((arc) => !isActive(arc)), ...arcs.filter(isActive)];
  return (
    <div ref={box} class="drawing" style={{ paddingLeft: `${layout.gutter}px` }}>
      {children}
      <svg class="arcs" aria-hidden="true">
        {ordered.map((arc) => {
          const [from, to] = [layout.nodes[arc.from], layout.nodes[arc.to]];
          const x = 1 + ((lanes - arc.lane - 1) * (layout.gutter - STUB)) / lanes;
          return (
            from &&
            to && (
              <path
                key={`${arc.kind} ${arc.from} ${arc.to}`}
                d={pathOf(from, to, x)}
                data-kind={arc.kind}
                data-active={isActive(arc) ? "" : undefined}
              />
            )
          );
        })}
      </svg>
    </div>
  );
}

function measure(element: HTMLElement, lanes: number): Layout {
  const { left, top, width } = element.getBoundingClientRect();
  const nodes = [...element.querySelectorAll<HTMLElement>("[data-role]")].map((role) => {
    const node = (role.firstElementChild ?? role).getBoundingClientRect();
    return [role.dataset.role, { x: node.left - left, y: node.top - top + node.height / 2 }];
  });
  const gutter = lanes === 0 ? 0 : Math.round(Math.min(lanes * LANE_WIDTH + STUB, width * WIDEST_SHARE));
  return { gutter, nodes: Object.fromEntries(nodes) };
}

function pathOf(from: Point, to: Point, x: number): string {
  const [start, end] = [from.y + SPREAD, to.y - SPREAD];
  const radius = Math.min(5, Math.abs(end - start) / 2);
  const turn = Math.sign(end - start) * radius;
  return [
    `M${from.x} ${start}H${x + radius}Q${x} ${start} ${x} ${start + turn}`,
    `V${end - turn}Q${x} ${end} ${x + radius} ${end}H${to.x - 1}`,
    "m-4 -3.5l4 3.5l-4 3.5",
  ].join("");
}
