import path from 'node:path';
import type { Callers } from './callers.ts';
import { isInstalled } from './paths.ts';

// An access counts for the test file during which it happens, or else for every file. This file has the exceptions that
// depend on the caller, and `Phase` has those that depend on the time. The README of this package lists both.

/** What the recorder has to know about a runner. Each pattern matches paths. */
export interface RunnerTraits {
  /** Each test file runs in a context of its own, and the runner works beside it on the same thread. */
  hasSandbox: boolean;
  /** The scripts that its workers start from. */
  worker: RegExp;
  /** The runner's own packages. */
  ownCode: RegExp;
  /** The parts of those that load a test's modules, and that find them. */
  loader: RegExp;
  resolver?: RegExp;
  /** The files in which the runner keeps what it has compiled or measured, and the native code that it resolves with. */
  ownFiles: RegExp;
  /** Finds the module in a script that is about to run, if the runner has not named it before. */
  moduleIn?(name: string, script: string): { code: string; question: string } | undefined;
}

/** These packages find out for their caller which terminal, agent or CI service it is in. */
const DETECTOR = /[\\/]node_modules[\\/](supports-color|chalk|picocolors|tinyrainbow|ci-info|std-env|debug)[\\/]/;
/** This package lists the environment to find `DEBUG_*`, which counts for every file. */
const DEBUG = /[\\/]node_modules[\\/](debug|obug)[\\/]/;

/** Devices have no content to compare, and packages read the other files to learn which system they are on. */
export const isSystemFile = (file: string): boolean =>
  /^\/(dev\/(?!shm\/)|usr\/bin\/ldd$|proc\/(self\/exe|version)$)/.test(file);

/** A module that is read in order to run it counts through its compiled code, if the runner has compiled it. */
export function isLoading({ files: [caller = ''] }: Callers, { loader }: RunnerTraits): boolean {
  return loader.test(caller);
}

/** Tools need only some fields of a package.json. Other code may use any, and so may a tool that a test calls. */
export function readsManifestOnly(
  file: string,
  { files: [caller] }: Callers,
  { resolver }: RunnerTraits,
  isInTest: boolean,
): boolean {
  if (path.basename(file) !== 'package.json') return false;
  return isInTest ? Boolean(caller && resolver?.test(caller)) : !caller || isInstalled(caller);
}

/** The runner copies the environment for its tests and workers, where the copy is watched in turn. */
export function isCopying({ files: [caller = ''], through }: Callers, { ownCode }: RunnerTraits): boolean {
  return ownCode.test(caller) || DEBUG.test(caller) || /child_process|internal\/worker/.test(through);
}

/** Finds the code that wants a variable, skipping detection libraries and the loader. The runner's own detection does not count. */
export function readerOf({ files }: Callers, { loader }: RunnerTraits): string | undefined {
  return files.find((file) => !DETECTOR.test(file) && !loader.test(file));
}

/** Before its first test file, a worker may start a process to count the processors. */
export function isStartingUp({ files }: Callers, { ownCode }: RunnerTraits): boolean {
  return files.length > 0 && files.every((file) => ownCode.test(file));
}
