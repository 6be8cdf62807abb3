import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { renderMarkdown } from './render-markdown.mts';
import { routesOf } from './src/shared/routing/feature';
import { features } from './src/app/features';
import { signInFeature } from './src/app/sign-in/sign-in.feature';

const ROOT = join(__dirname, '..');
const GUIDE = 'docs/guide';

const filesIn = (folder, options) => readdirSync(join(ROOT, folder), options).map((name) => join(folder, String(name)));
const docs = new Map(
  [...filesIn('.', {}), ...filesIn('docs', { recursive: true })]
    .filter((file) => file.endsWith('.md'))
    .map((file) => [file, renderMarkdown(readFileSync(join(ROOT, file), 'utf8'))]),
);

const isOutside = (address) => /^\w+:/.test(address);
const fileOf = (from, address) => (address.startsWith('#') ? from : join(dirname(from), address.split('#')[0]));

function leadsSomewhere(from, address) {
  const [file, anchor] = [fileOf(from, address), address.split('#')[1]];
  return anchor ? Boolean(docs.get(file)?.sections.some(({ id }) => id === anchor)) : existsSync(join(ROOT, file));
}

const addresses = [...docs].flatMap(([from, { links, images }]) => [...links, ...images].map((to) => ({ from, to })));

test('every page of the app has a help topic that exists', () => {
  const routes = [...features, signInFeature].flatMap(routesOf);
  const lacking = routes.filter(
    ({ handle }) => !leadsSomewhere(`${GUIDE}/README.md`, handle.help.replace(/#|$/, '.md$&')),
  );
  expect(routes.length).toBeGreaterThan(190);
  expect(lacking.map(({ path, handle }) => `${path}: ${handle.help}`)).toEqual([]);
});

test('no link, anchor or image in the docs is dead', () => {
  expect(addresses.length).toBeGreaterThan(200);
  expect(addresses.filter(({ from, to }) => !isOutside(to) && !leadsSomewhere(from, to))).toEqual([]);
});

test('a missing page and a missing section count as dead', () => {
  expect(leadsSomewhere('README.md', 'docs/api.md#errors')).toBe(true);
  expect(leadsSomewhere('README.md', 'docs/api.md#no-such-section')).toBe(false);
  expect(leadsSomewhere('README.md', 'docs/no-such-page.md')).toBe(false);
});

test('no page has two sections with one anchor', () => {
  const repeating = [...docs].filter(
    ([, { sections }]) => new Set(sections.map(({ id }) => id)).size < sections.length,
  );
  expect(repeating.map(([file]) => file)).toEqual([]);
});

test('the guide links only to itself, since nothing else ships with the app', () => {
  const leaves = ({ from, to }) => isOutside(to) || relative(GUIDE, fileOf(from, to)).startsWith('..');
  expect(addresses.filter((link) => link.from.startsWith(GUIDE) && leaves(link))).toEqual([]);
});

test('every screenshot is shown somewhere', () => {
  const shown = addresses.map(({ from, to }) => fileOf(from, to));
  expect(filesIn(`${GUIDE}/images`, {}).filter((file) => !shown.includes(file))).toEqual([]);
});
