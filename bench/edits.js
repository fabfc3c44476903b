import { parse } from '@babel/parser';

// Lists mistakes that could be made in zod's source. Each is a file with its text before and after.

const SOURCES = ['types', 'ZodError', 'errors', 'locales/en', 'helpers/parseUtil', 'helpers/util', 'helpers/errorUtil'];
const INDEX_FILES = ['index', 'external'];
const SLIPS = [
  [/ === /g, ' !== '],
  [/ !== /g, ' === '],
  [/ && /g, ' || '],
  [/ [<>] /g, ' == '],
  [/\btrue\b/g, 'false'],
  [/\bfalse\b/g, 'true'],
  [/if \(!/g, 'if ('],
];
/** Some of these hide a global that the code uses, and one cannot be evaluated. */
const ADDED_DECLARATIONS = [
  'const unused = new Set([1, 2]);',
  'export function helper() {}',
  'function isNaN() { return true; }',
  'const Map = 1;',
  'class Date {}',
  'export const broken = { value: missing };',
];
const ADDED_MEMBERS = ['helper() {}', 'toJSON() { return 1; }', 'then() {}', 'parse() {}', 'static count = 0;'];

/** Gives an order that looks random and is the same on every machine. */
function shuffled(items) {
  let seed = 21;
  return items
    .map((item) => {
      seed = (seed * 48_271) % 2_147_483_647;
      return [seed, item];
    })
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);
}

function parsed(project, name) {
  const file = `src/${name}.ts`;
  const text = project.read(file);
  const replace = (start, end, other) => ({ file, text, edited: text.slice(0, start) + other + text.slice(end) });
  return { text, replace, ...parse(text, { sourceType: 'module', plugins: ['typescript'] }) };
}

export function slipsInFunctions(project) {
  const slipsIn = ({ text, comments, replace }) =>
    SLIPS.flatMap(([pattern, wrong]) =>
      [...text.matchAll(pattern)]
        .filter(({ index }) => !comments.some(({ start, end }) => start <= index && index < end))
        .map(({ index, 0: right }) => replace(index, index + right.length, wrong)),
    );
  return shuffled(SOURCES.flatMap((name) => slipsIn(parsed(project, name))));
}

/** Returns the edits outside the functions of one module, by their kind. */
function editsByKind({ text, program, replace }) {
  const textOf = ({ start, end }) => text.slice(start, end);
  const inner = (node) => node.declaration ?? node;
  const nameOf = (node) => node.id ?? node.key ?? node.declarations?.[0].id ?? node.exported ?? node.local ?? node;
  const values = program.body.filter((node) => /^(Variable|Function|Class)Declaration$/.test(inner(node).type));
  const classes = values.map(inner).filter(({ type }) => type === 'ClassDeclaration');
  const members = classes.map(({ body }) => body.body.filter(({ type }) => /^Class(Method|Property)$/.test(type)));
  const functions = [...values.map(inner), ...members.flat()]
    .map((node) => node.declarations?.[0].init ?? node.value ?? node)
    .filter(({ params }) => params?.length);
  const links = program.body.filter(({ source }) => source);
  const names = (type) => program.body.flatMap((node) => (node.type === type && node.specifiers) || []);

  const remove = ({ start, end }) => replace(start, end + Number(text[end] === ','), '');
  const rename = ({ end }) => replace(end, end, '2');
  const swaps = (list) =>
    list.slice(1).map((next, at) => {
      const node = list[at];
      return replace(node.start, next.end, textOf(next) + text.slice(node.end, next.start) + textOf(node));
    });
  const append = (code) => replace(text.length, text.length, `\n${code}\n`);
  return {
    'declaration added': ADDED_DECLARATIONS.map(append),
    'declaration removed': values.map(remove),
    'declaration renamed': values.map((node) => rename({ end: nameOf(inner(node)).start + 1 })),
    'declarations reordered': swaps(values),
    'member added': classes.flatMap(({ end }) => ADDED_MEMBERS.map((code) => replace(end - 1, end - 1, `${code}\n`))),
    'member removed': members.flat().map(remove),
    'member renamed': members.flat().map((node) => rename(nameOf(node))),
    'members reordered': members.flatMap(swaps),
    'parameter added': functions.map(({ params: [{ start }] }) => replace(start, start, 'extra: any, ')),
    'parameter removed': functions.map(({ params }) => remove(params.at(-1))),
    'parameter renamed': functions.map(({ params: [{ start }] }) => replace(start, start, 'other')),
    'parameters reordered': functions.flatMap(({ params }) => swaps(params)),
    'import added': links.map(({ source }) => replace(0, 0, `import ${textOf(source)};\n`)),
    'import removed': names('ImportDeclaration').map(remove),
    'import renamed': names('ImportDeclaration').map(rename),
    'imports reordered': swaps(links),
    'export added': links.map(({ source }) => append(`export * from ${textOf(source)};`)),
    'export removed': [
      ...values.flatMap((node) => (node.declaration ? replace(node.start, node.declaration.start, '') : [])),
      ...links.filter(({ type }) => type === 'ExportAllDeclaration').map(remove),
    ],
    'export renamed': names('ExportNamedDeclaration').map(rename),
  };
}

/** The kinds take turns, so that a short run has them all. */
export function editsOutsideFunctions(project) {
  const modules = [...SOURCES, ...INDEX_FILES].map((name) => editsByKind(parsed(project, name)));
  return Object.keys(modules[0])
    .flatMap((kind) => shuffled(modules.flatMap((edits) => edits[kind])).map((edit, turn) => ({ ...edit, kind, turn })))
    .sort((a, b) => a.turn - b.turn);
}
