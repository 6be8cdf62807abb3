import {
  aboardDevices,
  type DeviceKeys,
  documents,
  type KeptDocument,
  MAX_KEPT_VESSELS,
  type Operation,
  type Profile,
  type Route,
  type StepFacts,
  type Tag,
} from '@fairlead/contracts';
import {
  answerFromCopy,
  CopyView,
  type Doing,
  type Fields,
  keptFiles,
  keptParts,
  NotKept,
  StepContext,
  withAliases,
} from '@fairlead/offline';
import { conflict, refused } from '@fairlead/rules';
import { KeptDocuments } from './copy/kept-documents';
import { Overlay } from './copy/overlay';
import { StoredCopy } from './copy/stored-copy';
import { withUnsentStops } from './copy/unsent-stops';
import type { Environment } from './environment';
import { isSameInput, makeStep } from './outbox/make-step';
import { Outbox } from './outbox/outbox';
import { builtOn, canGo, queueOf } from './outbox/queue';
import { signed } from './outbox/signing';
import type { FormTrace, Queued, Step, TypedLine } from './outbox/step';
import { People } from './people';
import { Seal } from './storage/sealing';
import type { DeviceStorage, StoredPerson } from './storage/storage';
import { Sender } from './sync/sender';

export interface Recording {
  /** The key under which a form or a button sends it. */
  intention: string;
  typed?: TypedLine[];
  form?: FormTrace;
  file?: Blob;
  /** The id of the refused step that it mends. */
  replaces?: string;
  /** The answer of a query as the page shows it, which may be newer than the copy's. */
  shown?: (operation: Operation, input: object) => unknown;
}

const TAKEN_BACK = refused(
  'taken-back',
  'You took this back to correct it. Mend it, or send it again as it was.',
).toDocument();

/** A device as one person has it open: their copy, the outbox, and the two laid together. */
export class Device {
  readonly outbox: Outbox;
  readonly copy: StoredCopy;
  readonly documents: KeptDocuments;
  readonly sender: Sender;
  /** Told of every change, with the tags of what pages should read again. */
  onChange: (stale: readonly Tag[]) => void = () => undefined;

  private presentIds = new Set<string>();
  private overlay?: Overlay;
  private queued?: { steps: readonly Step[]; queue: Queued[] };

  private constructor(
    readonly storage: DeviceStorage,
    readonly id: string,
    public person: StoredPerson,
    readonly keys: DeviceKeys,
    seals: Record<'outbox' | 'personal', Seal>,
    readonly environment: Environment,
  ) {
    const tagsOf = (names: string[]): Tag[] =>
      keptParts.filter(({ name }) => names.includes(name)).flatMap(({ definition }) => definition.source.shows ?? []);
    this.outbox = new Outbox(storage, seals.outbox, environment, () => this.onChange([]));
    this.copy = new StoredCopy(storage, person.id, seals.personal, (names) => this.onChange(tagsOf(names)));
    this.documents = new KeptDocuments(storage, person.id, seals.personal);
    this.sender = new Sender(this.outbox, () => this.queue, id, environment);
  }

  static async open(
    storage: DeviceStorage,
    userId: string,
    keys: DeviceKeys,
    environment: Environment,
  ): Promise<Device> {
    const [credential, person] = [await storage.get('device', 'credential'), await new People(storage).get(userId)];
    if (!credential || !person) throw new Error('Nobody has enrolled with these keys.');
    const seals = { outbox: await Seal.ofKey(keys.outbox), personal: await Seal.ofKey(keys.personal) };
    const device = new Device(storage, credential.id, person, keys, seals, environment);
    await device.refresh();
    return device;
  }

  /** Someone who is limited to a few vessels keeps them all. Anyone else keeps those that they chose. */
  get vesselAssetIds(): string[] {
    const { profile } = this.copy;
    return (profile && vesselsAlwaysKept(profile)) ?? this.person.chosen;
  }

  get queue(): Queued[] {
    const { steps } = this.outbox;
    if (this.queued?.steps !== steps) this.queued = { steps, queue: queueOf(steps, (id) => this.presentIds.has(id)) };
    return this.queued.queue;
  }

  /** The working set as it stands on this device now. There is none before the first copy has begun. */
  get view(): CopyView | undefined {
    const [overlay, { profile }] = [this.laidTogether(), this.copy];
    if (!overlay || !profile) return undefined;
    return new CopyView(withUnsentStops(overlay.parts, this.outbox.steps), profile, this.environment.clock.now());
  }

  get unsentKeys(): ReadonlySet<string> {
    return this.laidTogether()?.unsent ?? new Set();
  }

  /** Of the rows that lack something which was done here, because shore refused it or a step that it waits for. */
  get refusedKeys(): ReadonlySet<string> {
    const stuck = this.queue.filter(({ step, heldBy }) => step.state === 'refused' || typeof heldBy === 'object');
    const seen = stuck.filter(({ step }) => !step.isPrivate || step.facts.authorId === this.person.id);
    return new Set(seen.flatMap(({ step }) => step.wrote));
  }

  /** Takes in what other tabs have stored. */
  async refresh(): Promise<void> {
    const people = await new People(this.storage).all();
    this.person = people.find(({ id }) => id === this.person.id) ?? this.person;
    this.presentIds = new Set(people.map(({ id }) => id));
    this.queued = undefined;
    await Promise.all([this.outbox.refresh(), this.copy.load()]);
  }

  /** It throws `NotKept` for what only the server can answer. */
  read(operation: Route, input: object): unknown {
    const { view } = this;
    if (!view) throw new NotKept();
    return answerFromCopy(operation, withAliases(input, this.outbox.aliases), view);
  }

