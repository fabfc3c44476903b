import { closeSync, fstatSync, ftruncateSync, openSync, readSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';

const CHUNK = Buffer.allocUnsafe(256 * 1024);

/** A file that other processes append to, and that this one reads as it grows. Pipes lose output in some sandboxes. */
export class GrowingFile {
  /** A child process can be given this to write to. */
  readonly fd: number;
  readonly #decoder = new StringDecoder('utf8');
  #offset = 0;

  constructor(file: string) {
    this.fd = openSync(file, 'a+', 0o600);
  }

  get size(): number {
    const { size } = fstatSync(this.fd);
    // A step that writes to /dev/stdout opens the file again, and empties it.
    if (size < this.#offset) this.#offset = 0;
    return size;
  }

  /** Calls back with the text that is new, up to the byte at `end`. */
  read(take: (text: string) => void, end: number = this.size): void {
    while (this.#offset < end) {
      const length = readSync(this.fd, CHUNK, 0, Math.min(CHUNK.length, end - this.#offset), this.#offset);
      if (!length) return;
      this.#offset += length;
      take(this.#decoder.write(CHUNK.subarray(0, length)));
    }
  }

  /** Empties the file once more than this has been read. What arrives in that moment is lost, but the disk does not fill. */
  limit(bytes: number): void {
    if (this.#offset < bytes) return;
    ftruncateSync(this.fd);
    this.#offset = 0;
  }

  close(): void {
    closeSync(this.fd);
  }
}
