export default { test: { reporters: ['testwire/vitest'] } };
