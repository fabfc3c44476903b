import { existsSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { ANY_RUNNER, passes, scenario, sharedRun } from '../support/project.js';

const executablePath = process.env.PATH.split(path.delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => path.join(folder, name)))
  .find((file) => existsSync(file));
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];
const MARKUP = '</script></pre><img src=x onerror="document.title=1"> &amp; <!--';

const SHOP = {
  'src/cart.js': [
    'export function total(items) {',
    '  return items.reduce((sum, item) => sum + item.price.net, 0);',
    '}',
    'export function shipping(sum) {',
    '  if (sum > 100) {',
    '    return 0;',
    '  }',
    '  return 5;',
    '}',
    'export function refund(sum) {',
    '  return -sum;',
    '}',
  ],
  'test/cart.test.js': [
    "import { shipping, total } from '../src/cart.js';",
    "describe('cart', () => {",
    "  test.each(['book', 'pen', 'lamp', 'mug', 'desk', 'chair'])('totals a %s', (name) => {",
    '    expect(total([{ name }])).toBe(10);',
    '  });',
    "  test('ships small orders', () => { expect(shipping(1)).toBe(5); });",
    '});',
  ],
  'test/receipt.test.js': [
    "const receipt = (tax) => ({ customer: 'Ada Lovelace', address: '12 Engine Row, London', net: 100, tax, currency: 'GBP', paid: true });",
    "test('receipt adds tax', () => {",
    '  expect(receipt(0)).toEqual(receipt(20));',
    '});',
    'let tries = 0;',
    "test('receipt reaches the printer', { retry: 1 }, () => { if (!tries++) throw new Error('printer is busy'); });",
  ],
};

describe.skipIf(!executablePath && !process.env.CI)('the page', () => {
  let browser;
  beforeAll(async () => {
    expect(executablePath, 'chromium on PATH').toBeDefined();
    browser = await chromium.launch({ executablePath, args: FLAGS });
  });
  afterAll(() => browser?.close());

  /** Opens the last run's page. The test fails if it raises an error or asks for any other file. */
  async function open(p, options) {
    p.write({ 'report.html': (await p.testwire(['show', '--format', 'html'])).stdout });
    const url = pathToFileURL(p.path('report.html')).href;
    const page = await browser.newPage(options);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => faults.push(message.text()));
    page.on('request', (request) => request.url() !== url && faults.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    return page;
  }

  const WINDOW = { viewport: { width: 960, height: 720 } };
  const texts = (page, selector) => page.locator(`${selector}:visible`).allInnerTexts();
  const shop = sharedRun((p) => {
    p.write(SHOP);
    return p.run(['--coverage', '--coverage.reportOnFailure']);
  }, ANY_RUNNER);

  shop('shows the failures, flaky tests and coverage of a red run', async (_, p) => {
    const page = await open(p, WINDOW);
    expect(await page.innerText('h1')).toMatch(/^7 of 9 tests failed/);
    expect(await texts(page, 'h2')).toEqual(['Failures', 'Flaky tests', 'Coverage']);
    expect(await texts(page, '.item .tag')).toEqual(expect.arrayContaining(['×6', 'failed 50% of 2 runs']));
    expect((await texts(page, '.actual')).join()).toMatch(/\+ +"tax": 0/);
    expect((await texts(page, '.failing'))[0]).toContain('item.price.net');
    expect((await texts(page, 'tr'))[0]).toMatch(/lines\s+60%\s+3 of 5/);
  });

  shop('has a light and a dark theme', async (_, p) => {
    const page = await open(p, WINDOW);
    const backgrounds = [];
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      backgrounds.push(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${colorScheme}.png`), fullPage: true });
    }
    expect(backgrounds).toEqual(['rgb(246, 247, 249)', 'rgb(15, 19, 24)']);
  });

  shop('filters its entries by keyboard, and opens and closes them', async (_, p) => {
    const page = await open(p, WINDOW);
    await page.keyboard.type('/CHAIR cart');
    expect(await texts(page, '.item > summary b')).toEqual(['cart > totals a book']);
    expect(await texts(page, '[role=status]')).toEqual(['1 of 4 shown']);
    expect(await texts(page, 'h2')).not.toContain('Flaky tests');
    await page.keyboard.press('Escape');
    expect(await texts(page, '.item')).toHaveLength(4);
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    expect(await texts(page, 'details details li')).toHaveLength(6);
    for (const key of ['Enter', 'Tab', 'Space']) await page.keyboard.press(key);
    expect(await texts(page, 'details[open] > summary b')).toEqual(['cart > totals a book']);
  });

  shop('fits a narrow screen', async (_, p) => {
    const page = await open(p, WINDOW);
    await page.setViewportSize({ width: 360, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  scenario(
    'keeps names, messages, code and output as text',
    async (p) => {
      const literal = JSON.stringify(MARKUP);
      p.write({
        "<i>'.test.js": `test(${literal}, () => { console.log(${literal}); expect(${literal}).toBe('<b>'); });`,
      });
      await p.run();
      const page = await open(p);
      expect(await page.locator('img, i').count()).toBe(0);
      expect(await page.locator('script').count()).toBe(1);
      expect(await page.title()).toMatch(/^failure: 1 of 1 test failed/);
      expect(await page.innerText('summary b')).toBe(MARKUP);
      expect(await page.locator('pre').allInnerTexts()).toContain(MARKUP);
    },
    ANY_RUNNER,
  );

  scenario(
    'gives the verdict of a green run and of a broken one, without scripts too',
    async (p) => {
      p.write({ 'a.test.js': passes() });
      await p.run();
      expect(await (await open(p)).innerText('body')).toMatch(/^SUCCESS\s+1 test passed\s+0 failed\s+1 passed.*UTC$/s);
      await p.run(['nowhere']);
      expect(await (await open(p, { javaScriptEnabled: false })).innerText('main')).toContain('NO_TESTS_FOUND');
    },
    ANY_RUNNER,
  );
});
