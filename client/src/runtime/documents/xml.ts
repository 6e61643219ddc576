// Office's XML as small trees. Names lose their prefixes, which each program chooses for itself.
import { Parser } from "htmlparser2";

export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
  text: string;
}

/** No real file nests this deep, and the parser slows with depth. */
const DEEPEST = 200;

export function parseXml(xml: string): XmlElement | undefined {
  let root: XmlElement | undefined;
  treeParser(
    () => true,
    (element) => {
      root ??= element;
    },
  ).end(xml);
  return root;
}

/** Gives each element with one of these names as it closes, so that a large part is never held whole. */
export async function* streamElements(chunks: AsyncIterable<string>, ...names: string[]): AsyncGenerator<XmlElement> {
  const closed: XmlElement[] = [];
  const parser = treeParser(
    (name) => names.includes(name),
    (element) => closed.push(element),
  );
  for await (const chunk of chunks) {
    parser.write(chunk);
    yield* closed.splice(0);
  }
}

function treeParser(isRoot: (name: string) => boolean, onTree: (element: XmlElement) => void): Parser {
  const open: XmlElement[] = [];
  let depth = 0;
  return new Parser(
    {
      onopentag(tag, given) {
        if (++depth > DEEPEST) throw new Error("Nested too deep");
        const name = localName(tag);
        if (open.length === 0 && !isRoot(name)) return;
        const element: XmlElement = { name, attributes: {}, children: [], text: "" };
        for (const key in given) element.attributes[localName(key)] = given[key];
        open.at(-1)?.children.push(element);
        open.push(element);
      },
      ontext(text) {
        const element = open.at(-1);
        if (element) element.text += text;
      },
      onclosetag() {
        depth--;
        const element = open.pop();
        if (element && open.length === 0) onTree(element);
      },
    },
    { xmlMode: true },
  );
}

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

export function childrenOf(parent: XmlElement | undefined, name: string): XmlElement[] {
  return parent?.children.filter((child) => child.name === name) ?? [];
}

/** The first element at the end of this path of names. */
export function childAt(parent: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((element, name) => element?.children.find((child) => child.name === name), parent);
}

/** Word keeps most settings in an attribute `val`. */
export function valueAt(parent: XmlElement | undefined, ...path: string[]): string | undefined {
  return childAt(parent, ...path)?.attributes.val;
}
