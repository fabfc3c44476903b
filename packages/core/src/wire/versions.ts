import manifest from '../../package.json' with { type: 'json' };

export const PRODUCT_VERSION: string = manifest.version;

export const SCHEMA_VERSION = '1.4.0';
/** Later versions only add fields, so the same output is also valid as any of these. */
export const EARLIER_VERSIONS: string[] = ['1.3.0', '1.2.0', '1.1.0'];
export const LEGACY_VERSION = '1.0.0';

/** Tells whether a message is in version 1.0 of the format, which other programs write too. */
export function isLegacyVersion(schemaVersion: unknown): boolean {
  return typeof schemaVersion === 'string' && schemaVersion.startsWith('1.0.');
}
