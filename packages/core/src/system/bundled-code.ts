import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { MessagePort } from 'node:worker_threads';
import { isMainThread, MessageChannel, receiveMessageOnPort, Worker, workerData } from 'node:worker_threads';

// Starts a CommonJS file that the build has put beside the running bundle, on this thread or on a new one.

function pathOf(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}

export function requireBundled<Exports>(name: string): Exports {
  return createRequire(import.meta.url)(pathOf(name));
}

export interface Thread {
  post(message: string): void;
  /** Returns the thread's next message if it has sent one, and does not wait. */
  take(): unknown;
  stop(): void;
}

/** The thread does not keep the process alive. It gets `data` and its end of the channel from `threadStart`. */
export function startThread(name: string, data: object, onError: (error: Error) => void): Thread {
  const { port1, port2: port } = new MessageChannel();
  const worker = new Worker(pathOf(name), { workerData: { name, data, port }, transferList: [port], execArgv: [] });
  worker.on('error', onError).unref();
  return {
    post: port1.postMessage.bind(port1),
    take: () => receiveMessageOnPort(port1)?.message,
    stop: () => void worker.terminate(),
  };
}

/** Returns what `startThread` has passed on, if this thread was started for the named file. */
export function threadStart<Data>(name: string): { data: Data; port: MessagePort } | undefined {
  return !isMainThread && workerData?.name === name ? workerData : undefined;
}
