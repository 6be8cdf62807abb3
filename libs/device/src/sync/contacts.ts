import type { ProblemDocument, Tag } from '@fairlead/contracts';
import { keptParts } from '@fairlead/offline';
import type { Device } from '../device';
import { canGo } from '../outbox/queue';
import { checkIn } from './check-in';
import { partsShowing, pull } from './pull';

/** `good` is quick enough for pages to ask the server. Otherwise the copy answers what it can. */
export type LinkState = 'good' | 'slow' | 'down';

/** A geostationary satellite alone takes longer than this. */
const SLOW_FROM_MS = 550;
const FULL_COPY_EVERY_MS = 15 * 60_000;
const CONTACT_EVERY_MS = 5 * 60_000;
const RETRY_DELAYS_MS = [1000, 2000, 5000, 5000, 10_000, 15_000, 30_000];
/** Changes that come close together are fetched together. */
const GATHER_MS = { good: 3000, slow: 30_000, down: 3000 };

export interface ContactEvents {
  onChange(): void;
  onCutOff(): unknown;
  /** The sign-in of whoever uses the device now was ended by them or an administrator. */
  onSignedOut(): unknown;
}

function statusOf(error: unknown): number | undefined {
  return (error as Partial<ProblemDocument> | undefined)?.status;
}

/** When and how a device talks to shore: steps first, then the changes to its copy, and files last. */
export class Contacts {
  link: LinkState;
  /** Their session has run out. They go on working, and nothing is sent until they sign in again. */
  mustSignIn = false;
  isBusy = false;
  /** Why the last contact failed, if it was not for want of a link. */
  trouble?: string;

  private readonly stale = new Set<Tag>();
  private copiedMs = -Infinity;
  private copiedOn?: string;
  private enrolledFor?: string;
  private lastTookMs = Infinity;
  private failures = 0;
  private next?: { timer: ReturnType<typeof setTimeout>; atMs: number };
  private isStopped = true;

  constructor(
    private readonly device: Device,
    private readonly events: ContactEvents,
    lastKnown: LinkState = 'good',
  ) {
    this.link = lastKnown;
  }

