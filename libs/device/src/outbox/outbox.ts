import { KEY_LIFE_DAYS } from '@fairlead/contracts';
import type { Environment } from '../environment';
import type { Seal } from '../storage/sealing';
import type { DeviceStorage, StoredStep } from '../storage/storage';
import type { Step } from './step';

/** Sent steps are listed for a while, and shown on top of any copy that has not caught up with them. */
const SENT_LISTED = 100;

export interface OutboxChange {
  put?: Step[];
  remove?: Step[];
  /** By the step's id. */
  files?: Record<string, ArrayBuffer>;
}

/** The steps of all who use a device, in the order in which they were done. Every tab sees the same. */
export class Outbox {
  steps: readonly Step[] = [];
  /** It rises with every write. */
  revision = -1;
  private opened = new Map<string, { revision: number; step: Step }>();

  constructor(
    private readonly storage: DeviceStorage,
    private readonly seal: Seal,
    private readonly environment: Pick<Environment, 'exclusively' | 'announce'>,
    private readonly onChange: () => void,
  ) {}

  get aliases(): Record<string, string> {
    return Object.fromEntries(this.steps.flatMap(({ madeId, alias }) => (alias ? [[madeId, alias]] : [])));
  }

  find(id: string): Step | undefined {
    return this.opened.get(id)?.step;
  }

  /** Takes in what other tabs have written. */
  refresh(): Promise<void> {
    return this.environment.exclusively('outbox', () => this.load());
  }

  /** Decides on the outbox as it is now, and resolves once the decision is on the disk. */
  change(decide: (revision: number) => OutboxChange | Promise<OutboxChange>): Promise<void> {
    return this.environment.exclusively('outbox', async () => {
      await this.load();
      const revision = this.revision + 1;
      const { put = [], remove = [], files = {} } = await decide(revision);
      if (put.length + remove.length === 0) return;

      const rows = await Promise.all(put.map((step) => this.rowOf(step, revision)));
      const sealedFiles = await Promise.all(
        Object.entries(files).map(async ([id, bytes]) => [id, await this.seal.closeBytes(bytes)] as const),
      );
      const writing = this.storage.transaction(['steps', 'stepFiles', 'counters'], 'readwrite', {
        durability: 'strict',
      });
      const [steps, stepFiles] = [writing.objectStore('steps'), writing.objectStore('stepFiles')];
      await Promise.all([
        ...rows.map((row) => steps.put(row, row.id)),
        ...sealedFiles.map(([id, sealed]) => stepFiles.put(sealed, id)),
        ...remove.flatMap(({ facts }) => [steps.delete(facts.id), stepFiles.delete(facts.id)]),
        writing.objectStore('counters').put(revision, 'outbox'),
        writing.done,
      ]);

      for (const step of put) this.opened.set(step.facts.id, { revision, step });
      for (const { facts } of remove) this.opened.delete(facts.id);
      this.settle(revision);
      this.environment.announce();
    });
  }

  /** Changes those of some steps that are still there. */
  update(
    ids: readonly string[],
    changesOf: (step: Step, revision: number) => Partial<Step> | undefined,
  ): Promise<void> {
    return this.change((revision) => ({
      put: ids.flatMap((id) => {
        const step = this.find(id);
        const changes = step && changesOf(step, revision);
        return step && changes ? { ...step, ...changes } : [];
      }),
    }));
  }

  async fileOf({ facts }: Step): Promise<ArrayBuffer | undefined> {
    const sealed = await this.storage.get('stepFiles', facts.id);
    return sealed && this.seal.openBytes(sealed);
  }

  /** Drops the oldest sent steps that every copy on the device has caught up with. */
  async prune(now: string): Promise<void> {
    const states = (await this.storage.getAll('partStates')).flatMap((parts) => Object.values(parts));
    const caughtUpTo = Math.min(...states.map((state) => state?.mark ?? 0));
    const longAgo = new Date(Date.parse(now) - KEY_LIFE_DAYS * 86_400_000).toISOString();
    await this.change(() => {
      const sent = this.steps.filter(({ state }) => state === 'sent');
      const areAliasesNeeded = sent.length < this.steps.length;
      const isOld = ({ sentMark = 0, sentAt = '' }: Step, at: number): boolean =>
        sentAt < longAgo || (at < sent.length - SENT_LISTED && sentMark <= caughtUpTo);
      return { remove: sent.filter((step, at) => isOld(step, at) && !(step.alias && areAliasesNeeded)) };
    });
  }

  private async rowOf(step: Step, revision: number): Promise<StoredStep> {
    const { id, authorId } = step.facts;
    return { id, authorId, state: step.state, revision, step: await this.seal.close(step) };
  }

  private async load(): Promise<void> {
    const revision = (await this.storage.get('counters', 'outbox')) ?? 0;
    if (revision === this.revision) return;
    const rows = await this.storage.getAll('steps');
    const open = async (row: StoredStep): Promise<[string, { revision: number; step: Step }]> => {
      const known = this.opened.get(row.id);
      return [
        row.id,
        known?.revision === row.revision
          ? known
          : { revision: row.revision, step: (await this.seal.open(row.step)) as Step },
      ];
    };
    this.opened = new Map(await Promise.all(rows.map(open)));
    this.settle(revision);
  }

  private settle(revision: number): void {
    this.revision = revision;
    this.steps = [...this.opened.values()].map(({ step }) => step).sort((a, b) => a.place - b.place);
    this.onChange();
  }
}
