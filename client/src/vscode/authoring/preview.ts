// A list of proposals over a diff, which shows the file as the highlighted proposal would leave it.
import { basename } from "node:path";
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import type { EditorEdit, EditRequest } from "#compiler";
import { messageOf } from "#runtime";
import { type LanguageServer, rangeOf } from "../language/server.ts";

const SCHEME = "rolechain-preview";

export interface Choice {
  title: string;
  items: vscode.QuickPickItem[];
  takesMany?: boolean;
  /** `chosen` holds at least one index into `items`. */
  editFor(chosen: number[]): EditRequest;
}

let previewsShown = 0;

/** `undefined` if the person takes none. */
export async function chooseWithPreview(
  document: vscode.TextDocument,
  server: LanguageServer,
  { title, items, takesMany = false, editFor }: Choice,
): Promise<EditRequest | undefined> {
  const spelled = async (chosen: number[]): Promise<EditorEdit[]> =>
    chosen.length > 0 ? server.request("rolechain/edit", { uri: document.uri.toString(), edit: editFor(chosen) }) : [];
  // One proposal may be refused, as a name that another role has, and the list then says why.
  const first = await spelled(takesMany ? [...items.keys()] : [0]).catch(() => []);
  // A crew's task is mended in another file than its agent.
  const target = first.find((edit) => isIn(document, edit)) ?? first[0];
  const diff = new Diff(target ? await vscode.workspace.openTextDocument(vscode.Uri.parse(target.uri)) : document);
  const list = vscode.window.createQuickPick();
  const chosenNow = (): number[] =>
    (takesMany ? list.selectedItems : list.activeItems).map((item) => items.indexOf(item)).sort((a, b) => a - b);
  const follow = async (): Promise<void> => {
    try {
      diff.show(await spelled(chosenNow()));
      list.title = title;
    } catch (error) {
      diff.show([]);
      list.title = messageOf(error);
    }
  };

  try {
    await diff.open(first);
    const placeholder = t("Enter applies the change below. Escape cancels.");
    Object.assign(list, { title, placeholder, items, canSelectMany: takesMany, ignoreFocusOut: true });
    if (takesMany) list.selectedItems = items;
    (takesMany ? list.onDidChangeSelection : list.onDidChangeActive)(follow);
    const chosen = await new Promise<number[]>((resolve) => {
      list.onDidAccept(() => resolve(chosenNow()));
      list.onDidHide(() => resolve([]));
      list.show();
    });
    return chosen.length > 0 ? editFor(chosen) : undefined;
  } finally {
    list.dispose();
    await diff.close();
  }
}

/** The server and the editor may spell one address differently, as they do a drive letter. */
function isIn(document: vscode.TextDocument, { uri }: EditorEdit): boolean {
  return vscode.Uri.parse(uri).toString() === document.uri.toString();
}

/** The document beside a read-only copy of it that has some edits made. */
class Diff {
  readonly #uri: vscode.Uri;
  readonly #changed = new vscode.EventEmitter<vscode.Uri>();
  readonly #provider: vscode.Disposable;
  #text = "";

  constructor(private readonly document: vscode.TextDocument) {
    // The editor may still hold the text of the last preview under its address.
    this.#uri = document.uri.with({ scheme: SCHEME, query: String(++previewsShown) });
    this.#provider = vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      onDidChange: this.#changed.event,
      provideTextDocumentContent: () => this.#text,
    });
  }

  async open(edits: EditorEdit[]): Promise<void> {
    this.show(edits);
    const title = t("{0}: preview", basename(this.document.fileName));
    await vscode.commands.executeCommand("vscode.diff", this.document.uri, this.#uri, title, { preview: false });
  }

  show(edits: EditorEdit[]): void {
    const { document } = this;
    this.#text = edits
      .filter((edit) => isIn(document, edit))
      .map(({ range, newText }) => ({ range: rangeOf(range), newText }))
      .sort((a, b) => a.range.start.compareTo(b.range.start))
      .reduceRight(
        (text, { range, newText }) =>
          text.slice(0, document.offsetAt(range.start)) + newText + text.slice(document.offsetAt(range.end)),
        document.getText(),
      );
    this.#changed.fire(this.#uri);
  }

  async close(): Promise<void> {
    const isOurs = ({ input }: vscode.Tab): boolean =>
      input instanceof vscode.TabInputTextDiff && input.modified.toString() === this.#uri.toString();
    await vscode.window.tabGroups.close(vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.filter(isOurs)));
    this.#provider.dispose();
    this.#changed.dispose();
  }
}
