module.exports = { reporters: ['@testwire/jest-reporter'] };
