import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { guessCalls } from '../src/config/script-guess.ts';

test.each([
  [{ test: 'cross-env A=1 "B=x y" npx jest -c "a b.js"' }, ['-c|a b.js']],
  [{ test: 'dotenv -e .env.test -- node --expose-gc node_modules/jest/bin/jest.js -i' }, ['-i']],
  [{ test: 'node --experimental-vm-modules $(yarn bin jest) --ci' }, ['--ci']],
  [{ test: 'A=1 npm run -s unit -- --ci', unit: 'B=2 jest -i' }, ['-i|--ci']],
  [{ test: 'run-s test:*', 'test:a': 'jest a', 'test:b': 'jest b' }, ['a', 'b']],
  [{ test: 'cd app && jest' }, ['app:']],
  [{ test: 'node scripts/jest.js' }, []],
  [{ test: 'npm test' }, []],
  [{ test: 'jest "never closed' }, []],
])('the calls of Jest in %j', (scripts, expected) => {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'guess-'));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  fs.writeFileSync(path.join(root, 'package.json'), JSON.stringify({ scripts }));
  const describe = ({ cwd, args }) => (cwd === root ? '' : `${path.relative(root, cwd)}:`) + args.join('|');
  expect(guessCalls(root, 'test', 'jest').map(describe)).toEqual(expected);
});
