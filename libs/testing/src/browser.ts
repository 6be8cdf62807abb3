import { API_ROOT, type Operation, operations, pathFields } from '@fairlead/contracts';
import { ensureChromium } from '@fairlead/servers';
import type { Result, RunOptions } from 'axe-core';
import type {
  Browser,
  BrowserContext,
  BrowserContextOptions,
  BrowserType,
  LaunchOptions,
  Page,
  Request,
} from 'playwright-core';
import { PASSWORD } from './company';

export const WIDE = { width: 1440, height: 900 };
export const NARROW = { width: 390, height: 844 };

export interface Credentials {
  email: string;
  password?: string;
}

const FLAGS = [
  '--disable-quic',
  // Without a graphics card, imitating one costs more than drawing directly.
  '--disable-gpu',
  '--disable-software-rasterizer',
  // A test's page lives for a second or two, and never earns back the time spent on optimising its code.
  '--js-flags=--max-opt=2 --invocation-count-for-maglev=5000 --min-semi-space-size=32',
];

/** The command or upload that a browser's request is for, if it is for one. A fixed path wins over one with an id. */
export function commandOf(request: Request): Operation | undefined {
  if (request.method() === 'GET') return undefined;
  const { pathname } = new URL(request.url());
  return operations
    .filter(({ method, path }) => path && method === request.method())
    .filter(({ path = '' }) => new RegExp(`^${API_ROOT}${path.replace(/:\w+/g, '[^/]+')}$`).test(pathname))
    .sort((one, other) => pathFields(one).length - pathFields(other).length)[0];
}

/** Unless `serviceWorkers` is allowed, the browser keeps neither the app nor a vessel, as over plain HTTP. */
const USUAL = { viewport: WIDE, locale: 'en-GB', reducedMotion: 'reduce', serviceWorkers: 'block' } as const;

/** Loaded late, as axe is below, since most test files have no use for either. */
async function installed(): Promise<{ chromium: BrowserType; options: LaunchOptions }> {
  const { chromium } = await import('playwright-core');
  return { chromium, options: { executablePath: await ensureChromium(), args: FLAGS } };
}

function noteCommands(context: BrowserContext): void {
  context.setDefaultTimeout(20_000);
  context.on('response', (response) => {
    const command = response.ok() && commandOf(response.request());
    if (command) Browsers.sent.push(command);
  });
}

/** A browser of its own, which keeps in a folder all that it stores, and so can be closed and opened again. */
export async function openProfile(folder: string, given: BrowserContextOptions): Promise<BrowserContext> {
  const { chromium, options } = await installed();
  const context = await chromium.launchPersistentContext(folder, { ...options, ...USUAL, ...given });
  noteCommands(context);
  return context;
}

export async function signIn(page: Page, { email, password = PASSWORD }: Credentials): Promise<void> {
  await page.getByLabel('E-mail').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'Sign in', exact: true }).click();
}

/** Chromium, with a separate profile for each person. It keeps every error that a page reports. */
export class Browsers {
  /** The commands that any page of this test file has sent with success, in their order. */
  static readonly sent: Operation[] = [];

  readonly errors: string[] = [];

  private constructor(
    private readonly browser: Browser,
    private readonly baseURL: string,
  ) {}

  static async launch(baseUrl: string): Promise<Browsers> {
    const { chromium, options } = await installed();
    return new Browsers(await chromium.launch(options), baseUrl);
  }

  async newPage(options: BrowserContextOptions = {}): Promise<Page> {
    const context = await this.browser.newContext({ baseURL: this.baseURL, ...USUAL, ...options });
    noteCommands(context);

    const page = await context.newPage();
    page.on('pageerror', (error) => this.errors.push(`${page.url()}: ${error.message}`));
    page.on('console', (message) => {
      // The browser logs every refusal, which is an answer and no fault of the page.
      const isRefusal = /status of 4\d\d/.test(message.text());
      if (message.type() === 'error' && !isRefusal) this.errors.push(`${page.url()}: ${message.text()}`);
    });
    return page;
  }

  async signedIn(credentials: Credentials, options?: BrowserContextOptions): Promise<Page> {
    const page = await this.newPage(options);
    await page.goto('/auth');
    await signIn(page, credentials);
    await page.waitForURL('**/dashboard');
    return page;
  }

  /** A page that is left open reads and draws again at every change that a later test makes. */
  async closePages(): Promise<void> {
    await Promise.all(this.browser.contexts().map((context) => context.close()));
  }

  close(): Promise<void> {
    return this.browser.close();
  }
}

/** Chooses from a picker that searches on the server. */
export async function pick(page: Page, label: string, text: string): Promise<void> {
  const picker = page.getByRole('combobox', { name: label, exact: true });
  // Its list shows only while it is in sight, and a reload keeps the page where it was scrolled to.
  await picker.scrollIntoViewIfNeeded();
  await picker.fill(text);
  await page.getByRole('option', { name: text }).filter({ hasNotText: 'Add “' }).first().click();
}

/** Follows a link of the sidebar, unfolding its group if need be. */
export async function chooseFromMenu(page: Page, name: string): Promise<void> {
  const menu = page.getByRole('navigation', { name: 'Main' });
  const link = page.getByRole('link', { name, exact: true, includeHidden: true });
  const unfolder = menu.locator('> div').filter({ has: link }).getByRole('button');
  if ((await unfolder.getAttribute('aria-expanded')) === 'false') await unfolder.click();
  await menu.locator(link).click();
}

/** What axe finds serious or critical against WCAG 2.2 AA. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  if (!(await page.evaluate<boolean>('"axe" in window')))
    await page.evaluate((await import('axe-core')).default.source);
  const options: RunOptions = {
    runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
    resultTypes: ['violations'],
    preload: false,
  };
  const violations = await page.evaluate<Result[]>(
    `axe.run(${JSON.stringify(options)}).then(({ violations }) => violations)`,
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary = '' }) => `${id}: ${html} ${failureSummary}`));
}

export function scrollsSideways(page: Page): Promise<boolean> {
  return page.evaluate('document.documentElement.scrollWidth > document.documentElement.clientWidth');
}

const SMALL_TOUCH_TARGETS = `[...document.querySelectorAll(
  'a[href], button, select, textarea, summary, input:not([type=checkbox], [type=radio], [type=file]), label:has(input), [role=menuitem], [role=option]',
)].flatMap((target) => {
  const { width, height } = target.getBoundingClientRect();
  const isShown = width > 1 && target.checkVisibility({ visibilityProperty: true });
  const name = target.ariaLabel ?? target.textContent.trim().slice(0, 40);
  return isShown && Math.min('toScale' in target.dataset ? height : width, height) < 43.5
    ? target.localName + ' "' + name + '" is ' + Math.round(width) + ' by ' + Math.round(height) + ' px'
    : [];
})`;

/** What can be tapped, and measures less than 44 px either way. A bar that is drawn to scale may be narrower. */
export function smallTouchTargets(page: Page): Promise<string[]> {
  return page.evaluate(SMALL_TOUCH_TARGETS);
}
