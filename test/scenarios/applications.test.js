import path from 'node:path';
import { expect } from 'vitest';
import { EACH_FAMILY, passes, scenario, sharedRun } from '../support/project.js';
import { REPO } from '../support/runners.js';

const check = expect.soft;
const load = (name) => `require(${JSON.stringify(path.join(REPO, 'examples/app/node_modules', name))})`;
const oneEach = (bodies) => Object.entries(bodies).map(([name, body]) => `test('${name}', async () => { ${body} });`);

async function uncut(p, args = [], env = {}) {
  const run = await p.run(args, { env: { TESTWIRE_BUDGET: '0', ...env } });
  const done = JSON.parse(run.stdout.trimEnd().split('\n').at(-1));
  return { done, errors: Object.fromEntries(done.data.failures.map(({ testName, error }) => [testName, error])) };
}

/** The result has the errors of each run: under Jest in band and then in workers. */
const withFields = sharedRun(async (p) => {
  const thrown = (fields) => `throw Object.assign(new Error('Request failed'), ${fields})`;
  p.write({
    'ok.test.js': passes(),
    'a.test.js': [
      'class HttpError extends Error { get retriable() { return false; } describe() {} }',
      ...oneEach({
        fields: thrown("{ body: { field: 'email', tried: [1, 2] }, statusCode: 422, _state: 1 }"),
        inherited: "throw Object.assign(new HttpError('gone'), { code: 'E_GONE' })",
        huge: thrown("{ body: 'x'.repeat(3e6), rows: Array.from({ length: 5e4 }, (_, id) => ({ id })) }"),
        credentials: thrown(
          "{ headers: { authorization: 'Basic ' + 'YW5uOnB3' }, issues: { password: 'is too short' } }",
        ),
        cause: "throw new TypeError('fetch failed', { cause: Object.assign(new Error('refused'), { port: 5432 }) })",
        replaced:
          "const error = new Error('no such column'); error.name = 'DbError'; error.stack = new Error().stack; throw error",
        changed: "const error = new TypeError('old words'); error.stack; error.message = 'new words'; throw error",
        wrapped:
          "const error = new Error('no row'); error.stack; error.message = 'Loading: ' + error.message; throw error",
        chain:
          "let error = new Error('root'); for (let n = 0; n < 40; n++) error = new Error('step ' + n, { cause: error }); throw error",
      }),
    ],
  });
  const runs = [];
  for (const args of p.pick([p.serial, p.parallel], [[]])) runs.push((await uncut(p, args)).errors);
  return runs;
});

for (const [title, name, fields] of [
  ['an error keeps its public fields', 'fields', { body: '{"field": "email", "tried": [1, 2]}', statusCode: '422' }],
  ["the getters and methods of an error's class are no fields", 'inherited', { code: 'E_GONE' }],
  [
    "credentials in an error's fields are redacted",
    'credentials',
    { headers: '{"authorization": "[redacted]"}', issues: '{"password": "is too short"}' },
  ],
])
  withFields(title, (runs) => {
    for (const errors of runs) expect(errors[name].fields).toEqual(fields);
  });

withFields("an error's huge fields are cut", (runs) => {
  for (const { huge } of runs) expect(Object.values(huge.fields).map(({ length }) => length)).toEqual([1000, 1000]);
});

withFields('a long chain of causes keeps its first ones', (runs) => {
  for (const { chain } of runs) expect(chain.cause.cause.cause.cause.cause.message).toBe('step 34');
});

// A worker of Jest passes on no cause as an object.
withFields('a cause keeps its fields', ([errors]) => {
  expect(errors.cause.cause.fields).toEqual({ port: '5432' });
});

for (const [what, name, error] of [
  ['stack was replaced', 'replaced', { type: 'DbError', message: 'no such column' }],
  ['message was replaced', 'changed', { type: 'TypeError', message: 'new words' }],
  ['message got a prefix', 'wrapped', { type: 'Error', message: 'Loading: no row' }],
])
  withFields(`an error whose ${what} has its current message`, (runs, p) => {
    // A worker of Jest 29 passes on only the stack's own message.
    for (const errors of p.runner.name === 'jest29' ? runs.slice(0, 1) : runs)
      expect(errors[name]).toMatchObject(error);
  });

