/** The model service and the consents of one command or call. A run file can supply none of these. */
export interface ServiceOptions {
  provider?: "anthropic" | "openai" | "paste";
  model?: string;
  baseUrl?: string;
  allowServer?: string[];
  allowAgent?: string[];
  allowTool?: string[];
  waiveUntrusted?: string[];
}
