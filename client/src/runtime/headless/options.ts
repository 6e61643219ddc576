/** The model service and the consents of one command or call. A run file can supply none of these. */
export interface ServiceOptions {
  provider?: "anthropic" | "openai" | "paste";
  model?: string;
  /** By default the provider's `…_BASE_URL` in the environment, else its public service. */
  baseUrl?: string;
  /** By default the provider's `…_API_KEY` in the environment. */
  apiKey?: string;
  /** A dotenv file that gives those variables, ahead of the environment. No other variable is read from it. */
  keysFile?: string;
  /** The seconds that a request may go without a byte of its reply. By default 240. */
  timeout?: number;
  allowServer?: string[];
  allowAgent?: string[];
  allowTool?: string[];
  waiveUntrusted?: string[];
}
