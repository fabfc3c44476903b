// A Jest transformer that hands a file to babel-jest only if it needs compiling. Loading Babel is a third of a small run.
const { createRequire } = require('node:module');

const NEEDS_BABEL = /\b(import|export)\b|\bjest\.(un)?mock\(/;

function babelJest() {
  const chain = ['jest', '@jest/core', 'jest-config', 'babel-jest'];
  return require(chain.reduce((from, name) => createRequire(from).resolve(name), __filename)).createTransformer();
}

exports.canInstrument = true;
exports.process = (code, file, options) =>
  options.instrument || !file.endsWith('.js') || NEEDS_BABEL.test(code)
    ? babelJest().process(code, file, options)
    : { code };
