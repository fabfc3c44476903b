import { clip } from '../../../util/text.ts';

// Testing Library prints a page with one tag, attribute or text on each line, and may stop anywhere. An HTML parser
// would be a large load for every test run, and would not know that the indentation is no part of the text.

/** Something on a page that a user or a query can find. */
export interface PageItem {
  role: string;
  name: string;
  /** States and identifiers, such as `disabled` or `testid="save"`. */
  details: string[];
}

interface Element {
  tag: string;
  attributes: Map<string, string>;
  parent: Element | undefined;
  hidden: boolean;
  /** The start of all the text inside it, and of the text that stands directly in it. */
  text: string;
  ownText: string;
}

const LONGEST_TEXT = 160;
const ROLE_OF_TAG = new Map(
  Object.entries({
    a: 'link',
    button: 'button',
    dialog: 'dialog',
    img: 'img',
    label: 'label',
    li: 'listitem',
    option: 'option',
    output: 'status',
    p: 'text',
    progress: 'progressbar',
    select: 'combobox',
    td: 'cell',
    textarea: 'textbox',
    th: 'columnheader',
  }),
);
const ROLE_OF_CONTAINER = new Map(
  Object.entries({
    tr: 'row',
    table: 'table',
    ul: 'list',
    ol: 'list',
    nav: 'navigation',
    form: 'form',
    main: 'main',
    article: 'article',
    fieldset: 'group',
  }),
);
const CONTAINERS = [...ROLE_OF_CONTAINER.values()];
const ROLE_OF_INPUT = new Map(
  Object.entries({
    button: 'button',
    checkbox: 'checkbox',
    number: 'spinbutton',
    radio: 'radio',
    range: 'slider',
    reset: 'button',
    search: 'searchbox',
    submit: 'button',
  }),
);
/** An element with one of these roles takes its accessible name from its text content. */
const NAMED_BY_CONTENT =
  /^(alert|button|cell|columnheader|heading|label|link|listitem|menuitem|option|status|tab|text|tooltip)$/;
const FLAGS = ['disabled', 'checked', 'readonly'];
const ARIA_STATES = ['busy', 'checked', 'disabled', 'expanded', 'invalid', 'pressed', 'selected'];

const joined = (text: string, more: string): string =>
  text.length > LONGEST_TEXT || !more ? text : `${text}${text && ' '}${more}`;

