import type { Finding } from "#compiler";
import type { ServiceOptions } from "#runtime";

export interface NewFlags extends ServiceOptions {
  example?: string;
  task?: string;
}

export interface NewChain {
  fileStem: string;
  text: string;
  findings?: Finding[];
}
