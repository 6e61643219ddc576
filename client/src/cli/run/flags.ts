import type { ServiceOptions } from "#runtime";
import type { ServerFlags } from "../../temporal/index.ts";

interface PlayFlags extends ServiceOptions, ServerFlags {
  format: "text" | "json";
  input?: string[];
  mode?: "chain" | "single";
}

export interface RunFlags extends PlayFlags {
  dryRun?: boolean;
  each?: string;
  out?: string;
  column?: string[];
  sheet?: string;
  concurrency?: string;
  budget?: string;
  fresh?: boolean;
}

export interface ResumeFlags extends PlayFlags {
  dir?: string;
  gate?: string;
  approve?: boolean;
  always?: boolean;
  reject?: boolean;
  end?: boolean;
  restore?: boolean;
  retry?: boolean;
  answer?: string;
  edit?: string;
  from?: string;
  note?: string;
}

export interface RunsFlags {
  format: "text" | "json";
  dir?: string;
  delete?: boolean;
  limit?: string;
  all?: boolean;
}
