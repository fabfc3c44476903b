import { visible } from '@testwire/core/util';

/** Text that is already HTML. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export type Content = Markup | string | number | false | undefined | Content[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

function render(part: Content): string {
  if (part instanceof Markup) return part.text;
  if (Array.isArray(part)) return part.map(render).join('');
  if (part === undefined || part === false) return '';
  return visible(String(part)).replace(/[&<>"']/g, (char) => ENTITIES[char] as string);
}

/** A template in which every value is escaped, unless another such template made it. */
export function html(literals: TemplateStringsArray, ...parts: Content[]): Markup {
  return new Markup(literals.map((literal, at) => literal + render(parts[at])).join(''));
}
