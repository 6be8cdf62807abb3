import { rm } from 'node:fs/promises';
import type { BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { type Credentials, NARROW, openProfile, signIn } from './browser';
import { scratchFolder } from './product';
import { ShipLink } from './ship-link';

/** A first copy, or a backlog over a bad link, takes longer than a page does. */
const PATIENCE = { timeout: 90_000 };

/** A browser that keeps the app and its copy from one opening to the next, behind a link that can be cut. */
export class Phone {
  page!: Page;
  /** What its pages have thrown. */
  readonly errors: string[] = [];

  private context?: BrowserContext;

  private constructor(
    readonly link: ShipLink,
    readonly folder: string,
    private readonly options: BrowserContextOptions,
  ) {}

  static async signedIn(productUrl: string, user: Credentials, options: BrowserContextOptions = {}): Promise<Phone> {
    const phone = new Phone(await ShipLink.to(productUrl), await scratchFolder(), options);
    await phone.reopen('/auth');
    await signIn(phone.page, user);
    await phone.page.waitForURL('**/dashboard');
    return phone;
  }

  /** Closes the browser, and starts it again at an address. */
  async reopen(address = '/dashboard'): Promise<void> {
    await this.context?.close();
    const usual = { baseURL: this.link.url, viewport: NARROW, serviceWorkers: 'allow' } as const;
    this.context = await openProfile(this.folder, { ...usual, ...this.options });
    this.context.on('weberror', (thrown) => this.errors.push(thrown.error().stack ?? thrown.error().message));
    this.page = this.context.pages()[0] ?? (await this.context.newPage());
    await this.page.goto(address);
  }

  /** Waits until the mark in the header says this, such as "All sent" or "2 waiting". */
  async shows(mark: string): Promise<void> {
    await this.page
      .getByRole('link', { name: new RegExp(`^Outbox: (${mark})`) })
      .first()
      .waitFor(PATIENCE);
  }

  /** Waits until the copy is whole, and nothing is waiting. */
  isInStep(): Promise<void> {
    return this.shows('All sent|Slow link');
  }

  async close(): Promise<void> {
    await this.context?.close();
    this.link.close();
    await rm(this.folder, { recursive: true, force: true });
  }
}
