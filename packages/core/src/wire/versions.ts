import manifest from '../../package.json' with { type: 'json' };

export const PRODUCT_VERSION: string = manifest.version;

export const SCHEMA_VERSION = '1.2.0';
/** The next version only adds to this one, so the same output can carry either label. */
export const PREVIOUS_VERSION = '1.1.0';
export const LEGACY_VERSION = '1.0.0';