function parseElements(markup: string): Element[] {
  const elements: Element[] = [];
  let open: Element | undefined;
  let inTag = false;
  const close = (): void => {
    if (open?.parent) open.parent.text = joined(open.parent.text, open.text);
    open = open?.parent;
  };
  for (const line of markup.split('\n').map((text) => text.trim())) {
    const start: RegExpExecArray | null = inTag ? null : /^<([\w:.-]+)(>| \/>)?$/.exec(line);
    if (start) {
      open = {
        tag: start[1] as string,
        attributes: new Map(),
        parent: open,
        hidden: open?.hidden ?? false,
        text: '',
        ownText: '',
      };
      elements.push(open);
      inTag = !start[2];
      if (start[2] === ' />') close();
    } else if (open && inTag) {
      const [, name, value = ''] = /^([^\s=]+)="(.*?)"?$/.exec(line) ?? [];
      if (name) open.attributes.set(name, value);
      if (/^(hidden=|aria-hidden="true|type="hidden|style=".*(display: ?none|visibility: ?hidden))/.test(line))
        open.hidden = true;
      inTag = line !== '>' && line !== '/>';
      if (line === '/>') close();
    } else if (line.startsWith('</')) close();
    else if (open && !line.startsWith('<')) {
      const text = line.replaceAll('&lt;', '<').replaceAll('&gt;', '>');
      [open.text, open.ownText] = [joined(open.text, text), joined(open.ownText, text)];
    }
  }
  // The page was cut inside this element, before its name.
  if (open && open === elements.at(-1) && !open.text) elements.pop();
  while (open) close();
  return elements;
}

function roleOf({ tag, attributes }: Element): string | undefined {
  if (attributes.has('role')) return attributes.get('role');
  if (tag === 'input')
    return (
      ROLE_OF_INPUT.get(attributes.get('type') ?? '') ?? (attributes.get('type') === 'password' ? 'input' : 'textbox')
    );
  if (tag === 'a' && !attributes.has('href')) return undefined;
  return /^h[1-6]$/.test(tag) ? 'heading' : ROLE_OF_TAG.get(tag);
}

function detailsOf({ tag, attributes, hidden }: Element): string[] {
  const quoted = (label: string, name: string): string[] =>
    attributes.get(name) ? [`${label}="${clip(attributes.get(name) as string, 60)}"`] : [];
  const holdsValue = tag === 'input' && !/^(password|hidden)$/.test(attributes.get('type') ?? '');
  return [
    ...(holdsValue ? quoted('value', 'value') : []),
    ...quoted('placeholder', 'placeholder'),
    ...quoted('testid', 'data-testid'),
    ...FLAGS.filter((flag) => attributes.has(flag)),
    ...ARIA_STATES.filter((state) => attributes.get(`aria-${state}`) === 'true'),
    ...(hidden ? ['hidden'] : []),
  ];
}

/**
 * Lists what a printed page holds, in the page's order. Roles and names are a close guess at the accessible ones.
 * An element that only holds others is listed if it has the `queried` role.
 */
export function itemsInMarkup(markup: string, queried?: string): PageItem[] {
  const elements = parseElements(markup);
  const byId = new Map(elements.map((element) => [element.attributes.get('id'), element]));
  const labels = new Map(
    elements.filter(({ tag }) => tag === 'label').map((label) => [label.attributes.get('for'), label]),
  );
  const labelOf = ({ tag, attributes, parent }: Element): string | undefined => {
    const [id, by] = [attributes.get('id'), attributes.get('aria-labelledby')];
    const control = /^(input|select|textarea)$/.test(tag);
    const label = (id && labels.get(id)) || (control && parent?.tag === 'label' ? parent : undefined);
    return (
      (by && byId.get(by)?.text) ||
      attributes.get('aria-label') ||
      label?.ownText ||
      label?.text ||
      attributes.get('alt')
    );
  };
  /** The text of these elements is already part of the name of an item. */
  const insideName = new Set<Element | undefined>();
  const items = elements.flatMap((element): PageItem[] => {
    const role = roleOf(element);
    if (queried && (role ?? ROLE_OF_CONTAINER.get(element.tag)) === queried && CONTAINERS.includes(queried)) {
      const name = labelOf(element) || (queried === 'row' ? element.text : '');
      return [{ role: queried, name: clip(name, LONGEST_TEXT), details: detailsOf(element) }];
    }
    const byContent = role !== undefined && NAMED_BY_CONTENT.test(role);
    const inName = insideName.has(element.parent);
    if (byContent || inName) insideName.add(element);
    const text = byContent ? element.text : inName ? '' : element.ownText;
    const name = labelOf(element) || text || element.attributes.get('title') || '';
    const details = detailsOf(element);
    const isText = role === undefined || role === 'text';
    if (isText && !name && !element.attributes.has('data-testid')) return [];
    return [{ role: role ?? (text ? 'text' : element.tag), name: clip(name, LONGEST_TEXT), details }];
  });
  // A label or a list item often has the same name as the control that comes next, and adds nothing to it.
  return items.filter(
    ({ role, name, details }, at) =>
      !/^(label|listitem|cell)$/.test(role) || details.length > 0 || (name !== '' && items[at + 1]?.name !== name),
  );
}

/** Lists the roles and names that Testing Library prints after a query by role. They are exact, and they are not cut. */
export function itemsInRoleList(list: string): PageItem[] {
  let role = '';
  return list.split('\n').flatMap((line) => {
    // The roles of the body's next child start directly after a rule.
    role = /^ {2}-*([a-z][a-z-]*):$/.exec(line)?.[1] ?? role;
    const name = /^ {2}Name "(.*)":$/.exec(line)?.[1];
    return name === undefined ? [] : [{ role, name: clip(name, LONGEST_TEXT), details: [] }];
  });
}