/** Each has a failing assertion, its expected value and its actual one. */
const ALIKE = {
  carriage: [String.raw`expect('12 kg\r').toBe('12 kg')`, '"12 kg"', String.raw`"12 kg\r"`],
  space: [String.raw`expect('größe\u00a01').toBe('größe 1')`, '"größe 1"', String.raw`"größe\u00a01"`],
  accent: [String.raw`expect('e\u0301').toBe('\u00e9')`, String.raw`"\u00e9"`, String.raw`"e\u0301"`],
  colour: [String.raw`expect('\x1b[31mno\x1b[39m').toBe('no')`, '"no"', String.raw`"\u001b[31mno\u001b[39m"`],
  inside: [String.raw`expect({ a: '\x1b[1mx' }).toEqual({ a: 'x' })`, '{"a": "x"}', String.raw`{"a": "\u001b[1mx"}`],
  tokens: [
    "expect('Bearer ' + 'first-token-1').toBe('Bearer ' + 'other-token-2')",
    '"Bearer [redacted 1]"',
    '"Bearer [redacted 2]"',
  ],
  plain: [String.raw`expect('\x1b[1mone').toBe('two')`, '"two"', '"one"'],
};

/** The result has the errors of a run with colours off, and of one with colours on. */
const alike = sharedRun(async (p) => {
  p.write({
    'a.test.js': oneEach({
      ...Object.fromEntries(Object.entries(ALIKE).map(([name, [body]]) => [name, body])),
      lines: String.raw`expect('a\r\nb \nc').toBe('a\nb\nc')`,
    }),
  });
  const runs = [];
  for (const FORCE_COLOR of ['0', '1']) runs.push((await uncut(p, [], { FORCE_COLOR })).errors);
  return runs;
}, EACH_FAMILY);

for (const [name, [code, expected, actual]] of Object.entries(ALIKE))
  alike(`the values of ${code} are told apart, with colours on and off`, (runs) => {
    for (const errors of runs) expect(errors[name]).toMatchObject({ expected, actual });
  });

alike('a diff shows the white space at the end of a line, with colours on and off', (runs) => {
  for (const { lines } of runs)
    expect(lines.diff.split('\n').filter((line) => line[0] === '+')).toEqual(['+ actual', '+ a\\r', '+ b\\u0020']);
});

const libraries = sharedRun((p) => {
  p.write({
    'a.test.js': [
      `const { JSDOM } = ${load('jsdom')}, { within, waitFor } = ${load('@testing-library/dom')};`,
      `const request = ${load('supertest')}, { z } = ${load('zod')};`,
      'const body = (html) => new JSDOM(html).window.document.body;',
      'const form = body(`<a href="/" class="nav-link">Home</a><h1>Order</h1><label for="m">Email</label><input id="m" value="a@b" aria-invalid="true"><p role="alert">HTTP <b>503</b></p><button disabled>Save draft</button><i>1</i><i>1</i>`);',
      "const large = body('<p role=\"alert\">Offline</p>' + Array.from({ length: 400 }, (_, n) => '<a href=/ class=' + 'x'.repeat(300) + '>Page ' + n + '</a>').join('') + '<button>Check out</button>');",
      'const server = (_, response) => { response.statusCode = 500; response.end(); };',
      'const parse = (value) => z.object({ email: z.string(), age: z.number() }).parse(value);',
      ...oneEach({
        text: "within(form).getByText('Save')",
        waiting: "await within(form).findByText('Saved', {}, { timeout: 20 })",
        several: "within(form).getByText('1')",
        assertion: 'await waitFor(() => expect({ n: 1 }).toEqual({ n: 2 }), { container: form, timeout: 20 })',
        large: "within(large).getByRole('button', { name: 'Checkout', hidden: true })",
        status: "await request(server).get('/').expect(201)",
        email: 'parse({ age: 1 })',
        age: "parse({ email: 'a', age: 'old' })",
      }),
    ],
  });
  return uncut(p);
}, EACH_FAMILY);

libraries("Testing Library's dump of the page becomes a list of what it has", ({ errors }) => {
  expect(errors.text.message.split('\n')).toEqual([
    'Unable to find an element with the text: Save',
    '',
    'The page has:',
    'button "Save draft" disabled',
    'alert "HTTP 503"',
    'heading "Order"',
    'textbox "Email" value="a@b" invalid',
    'text "1" (×2)',
    'link "Home"',
  ]);
});

libraries('a query that waits reads like one that does not', ({ errors }) => {
  expect(errors.waiting).toMatchObject({
    type: errors.text.type,
    message: errors.text.message.replace('Save', 'Saved'),
  });
});

libraries('a query that finds several elements lists them first', ({ errors }) => {
  expect(errors.several.message).toMatch(
    /^Found multiple elements with the text: 1\n\nThe page has:\ntext "1" \(×2\)\n/,
  );
});

libraries('an assertion in waitFor keeps its values, and gets the list', ({ errors }) => {
  expect(errors.assertion).toMatchObject({ expected: '{"n": 2}', actual: '{"n": 1}' });
  expect(errors.assertion.message).toContain('The page has:\nalert "HTTP 503"');
});

