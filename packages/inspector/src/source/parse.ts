import type { ParserPlugin } from '@babel/parser';
import { parse } from '@babel/parser';
import { Outline } from './outline.ts';

function pluginsFor(file: string): ParserPlugin[] {
  const language: ParserPlugin[] = /\.[cm]?ts$/i.test(file)
    ? ['typescript']
    : /\.tsx$/i.test(file)
      ? ['typescript', 'jsx']
      : ['flow', 'jsx'];
  return [...language, 'decorators-legacy', 'decoratorAutoAccessors'];
}

/** It throws if the text is not JavaScript or TypeScript. */
export function parseOutline(file: string, text: string): Outline {
  const plugins = pluginsFor(file);
  const { program } = parse(text, { sourceType: 'unambiguous', plugins, errorRecovery: true, attachComment: false });
  return new Outline(text, program);
}
