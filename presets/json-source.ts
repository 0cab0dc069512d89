import { parseTree, printParseErrorCode, visit, type Node } from "jsonc-parser";
import { readComments, type Comments } from "./comments";
import { InputError } from "../common/input-error";
import { MAX_NESTING } from "../common/limits";
import { liftLongLists, type LongList } from "./long-lists";

const OPTIONS = { allowTrailingComma: true };

const SYNTAX_ADVICE: Record<string, string> = {
  InvalidSymbol:
    'cannot be read: write a number in plain digits, and keys and text in straight "double quotes"',
  InvalidNumberFormat: "is not a number",
  PropertyNameExpected: 'stands where a key in "double quotes" should be',
  ValueExpected: "stands where a value should be",
  ColonExpected: "needs a colon before it",
  CommaExpected: "needs a comma before it",
  CloseBraceExpected: "stands where } should be",
  CloseBracketExpected: "stands where ] should be",
  EndOfFileExpected: "comes after the preset's closing }",
  UnexpectedEndOfComment: "opens a comment that never ends",
  UnexpectedEndOfString: "has no closing quote",
  UnexpectedEndOfNumber: "is not a whole number or a decimal",
  InvalidUnicode: "has a \\u without four hex digits",
  InvalidEscapeCharacter: "has a lone backslash: write \\\\",
  InvalidCharacter: "holds a tab or another control character: write \\t",
};

export function shorten(text: string): string {
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}

/** JSON with comments and trailing commas, which remembers where each value stands. */
export class JsonSource {
  readonly root: Node;

  private isPlain = true;
  private readonly text: string;
  private readonly longLists: Map<number, LongList>;

  constructor(
    text: string,
    private readonly fileName: string,
  ) {
    ({ rest: this.text, lists: this.longLists } = liftLongLists(text));
    this.checkSyntax();
    const root = parseTree(this.text, [], OPTIONS);
    if (!root) throw new InputError(`${fileName} is empty`);
    this.root = root;
  }

  value(node = this.root): unknown {
    const { type, children = [], offset } = node;
    if (type === "array")
      return this.longList(offset)?.values ?? children.map((child) => this.value(child));
    if (type !== "object") return node.value;
    // With no prototype, so that a key called __proto__ is just another unknown one.
    const object = Object.create(null);
    for (const { children: [key, item] = [] } of children) object[key.value] = this.value(item);
    return object;
  }

  comments(): Comments | undefined {
    if (this.isPlain) return undefined;
    // A column that was commented out has been lifted like any other.
    return readComments(this.text, (offset, length) =>
      this.slice(offset, length).replace(
        /\[[\r\n]*\]/g,
        (hollow, at: number) => this.longList(offset + at)?.source ?? hollow,
      ),
    );
  }

  longList(offset: number): LongList | undefined {
    return this.longLists.get(offset);
  }

  /** "file:line:column" */
  place(offset: number): string {
    const lines = this.text.slice(0, offset).split(/\r\n|\r|\n/);
    return `${this.fileName}:${lines.length}:${lines[lines.length - 1].length + 1}`;
  }

  excerpt(node: Node): string {
    const long = this.longList(node.offset)?.source.slice(0, 200);
    return shorten(
      (long ?? this.slice(node.offset, Math.min(node.length, 200))).replace(/\s+/g, " "),
    );
  }

  /** `node` as strict JSON on one line, with every number and string spelled as in the file. */
  verbatim(node: Node): string {
    const long = this.longList(node.offset);
    if (long) return long.source.replace(/\s/g, "");
    const parts = (node.children ?? []).map((child) => this.verbatim(child));
    if (node.type === "object") return `{${parts.join(",")}}`;
    if (node.type === "array") return `[${parts.join(",")}]`;
    return node.type === "property" ? parts.join(":") : this.slice(node.offset, node.length);
  }

  private slice(offset: number, length: number): string {
    return this.text.slice(offset, offset + length);
  }

  /** Stops at the first fault, and before the parser's recursion can overflow the stack. */
  private checkSyntax(): void {
    if (this.text.trim() === "") return;
    const open: (Set<string> | null)[] = [];
    const fail = (offset: number, problem: string): never => {
      throw new InputError(`${this.place(offset)} ${problem}`);
    };
    const enter = (offset: number, keys: Set<string> | null): void => {
      if (open.push(keys) > MAX_NESTING) fail(offset, `nests deeper than ${MAX_NESTING} levels`);
    };
    visit(
      this.text,
      {
        onObjectBegin: (offset) => enter(offset, new Set()),
        onArrayBegin: (offset) => enter(offset, null),
        onObjectEnd: () => void open.pop(),
        onArrayEnd: () => void open.pop(),
        onObjectProperty: (key, offset) => {
          const keys = open[open.length - 1];
          if (keys?.has(key)) fail(offset, `"${shorten(key)}" is given twice: remove one`);
          keys?.add(key);
        },
        onComment: () => void (this.isPlain = false),
        onError: (code, offset, length) => {
          if (length === 0) fail(offset, "the file ends too early: it may have been cut off");
          const found = this.slice(offset, Math.min(length, 200));
          if (/[^\P{Cc}\s]/u.test(found)) fail(offset, "is not text, so this is not a preset");
          fail(offset, `${shorten(found)} ${SYNTAX_ADVICE[printParseErrorCode(code)]}`);
        },
      },
      OPTIONS,
    );
  }
}
