import { randomUUID } from 'node:crypto';
import type { ServiceName } from '@fairlead/contracts';
import type { DataSource } from 'typeorm';
import type { Bus } from '../bus/bus';
import type { Listener } from '../events/listener';
import { Outbox } from '../events/outbox';
import type { FileStore } from '../files/file-store';
import { openFileStore } from '../files/open-file-store';
import { ExportLanes } from '../sheets/export-lanes';
import { transact } from '../work/transact';
import type { UnitOfWork } from '../work/unit-of-work';
import { Keys } from './keys';
import type { RuntimeSettings } from './settings';

/** One running service's connections. A provider can inject it. */
export class ServiceRuntime {
  readonly keys: Keys;
  readonly files: FileStore;
  readonly outbox: Outbox;
  readonly exportLanes = new ExportLanes();
  readonly listeners = new Map<string, Listener>();
  /** What the person who started the service must be told, such as the set-up link. */
  readonly notices: string[] = [];

  constructor(
    readonly name: ServiceName,
    readonly settings: RuntimeSettings,
    readonly database: DataSource,
    readonly bus: Bus,
  ) {
    this.keys = new Keys(settings.secret);
    this.files = openFileStore(settings);
    this.outbox = new Outbox(name, database, bus);
  }

  /** A transaction that nobody asked for, as at start-up. */
  commit<Result>(job: (work: UnitOfWork) => Promise<Result>): Promise<Result> {
    return transact(this, { requestId: randomUUID() }, [], job);
  }
}
