export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --well: #f1f3f6; --line: #d5dae1; --text: #1c2128; --soft: #555f6d; --link: #0a58ca;
  --red: #b3212d; --red-well: #fdebec; --green: #146c34; --green-well: #e3f6e9; --amber: #7d5300;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0f1318; --card: #181d24; --well: #10151b; --line: #343c47; --text: #e4e9ef; --soft: #9ca7b5; --link: #7ab7ff;
    --red: #ff9088; --red-well: #3a1b1e; --green: #6fd98a; --green-well: #12301d; --amber: #e8bb55;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
body {
  max-width: 64rem; margin: 0 auto; padding: 1.5rem 1rem; overflow-wrap: anywhere;
  background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif;
}
h1 { margin: .1rem 0 .6rem; font-size: 1.2rem; line-height: 1.35; }
h2 { margin: 1.4rem 0 .5rem; font-size: 1rem; }
p, ul { margin: .5rem 0; }
ul { padding-left: 1.2rem; }
code, pre { font: 13px/1.5 ui-monospace, Menlo, Consolas, monospace; }
pre { margin: .4rem 0; padding: .5rem .7rem; border-radius: 6px; background: var(--well); white-space: pre-wrap; }
pre span { display: inline-block; width: 100%; }
header, .card { margin: .5rem 0; padding: .6rem 1rem; border: 1px solid var(--line); border-radius: 8px; background: var(--card); }
header { border-left: 6px solid var(--tone); }
.success { --tone: var(--green); }
.warning { --tone: var(--amber); }
.failure, .error { --tone: var(--red); }
.info { --tone: var(--soft); }
.tone { margin: 0; color: var(--tone); font-weight: 700; text-transform: uppercase; letter-spacing: .04em; }
.counts { display: flex; flex-wrap: wrap; gap: .2rem 1.4rem; padding: 0; list-style: none; }
.soft, .counts { color: var(--soft); }
.counts b { color: var(--text); }
.tag { padding: 0 .5rem; border: 1px solid var(--line); border-radius: 1rem; color: var(--soft); font-size: 12px; white-space: nowrap; }
.message { padding: 0; background: none; }
.expected { background: var(--green-well); color: var(--green); }
.actual, .failing { background: var(--red-well); color: var(--red); }
.command { user-select: all; }
summary { cursor: pointer; }
.gist { display: block; margin-left: 1rem; color: var(--soft); }
[open] > summary > .gist { display: none; }
#tools { display: flex; flex-wrap: wrap; align-items: center; gap: .6rem; margin-top: 1rem; }
input, button { padding: .35rem .7rem; border: 1px solid var(--soft); border-radius: 6px; background: var(--card); color: inherit; font: inherit; }
input { flex: 1; min-width: 10rem; }
::placeholder { color: var(--soft); }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .2rem .8rem .2rem 0; text-align: left; }
td:has(meter) { width: 50%; }
meter { width: 100%; }
`;

export const SCRIPT = `
const [tools, filter, status, toggle] = ['tools', 'filter', 'status', 'toggle'].map((id) => document.getElementById(id));
const items = [...document.querySelectorAll('.item')].map((node) => ({ node, text: node.textContent.toLowerCase() }));
function apply() {
  const words = filter.value.toLowerCase().split(/\\s+/).filter(Boolean);
  for (const { node, text } of items) node.hidden = !words.every((word) => text.includes(word));
  for (const section of document.querySelectorAll('.filtered')) section.hidden = !section.querySelector('.item:not([hidden])');
  status.textContent = words.length ? items.filter(({ node }) => !node.hidden).length + ' of ' + items.length + ' shown' : '';
}
tools.hidden = !items.length;
toggle.hidden = !document.querySelector('details');
filter.addEventListener('input', apply);
toggle.addEventListener('click', () => {
  const open = toggle.textContent === 'Expand all';
  for (const details of document.querySelectorAll('details')) details.open = open;
  toggle.textContent = open ? 'Collapse all' : 'Expand all';
});
document.addEventListener('keydown', (event) => {
  if (event.key === 'Escape' && event.target === filter) {
    filter.value = '';
    apply();
  } else if (event.key === '/' && event.target !== filter && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    filter.focus();
  }
});
`;
