import type { Finding } from "#compiler";
import type { ServiceFlags } from "#runtime";

export interface NewFlags extends ServiceFlags {
  example?: string;
  task?: string;
}

export interface NewChain {
  fileStem: string;
  text: string;
  findings?: Finding[];
}
