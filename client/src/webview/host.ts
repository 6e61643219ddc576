import { useState } from "preact/hooks";
import type { ToExtension } from "../panel/messages.ts";

type Drafts = Record<string, unknown>;

declare function acquireVsCodeApi(): {
  postMessage(message: ToExtension): void;
  getState(): Drafts | undefined;
  setState(drafts: Drafts): void;
};

const api = acquireVsCodeApi();

export function send(message: ToExtension): void {
  api.postMessage(message);
}

/** Like `useState`, for what a person types: it outlives a reload of the panel. Setting `undefined` forgets it. */
export function useDraft<Value>(key: string): [Value | undefined, (value: Value | undefined) => void] {
  const [, redraw] = useState({});
  const set = (value: Value | undefined): void => {
    api.setState({ ...api.getState(), [key]: value });
    redraw({});
  };
  return [api.getState()?.[key] as Value | undefined, set];
}

/** Drafts are keyed by their run's id, and go when the run does. */
export function forgetDrafts(run: string): void {
  api.setState(Object.fromEntries(Object.entries(api.getState() ?? {}).filter(([key]) => !key.startsWith(run))));
}
