import * as vscode from "vscode";
import type { Chains } from "../chains/chains.ts";
import type { OpenChain } from "../chains/open-chain.ts";
import { POLL_MS, type RunStore } from "../runs/store.ts";
import { throttled } from "../throttle.ts";
import { OpenTable } from "./open-table.ts";
import { moveOn } from "./review.ts";

const REDRAW_MS = 100;
const SYNC_MS = 200;

/** The table of each open chain, kept in step with its prompt, its file and its runs. */
export class Tables implements vscode.Disposable {
  readonly #chains: Chains;
  readonly #tables = new WeakMap<OpenChain, OpenTable>();
  readonly #changed = new vscode.EventEmitter<void>();
  /** Apart from the chains' own event, at which every code lens is drawn again. */
  readonly onDidChange = this.#changed.event;
  readonly #redraw = throttled(REDRAW_MS, () => this.#changed.fire());
  readonly #subscriptions: vscode.Disposable;

  constructor(chains: Chains, store: RunStore) {
    this.#chains = chains;
    // The table may be saved in another program, and may lie where the editor watches nothing.
    const polling = setInterval(() => this.#sync(), POLL_MS);
    this.#subscriptions = vscode.Disposable.from(
      this.#changed,
      chains.onDidChange(throttled(SYNC_MS, () => this.#sync())),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration("rolechain")) for (const table of this.#all) table.stopIfServiceChanged();
      }),
      store.onDidChangeFiles(() => {
        for (const table of this.#all) table.refreshSoon();
      }),
      { dispose: () => clearInterval(polling) },
    );
  }

  get #all(): OpenTable[] {
    return this.#chains.all.flatMap((chain) => this.#tables.get(chain) ?? []);
  }

  of(chain: OpenChain): OpenTable {
    const known = this.#tables.get(chain);
    if (known) return known;
    const table = new OpenTable(chain, this.#redraw);
    table.onDecided = (index, step, handle) => moveOn(table, index, step, handle);
    this.#tables.set(chain, table);
    chain.table = table;
    return table;
  }

  async stop(): Promise<void> {
    await Promise.all(this.#all.map((table) => table.stop()));
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }

  /** A remembered table is read only once it is looked at, or a run on show may be one of its rows. */
  #sync(): void {
    const chain = this.#chains.current;
    const table = chain && this.#tables.get(chain);
    // A pause and the time that is left run down with no row changing.
    if (table?.isAtWork) this.#redraw();
    else if (chain?.page === "table" || chain?.page === "run") table?.sync().catch(chain.report);
  }
}
