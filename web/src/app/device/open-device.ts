import { type Tag, tags } from '@fairlead/contracts';
import { Contacts, type Device, type LinkState } from '@fairlead/device';
import { keptParts } from '@fairlead/offline';
import {
  type ApiRequest,
  type DeviceCopy,
  deviceUse,
  invalidate,
  isSame,
  type Outcome,
  setDeviceCopy,
  setDeviceStatus,
} from '@fairlead/web-kit';
import { environment } from './browser-environment';
import { Carrier } from './carrier';

const LINK_KEY = 'fairlead.link';
/** So that the next person does not work under the last one's name. */
const LOCK_WHEN_IDLE_MS = 15 * 60_000;

export interface DeviceEvents {
  onCutOff(): unknown;
  onSignedOut(): unknown;
  onIdle(): unknown;
  leave(): Promise<void>;
}

/** A device while one person has it open, joined to the pages. */
export class OpenDevice implements DeviceCopy {
  readonly contacts: Contacts;
  private readonly carrier: Carrier;
  private readonly closing = new AbortController();
  private shown?: { isCopyFirst: boolean; hasNoLink: boolean; steps: string; today?: string };
  private isAppKept = false;
  private activeMs = Date.now();

  constructor(
    readonly device: Device,
    private readonly events: DeviceEvents,
  ) {
    const lastKnown = navigator.onLine ? (localStorage.getItem(LINK_KEY) as LinkState | null) : 'down';
    this.contacts = new Contacts(device, { ...events, onChange: () => this.publish([]) }, lastKnown ?? undefined);
    this.carrier = new Carrier(device, this.contacts);
    device.onChange = (stale): void => this.publish(stale);
  }

  open(): void {
    const { signal } = this.closing;
    window.addEventListener('online', () => this.contacts.soon(), { signal });
    window.addEventListener('offline', () => this.contacts.noteLink('down'), { signal });
    document.addEventListener('visibilitychange', () => this.lookAround(), { signal });
    for (const type of ['pointerdown', 'keydown'])
      window.addEventListener(type, () => (this.activeMs = Date.now()), { signal, capture: true });
    const ticking = setInterval(() => this.lookAround(), 30_000);
    signal.addEventListener('abort', () => clearInterval(ticking));
    void navigator.serviceWorker.ready.then(() => {
      this.isAppKept = true;
      this.publish([]);
    });

    setDeviceCopy(this);
    this.publish([]);
    this.contacts.start();
  }

  close(): void {
    this.closing.abort();
    this.contacts.stop();
    setDeviceCopy(undefined);
    setDeviceStatus(undefined);
  }

  carry(...request: Parameters<DeviceCopy['carry']>): Promise<Outcome<unknown>> {
    return this.carrier.carry(...request);
  }

  carryFile(request: ApiRequest & { file: File }): Promise<Outcome<unknown> | undefined> {
    return this.carrier.carryFile(request);
  }

  async recall(idempotencyKey: string): Promise<{ output: unknown } | undefined> {
    await this.device.outbox.refresh();
    const step = this.device.stepOf(idempotencyKey);
    return step && { output: step.output };
  }

  noteStale(stale: readonly Tag[]): void {
    this.contacts.noteStale(stale);
  }

  outlastsSession(): boolean {
    if (!this.contacts.mustSignIn) this.contacts.noteSessionRefused();
    return this.device.copy.profile !== undefined;
  }

  leave(): Promise<void> {
    return this.events.leave();
  }

  now(): string {
    return environment.clock.now();
  }

  /** The day may have turned, or the device been left lying about. */
  private lookAround(): void {
    if (deviceUse() === 'shared' && Date.now() - this.activeMs > LOCK_WHEN_IDLE_MS) this.events.onIdle();
    this.publish([]);
  }

  /** Tells the pages how things stand, and has them read again whatever now has another answer. */
  private publish(stale: readonly Tag[]): void {
    if (this.closing.signal.aborted) return;
    const { device, contacts, carrier, shown } = this;
    const unsent = device.outbox.steps.filter(({ state }) => state !== 'sent');
    const refused = unsent.filter(({ state }) => state === 'refused').length;
    localStorage.setItem(LINK_KEY, contacts.link);
    setDeviceStatus({
      ...{
        link: contacts.link,
        mustSignIn: contacts.mustSignIn,
        isBusy: contacts.isBusy,
        heardAt: environment.clock.heardAt,
      },
      isReady: this.isAppKept && device.copy.isWholeFor(device.vesselAssetIds),
      isShared: deviceUse() === 'shared',
      waiting: unsent.length - refused,
      refused,
      ownUnsent: unsent.filter(({ facts }) => facts.authorId === device.person.id).length,
      unsent: new Set(device.unsentKeys),
      stuck: device.refusedKeys,
    });

    const { isCopyFirst, hasNoLink } = carrier;
    const steps = `${unsent.length} ${refused} ${unsent.at(-1)?.facts.id ?? ''}`;
    this.shown = { isCopyFirst, hasNoLink, steps, today: device.view?.today };
    if (shown && !isSame(shown, this.shown)) invalidate(hasNoLink === shown.hasNoLink ? partTags : tags);
    else if (isCopyFirst && stale.length > 0) invalidate(stale);
  }
}

const partTags = [...new Set(keptParts.flatMap(({ definition }) => definition.source.shows ?? []))];
