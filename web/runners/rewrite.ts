// Turns a JavaScript solution into the body of a function that counts its loops and its large arrays,
// and has no import or export. It goes by the syntax tree, and no line moves.
import { type AnyNode, type Node, parse, type Program } from "acorn";
import { full } from "acorn-walk";

const ARRAY_CONSTRUCTOR = /^((Big)?(Int|Uint|Float)\d+(Clamped)?)?Array$/;

export interface Rewritten {
  body: string;
  isStrict: boolean;
  /** So it may await outside any function. */
  isModule: boolean;
}

/** What acorn throws. */
export interface ParseError extends SyntaxError {
  pos: number;
  loc: { line: number };
}

/** Of the text from start to end. */
interface Replacement {
  start: number;
  end: number;
  text: string;
  /** It ends what an earlier one began. */
  isCloser?: boolean;
}

const PARSING = { ecmaVersion: "latest", locations: true } as const;
const AS_SCRIPT = { ...PARSING, sourceType: "script", allowReturnOutsideFunction: true } as const;

/** Node runs a script as the body of a function, whose parameters no `let` may declare again. */
function checkAgainstNodesNames(script: string): void {
  parse(`var require, module, exports, __filename, __dirname; ${script}`, AS_SCRIPT);
}

/** As Node does, it takes the source for a module only if it is no script. */
function parseEither(source: string): Program {
  try {
    return parse(source, AS_SCRIPT);
  } catch (asScript) {
    try {
      return parse(source, { ...PARSING, sourceType: "module" });
    } catch (asModule) {
      const getsFurther = (asModule as ParseError).pos > (asScript as ParseError).pos;
      throw getsFurther ? asModule : asScript;
    }
  }
}

function around({ start, end }: Node, before: string, after: string): Replacement[] {
  return [
    { start, end: start, text: before },
    { start: end, end, text: after, isCloser: true },
  ];
}

function measureArray(callee: AnyNode, args: AnyNode[]): Replacement[] {
  const [length] = args;
  if (callee.type !== "Identifier" || !ARRAY_CONSTRUCTOR.test(callee.name)) return [];
  if (!length || args.length > 1 || length.type === "SpreadElement") return [];
  return around(length, `gridwit_allocate(${callee.name}, (`, "))");
}

function exportByDefault(node: Node, exported: AnyNode): Replacement[] {
  const isDeclaration = exported.type.endsWith("Declaration") && "id" in exported && exported.id;
  if (isDeclaration) return [{ start: node.start, end: exported.start, text: "" }];
  return [
    { start: node.start, end: exported.start, text: "exports.default = (" },
    { start: exported.end, end: node.end, text: ");", isCloser: true },
  ];
}

function replacementsFor(node: AnyNode): Replacement[] {
  const { start, end } = node;
  switch (node.type) {
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
    case "WhileStatement":
    case "DoWhileStatement":
      return around(node.body, `{ gridwit_tick(${node.loc?.start.line}); `, " }");
    case "CallExpression":
    case "NewExpression":
      return measureArray(node.callee, node.arguments);
    case "ImportExpression":
      return [{ start, end: start, text: "gridwit_" }];
    case "MetaProperty":
      return node.meta.name === "import" ? [{ start, end, text: "gridwit_meta" }] : [];
    case "ImportDeclaration":
    case "ExportAllDeclaration":
      return [{ start, end, text: ";" }];
    case "ExportNamedDeclaration":
      return [{ start, end: node.declaration?.start ?? end, text: ";" }];
    case "ExportDefaultDeclaration":
      return exportByDefault(node, node.declaration);
    default:
      return [];
  }
}

/** A module's imports are done before all else, so they go to its first line. */
function requireImports(program: Program): string {
  const imports = program.body.filter((node) => node.type === "ImportDeclaration");
  const statements = imports.flatMap(({ source, specifiers }) =>
    specifiers.map((specifier) => {
      const module = `require(${source.raw})`;
      const { name } = specifier.local;
      if (specifier.type !== "ImportSpecifier") return `const ${name} = ${module};`;
      const { imported } = specifier;
      const key = imported.type === "Identifier" ? imported.name : imported.value;
      return `const ${name} = ${module}${key === "default" ? "" : `[${JSON.stringify(key)}]`};`;
    }),
  );
  return statements.join(" ");
}

/** In the order of the source. At one place, inner nodes close first, and then outer ones open first. */
function replacementsIn(program: Program): Replacement[] {
  const innerFirst: Replacement[] = [];
  full(program, (node) => innerFirst.push(...replacementsFor(node as AnyNode)));
  const closers = innerFirst.filter(({ isCloser }) => isCloser);
  const openers = innerFirst.filter(({ isCloser }) => !isCloser).reverse();
  return [...closers, ...openers].sort((a, b) => a.start - b.start);
}

function applyAll(source: string, replacements: Replacement[]): string {
  let result = "";
  let copied = 0;
  for (const { start, end, text } of replacements) {
    const lineEnds = source.slice(start, end).replace(/[^\n]/g, "");
    result += source.slice(copied, start) + text + lineEnds;
    copied = end;
  }
  return result + source.slice(copied);
}

/** Throws a ParseError. */
export function rewrite(text: string): Rewritten {
  const source = text.replace(/^\uFEFF?(#!.*)?/, "");
  const program = parseEither(source);
  const isModule = program.sourceType === "module";
  if (!isModule) checkAgainstNodesNames(source);
  const saysStrict = program.body.some(
    (node) => node.type === "ExpressionStatement" && node.directive === "use strict",
  );
  const body = requireImports(program) + applyAll(source, replacementsIn(program));
  return { body, isStrict: isModule || saysStrict, isModule };
}