  /** The file of a document that is kept aboard, or that was added here. */
  async fileOf(documentId: string): Promise<{ document: KeptDocument; bytes: ArrayBuffer }> {
    const document = this.read(documents.get, { id: documentId }) as KeptDocument;
    const step = this.outbox.steps.find(({ madeId }) => madeId === documentId);
    const bytes = await (step ? this.outbox.fileOf(step) : this.documents.fileOf(document));
    if (!bytes) throw new NotKept();
    return { document, bytes };
  }

  /** Stores a step. It throws `NotKept` if its records are not on the device, and a problem if their rules refuse it. */
  async record(operation: Operation, input: Fields, recording: Recording): Promise<Step> {
    const bytes = await recording.file?.arrayBuffer();
    await this.outbox.change(async (revision) => {
      const earlier = this.stepOf(recording.intention);
      if (earlier) {
        if (isSameInput(earlier, input)) return {};
        throw refused('idempotency-key-reused', 'This was sent from another tab already, with other contents.');
      }
      const step = await makeStep(this, { operation, input, bytes, place: revision }, recording);
      return { put: [step], files: bytes && { [step.facts.id]: bytes } };
    });
    const step = this.stepOf(recording.intention);
    if (!step) throw new Error('The step was stored, and is gone.');
    return step;
  }

  stepOf(intention: string): Step | undefined {
    return this.outbox.steps.findLast((step) => step.intention === intention && step.facts.authorId === this.person.id);
  }

  contextFor(doing: Doing): StepContext {
    const [overlay, { profile }] = [this.laidTogether(), this.copy];
    if (!overlay || !profile) throw new NotKept();
    return new StepContext(overlay.parts, profile, doing, this.environment.clock.now());
  }

  sign(facts: StepFacts): ReturnType<typeof signed> {
    return signed(facts, this.keys);
  }

  /** Sends a refused step again: as it was, or with the side that its author chose where shore changed the same. */
  sendAgain(id: string, keeping?: 'aboard' | 'ashore'): Promise<void> {
    return this.outbox.change(async () => {
      const step = this.ownStep(id);
      if (step?.state !== 'refused') return {};
      const { conflict, facts } = step;
      const input = keeping && (keeping === 'aboard' ? conflict?.keepingAboard : conflict?.keepingAshore);
      const resigned = await this.sign(input ? { ...facts, input, base: conflict?.base } : facts);
      return { put: [{ ...step, ...resigned, attempt: step.attempt + 1, filePartsSent: 0 }] };
    });
  }

  /** Stops a waiting step as a refusal would, so that its author can mend it. */
  takeBack(id: string): Promise<void> {
    return this.outbox.change(() => {
      const step = this.stepStillHere(id);
      return step?.state === 'waiting' ? { put: [{ ...step, state: 'refused', problem: TAKEN_BACK }] } : {};
    });
  }

  /** The steps that are built on its record go with it. */
  discard(id: string): Promise<void> {
    return this.outbox.change(() => {
      const step = this.stepStillHere(id);
      return { remove: step ? [step, ...builtOn(step, this.outbox.steps)] : [] };
    });
  }

  async enrolAgain(): Promise<void> {
    const device = await this.storage.get('device', 'credential');
    await this.environment.shore.call(aboardDevices.enrol, { device, vesselAssetIds: this.vesselAssetIds });
  }

  /** A colleague whose sign-in was ended ashore loses their copy here too. */
  async dropSignedOut(userIds: readonly string[]): Promise<void> {
    const gone = userIds.filter((id) => id !== this.person.id && this.presentIds.has(id));
    for (const id of gone) await new People(this.storage).leave(id);
    if (gone.length > 0) await this.refresh();
  }

  async fetchDocuments(isSlow: boolean): Promise<void> {
    const wanted = [...(this.copy.parts.get(keptFiles.name)?.rows.values() ?? [])] as KeptDocument[];
    await this.environment.exclusively('documents', () => this.documents.fetch(wanted, this.environment.shore, isSlow));
  }

  private ownStep(id: string): Step | undefined {
    const step = this.outbox.find(id);
    return step?.facts.authorId === this.person.id ? step : undefined;
  }

  /** It throws unless shore has certainly not carried the step out. */
  private stepStillHere(id: string): Step | undefined {
    const step = this.ownStep(id);
    if (step && (step.isInDoubt || step.state === 'sent')) {
      throw conflict('wrong-state', 'This step has left the device. Correct its record once shore has answered.');
    }
    return step;
  }

  private laidTogether(): Overlay | undefined {
    const { profile, parts, states } = this.copy;
    if (!profile) return undefined;
    const caughtUpTo = Math.min(...Object.values(states).map((state) => state?.mark ?? 0));
    const shown = this.queue
      .filter((queued) => canGo(queued) || (queued.step.sentMark ?? 0) > caughtUpTo)
      .map(({ step }) => step)
      .filter(({ isPrivate, facts }) => !isPrivate || facts.authorId === profile.id);

    if (!this.overlay?.leadsTo(parts, shown)) this.overlay = new Overlay({ parts, states }, profile);
    this.overlay.extendTo(shown, this.outbox.aliases, this.environment.clock.now());
    return this.overlay;
  }
}

export function vesselsAlwaysKept({ vesselAssetIds }: Pick<Profile, 'vesselAssetIds'>): string[] | undefined {
  return vesselAssetIds.length > 0 && vesselAssetIds.length <= MAX_KEPT_VESSELS ? vesselAssetIds : undefined;
}
