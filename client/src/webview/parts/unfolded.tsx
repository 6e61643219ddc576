import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** What a click has just unfolded. It comes into view, so that the click never seems to have done nothing. */
export function Unfolded({ children }: { children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={box} class="unfolded">
      {children}
    </div>
  );
}
