import type { ServiceOptions } from "#runtime";

export interface TestFlags extends ServiceOptions {
  format: "text" | "json" | "junit";
  replay?: boolean;
  repeat?: number;
  against?: string;
  case?: string;
  record: boolean;
  concurrency?: number;
}