libraries('the list of a large page starts with the nearest match, and is cut', ({ errors }) => {
  expect(errors.large.message).toMatch(
    /has:\nbutton "Check out"\nalert "Offline"\n.*…and 362 more\n.*DEBUG_PRINT_LIMIT/s,
  );
});

libraries("supertest's error keeps its message", ({ errors }) => {
  expect(errors.status.message).toBe('expected 201 "Created", got 500 "Internal Server Error"');
});

libraries("zod's errors get no fields", ({ errors }) => {
  expect([errors.email, errors.age].map((error) => Object.keys(error).join())).toEqual(
    Array(2).fill('type,message,stack'),
  );
});

libraries('the dump of the page is only in the record', ({ done }, p) => {
  expect(JSON.stringify(done)).not.toContain('nav-link');
  expect(p.read(done.metadata.record)).toContain('nav-link');
});

scenario(
  'a mismatched snapshot comes with the command that updates it, and a line break in a path costs no source',
  async (p) => {
    p.write({
      'a.test.js': oneEach({ old: 'expect(2).toMatchInlineSnapshot(`1`)' }),
      'two\nlines.test.js': ['', "test('broken', () => { throw new Error('inside'); });"],
    });
    const { data, actionSuggestions } = await p.result();
    const { source, error } = data.failures.find(({ testName }) => testName === 'broken');
    check([source.file, source.line, error.message]).toEqual(['two\nlines.test.js', 2, 'inside']);
    const [{ steps, automation }] = actionSuggestions;
    check(automation.canAutoFix).toBe(false);
    const [, command] = steps.at(-1).split('update the snapshot: ');
    expect((await p.shell(command)).complete().ok).toBe(true);
    expect(p.read('a.test.js')).toContain('toMatchInlineSnapshot(`2`)');
  },
  EACH_FAMILY,
);

scenario(
  "the log of a test that overlaps others is its file's, and `show --logs all` has what was hidden",
  async (p) => {
    p.write({
      'a.test.js': [
        'let go; const gate = new Promise((resolve) => { go = resolve; });',
        "test.concurrent('red', async () => { await gate; console.log('from red'); expect(1).toBe(2); });",
        "test.concurrent('green', async () => { go(); await new Promise((resolve) => setTimeout(resolve, 20)); });",
        "test('alone', () => { console.log('from alone'); throw Object.assign(new Error('no'), { code: 'E_<b>' }); });",
      ],
      'b.test.js': "test('passes', () => { console.log('from a pass'); });",
    });
    const logs = [
      { file: 'a.test.js', text: 'from red' },
      { file: 'a.test.js', test: 'alone', text: 'from alone' },
    ];
    expect((await p.result()).data.logs).toEqual(logs);
    const show = async (...args) => (await p.testwire(['show', '--logs', 'all', ...args])).stdout;
    const { data, warnings } = JSON.parse(await show());
    check(data.logs).toEqual([...logs, { file: 'b.test.js', test: 'passes', text: 'from a pass' }]);
    check(warnings).toEqual([]);
    check(await show('--human')).toMatch(/code: E_<b>.*from a pass/s);
    check(await show('--format', 'html')).toMatch(/code: E_&lt;b&gt;.*from a pass/s);
  },
  { on: /vitest4/ },
);

scenario(
  'what a setup file loads is redacted, and a file that coverage leaves out is named',
  async (p) => {
    p.configure({
      jest: { setupFiles: ['./env.js'], collectCoverage: true, collectCoverageFrom: ['src/*.js'] },
      vitest: { setupFiles: ['./env.js'], coverage: { enabled: true, reportOnFailure: true, include: ['src/*.js'] } },
    });
    p.write({
      '.env': 'PAY_API_KEY=made-up-value-7731\n',
      'env.js': "process.env.PAY_API_KEY = require('node:fs').readFileSync('.env', 'utf8').trim().split('=')[1];",
      'src/draft.js': 'export const draft = (a) => a +;',
      'a.test.js': oneEach({ pays: "throw Object.assign(new Error('refused'), { sent: process.env.PAY_API_KEY })" }),
    });
    const { done, errors } = await uncut(p);
    check(errors.pays.fields).toEqual({ sent: '[redacted]' });
    check(p.read(done.metadata.record)).not.toContain('7731');
    check(done.warnings.find(({ code }) => code === 'COVERAGE_INCOMPLETE')?.message).toMatch(
      /1 file .*: src\/draft\.js$/,
    );
  },
  EACH_FAMILY,
);
