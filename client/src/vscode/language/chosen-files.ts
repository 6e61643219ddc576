import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import { LANGUAGE } from "./selector.ts";

const STORED = "roleFiles";
const PLAIN = "plaintext";

/** The language that each file had before, by its URI. */
type Choices = Record<string, string>;

function isChoosable({ scheme, path }: vscode.Uri): boolean {
  return scheme === "file" && !/\.roles\.md$/i.test(path);
}

/**
 * Remembers the files that the person has read as role files, by our command or by the editor's own choice of language.
 * The editor forgets a language when the file closes. Nothing is written into the project.
 */
export class ChosenFiles implements vscode.Disposable {
  readonly #state: vscode.Memento;
  readonly #languages = new WeakMap<vscode.TextDocument, string>();
  readonly #changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.#changed.event;
  readonly #subscriptions: vscode.Disposable;
  #choices: Choices;

  constructor(state: vscode.Memento) {
    this.#state = state;
    this.#choices = this.#stored();
    this.#subscriptions = vscode.Disposable.from(
      this.#changed,
      vscode.workspace.onDidOpenTextDocument((document) => this.#opened(document)),
      vscode.workspace.onDidSaveTextDocument((document) => this.#saved(document)),
      vscode.workspace.onDidRenameFiles(({ files }) => this.#moved(files)),
      vscode.workspace.onDidDeleteFiles(({ files }) => this.#moved(files.map((oldUri) => ({ oldUri })))),
      // Another window may have chosen meanwhile.
      vscode.window.onDidChangeWindowState(({ focused }) => focused && this.#adopt(this.#stored())),
      vscode.commands.registerCommand("rolechain.stopUsingAsPrompt", (uri?: unknown) => this.#undo(uri)),
      vscode.languages.registerCodeLensProvider(
        { language: LANGUAGE },
        { onDidChangeCodeLenses: this.onDidChange, provideCodeLenses: ({ uri }) => this.#lenses(uri) },
      ),
    );
    for (const document of vscode.workspace.textDocuments) this.#opened(document);
  }

  get uris(): string[] {
    return Object.keys(this.#choices);
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }

  #stored(): Choices {
    return this.#state.get<Choices>(STORED, {});
  }

  /** The editor reports a change of language as the same document opening again. */
  #opened(document: vscode.TextDocument): void {
    const { uri, languageId } = document;
    const before = this.#languages.get(document);
    this.#languages.set(document, languageId);
    if (!isChoosable(uri)) return;
    const isChosen = `${uri}` in this.#choices;
    if (before === undefined) {
      if (isChosen) void setLanguage(document, LANGUAGE);
    } else if (languageId === LANGUAGE && !isChosen) this.#store({ ...this.#stored(), [`${uri}`]: before });
    else if (before === LANGUAGE && languageId !== LANGUAGE && isChosen) this.#moved([{ oldUri: uri }]);
  }

  /** An untitled prompt stays one under whatever name it is saved. It is still open at that moment. */
  #saved(document: vscode.TextDocument): void {
    const { uri, languageId } = document;
    if (!isChoosable(uri) || `${uri}` in this.#choices) return;
    const isItsSource = (other: vscode.TextDocument): boolean =>
      other.isUntitled && other.languageId === LANGUAGE && other.getText() === document.getText();
    if (document.getText() !== "" && vscode.workspace.textDocuments.some(isItsSource))
      this.#store({ ...this.#stored(), [`${uri}`]: languageId === LANGUAGE ? PLAIN : languageId });
  }

  /** Each may be a folder. With no new place, the choice is dropped. */
  #moved(moves: readonly { oldUri: vscode.Uri; newUri?: vscode.Uri }[]): void {
    const entries = Object.entries(this.#stored()).flatMap(([uri, language]) => {
      const move = moves.find(({ oldUri }) => `${uri}/`.startsWith(`${oldUri}/`));
      if (!move) return [[uri, language]];
      const moved = move.newUri && `${move.newUri}${uri.slice(`${move.oldUri}`.length)}`;
      return moved && isChoosable(vscode.Uri.parse(moved)) ? [[moved, language]] : [];
    });
    this.#store(Object.fromEntries(entries));
  }

  async #undo(uri: unknown): Promise<void> {
    const document =
      uri instanceof vscode.Uri
        ? await vscode.workspace.openTextDocument(uri)
        : vscode.window.activeTextEditor?.document;
    if (!document) return;
    const guess = document.uri.path.endsWith(".md") ? "markdown" : PLAIN;
    await setLanguage(document, this.#choices[`${document.uri}`] ?? guess);
  }

  #store(choices: Choices): void {
    void this.#state.update(STORED, choices);
    this.#adopt(choices);
  }

  #adopt(choices: Choices): void {
    const before = this.#choices;
    if (JSON.stringify(choices) === JSON.stringify(before)) return;
    this.#choices = choices;
    for (const document of vscode.workspace.textDocuments) {
      const former = before[`${document.uri}`];
      if (`${document.uri}` in choices) void setLanguage(document, LANGUAGE);
      else if (former && document.languageId === LANGUAGE) void setLanguage(document, former);
    }
    this.#changed.fire();
  }

  #lenses(uri: vscode.Uri): vscode.CodeLens[] {
    if (!(`${uri}` in this.#choices)) return [];
    const title = t("Stop checking as a role prompt");
    const command = { title, command: "rolechain.stopUsingAsPrompt", arguments: [uri] };
    // Past the first column, so that it follows "Run chain".
    return [new vscode.CodeLens(new vscode.Range(0, 1, 0, 1), command)];
  }
}

/** The file may have closed meanwhile, and its former language may have gone with an extension. */
async function setLanguage(document: vscode.TextDocument, wanted: string): Promise<void> {
  if (document.languageId === wanted) return;
  const language = (await vscode.languages.getLanguages()).includes(wanted) ? wanted : PLAIN;
  if (!document.isClosed) await vscode.languages.setTextDocumentLanguage(document, language);
}
