/** Tells whether a message is in version 1.0 of the format, which other programs write too. */
export function isLegacyVersion(schemaVersion: unknown): boolean {
  return typeof schemaVersion === 'string' && schemaVersion.startsWith('1.0.');
}