  start(): void {
    this.isStopped = false;
    this.soon();
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.next?.timer);
    this.next = undefined;
  }

  /** Has a contact made within this time, unless one is due sooner. */
  soon(withinMs = 0): void {
    const atMs = performance.now() + withinMs;
    if (this.isStopped || (this.next && this.next.atMs <= atMs)) return;
    clearTimeout(this.next?.timer);
    const timer = setTimeout(() => {
      this.next = undefined;
      if (this.isBusy) this.soon(1000);
      else void this.make();
    }, withinMs);
    this.next = { timer, atMs };
  }

  noteStale(tags: readonly Tag[]): void {
    if (partsShowing(new Set(tags)).length === 0) return;
    for (const tag of tags) this.stale.add(tag);
    this.soon(GATHER_MS[this.link]);
  }

  /** A request of the pages' own found the link worse than it was thought to be. */
  noteLink(link: 'slow' | 'down'): void {
    if (this.link !== 'down') this.set(link);
    this.soon(1000);
  }

  /** The next contact finds out whether the session ran out, or was ended. */
  noteSessionRefused(): void {
    this.enrolledFor = undefined;
    this.soon();
  }

  /** After signing in again, or choosing other vessels. */
  renew(): void {
    this.enrolledFor = undefined;
    this.copiedMs = -Infinity;
    this.mustSignIn = false;
    this.soon();
  }

  /** One whole contact. It never rejects, and says whether the device is now in step with shore. */
  async make(): Promise<boolean> {
    this.isBusy = true;
    this.events.onChange();
    const isInStep = await this.exchange().catch((error: unknown) => this.noteFailure(error));
    this.failures = isInStep ? 0 : this.failures + 1;
    this.isBusy = false;
    this.events.onChange();
    const retryMs = RETRY_DELAYS_MS[Math.min(this.failures, RETRY_DELAYS_MS.length) - 1];
    this.soon(retryMs === undefined || this.mustSignIn ? CONTACT_EVERY_MS : retryMs);
    return isInStep;
  }

  private async exchange(): Promise<boolean> {
    const { device } = this;
    const signedOutIds = await this.checkIn(false);
    if (!signedOutIds) return false;
    await this.enrol().catch(async (error: unknown) => {
      if (statusOf(error) === 401 && signedOutIds.includes(device.person.id)) await this.events.onSignedOut();
      throw error;
    });
    this.mustSignIn = false;
    await device.dropSignedOut(signedOutIds);

    const sentBefore = device.outbox.steps.findLast(({ state }) => state === 'sent');
    // A step whose answer is still to come may be in the copy already, and would then show twice.
    if (!(await device.sender.send({ withFiles: false }))) return false;
    if (sentBefore !== device.outbox.steps.findLast(({ state }) => state === 'sent')) this.copiedMs = -Infinity;
    const isCopied = await this.copy();
    await this.checkIn(isCopied);

    const hadFiles = device.queue.some(canGo);
    const areFilesSent = await device.sender.send({ withFiles: true });
    if (hadFiles) this.soon(GATHER_MS.good);
    await device.fetchDocuments(this.link !== 'good');
    await device.outbox.prune(device.environment.clock.now());
    this.trouble = isCopied && areFilesSent ? undefined : 'A part of Fairlead is not answering ashore.';
    return isCopied && areFilesSent;
  }

  private async checkIn(synchronised: boolean): Promise<string[] | undefined> {
    const answer = await checkIn(this.device.storage, this.device.environment, synchronised);
    if (!answer || answer.cutOff) {
      this.stop();
      await this.events.onCutOff();
      return undefined;
    }
    // One slow answer may be the device's own doing, so a good link is given up only after two.
    const tookMs = this.link === 'good' ? Math.min(answer.tookMs, this.lastTookMs) : answer.tookMs;
    this.lastTookMs = answer.tookMs;
    this.set(tookMs < SLOW_FROM_MS ? 'good' : 'slow');
    return answer.signedOutIds;
  }

  /** Tells shore which session and which vessels this person has here, whenever either may have changed. */
  private async enrol(): Promise<void> {
    const vessels = this.device.vesselAssetIds.join();
    if (this.enrolledFor === vessels) return;
    await this.device.enrolAgain();
    this.enrolledFor = vessels;
    this.copiedMs = -Infinity;
  }

  private async copy(): Promise<boolean> {
    const { device } = this;
    const [today, vessels] = [device.view?.today, device.vesselAssetIds.join()];
    const isFull = performance.now() - this.copiedMs > FULL_COPY_EVERY_MS || today !== this.copiedOn;
    const names = isFull ? keptParts.map(({ name }) => name) : partsShowing(this.stale);
    this.stale.clear();
    // Until it is complete, the next contact starts over.
    const { copiedMs } = this;
    this.copiedMs = -Infinity;
    if (!(await pull(device, names))) return false;

    // The profile that came with it may limit them to other vessels.
    if (vessels !== device.vesselAssetIds.join()) return this.enrol().then(() => this.copy());
    this.copiedMs = isFull ? performance.now() : copiedMs;
    this.copiedOn = device.view?.today;
    return true;
  }

  private noteFailure(error: unknown): false {
    const status = statusOf(error);
    const isUnreachable = status === 0 || status === 502 || status === 504;
    this.trouble = undefined;
    if (status === 401) {
      this.mustSignIn = true;
      // The next contact then finds out whether the session ran out, or was ended.
      if (this.enrolledFor !== undefined) this.soon(1000);
      this.enrolledFor = undefined;
    } else if (isUnreachable) this.set('down');
    else {
      if (status === 404) this.enrolledFor = undefined;
      this.trouble =
        (error as Partial<ProblemDocument>).detail ?? 'This device could not store its copy. It may be short of space.';
    }
    return false;
  }

  private set(link: LinkState): void {
    if (link === 'down') this.copiedMs = -Infinity;
    this.link = link;
    this.events.onChange();
  }
}
