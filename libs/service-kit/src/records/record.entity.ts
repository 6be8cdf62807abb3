import type { ActionOf, ActionOfAny, Notice, Permission, RecordFacts, RecordTypeName } from '@fairlead/contracts';
import { Column, PrimaryColumn } from 'typeorm';
import { v7 as newId } from 'uuid';
import { InstantColumn } from '../database/columns';
import type { QueuedJob } from '../jobs/job';

/** Something that people open, and whose every change is an event. Only a unit of work can write one. */
export abstract class RecordEntity {
  @PrimaryColumn('uuid') id: string = newId();
  /** Zero until it is first saved. */
  @Column('integer') version = 0;
  @InstantColumn() createdAt!: string;
  @InstantColumn() updatedAt!: string;

  abstract describe(): RecordFacts;

  /** Whom to tell of a change. `before` is empty for a new record. */
  notices?(before: object, action: ActionOfAny<RecordTypeName>): Notice[];

  /** The background work that a change calls for. It is queued in the same transaction. */
  jobs?(before: object): QueuedJob[];
}

/** What may be done to a record, by the type that it describes itself as. */
export type ActionOn<Entity extends RecordEntity> = ActionOf<ReturnType<Entity['describe']>['type']>;

/** A row of a document. It is loaded, saved and versioned with the document. */
export abstract class LineEntity {
  @PrimaryColumn('uuid') id: string = newId();
  @Column('uuid') documentId!: string;
  @Column('integer') position!: number;
}

export type EntityClass<Entity> = new () => Entity;

/** A record whose class is marked `@HasLines`. */
export interface WithLines {
  lines: LineEntity[];
}

export function hasLines(record: object): record is WithLines {
  return 'lines' in record;
}

const LINE_CLASS = Symbol('line class');
const PRIVACY = Symbol('privacy');
const BOOKKEEPING = Symbol('bookkeeping');

/** Names the entity of a document's `lines`. */
export function HasLines(line: EntityClass<LineEntity>): ClassDecorator {
  return Reflect.metadata(LINE_CLASS, line);
}

export function lineClassOf(record: object): EntityClass<LineEntity> | undefined {
  return Reflect.getMetadata(LINE_CLASS, record.constructor) as EntityClass<LineEntity> | undefined;
}

/** An event says that this field changed, and never what it holds. */
export function Secret(): PropertyDecorator {
  return Reflect.metadata(PRIVACY, 'secret');
}

/** An event marks this field's values as readable only with the permission. */
export function RestrictedTo(permission: Permission): PropertyDecorator {
  return Reflect.metadata(PRIVACY, permission);
}

export function privacyOf(record: RecordEntity, field: string): 'secret' | Permission | undefined {
  return Reflect.getMetadata(PRIVACY, record, field) as 'secret' | Permission | undefined;
}

/** The audit trail leaves this field out: it follows from others, and means nothing to people. */
export function Bookkeeping(): PropertyDecorator {
  return Reflect.metadata(BOOKKEEPING, true);
}

export function isBookkeeping(record: RecordEntity, field: string): boolean {
  return Reflect.hasMetadata(BOOKKEEPING, record, field);
}

/** Sets the fields that were sent, and leaves the rest as they are. */
export function assign<Entity extends object>(entity: Entity, fields: Partial<NoInfer<Entity>>): Entity {
  const sent = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Object.assign(entity, Object.fromEntries(sent));
}
