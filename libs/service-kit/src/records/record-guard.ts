import { type EntityMetadata, type EntitySubscriberInterface, EventSubscriber } from 'typeorm';
import { LineEntity, RecordEntity } from './record.entity';

function refuseIfRecord({ metadata }: { metadata: EntityMetadata }): void {
  const { target, name } = metadata;
  const prototype: unknown = typeof target === 'function' && target.prototype;
  if (prototype instanceof RecordEntity || prototype instanceof LineEntity) {
    throw new Error(`${name} was written without an event. Use the unit of work's save or remove.`);
  }
}

/** Stops a record being written behind the unit of work's back, which would leave no event. */
@EventSubscriber()
export class RecordGuard implements EntitySubscriberInterface {
  readonly beforeInsert = refuseIfRecord;
  readonly beforeUpdate = refuseIfRecord;
  readonly beforeRemove = refuseIfRecord;
}
