import type { Permission } from '../identity/permissions';
import { recordTypes } from '../record-types';
import type { RecordTypeDefinition } from './record-type';

type Declared = (typeof recordTypes)[keyof typeof recordTypes];
type ByName = { [Type in Declared as Type['name']]: Type };
type KeysOfEach<Each> = Each extends object ? keyof Each : never;

/** The keys that the record types, between them, declare under one of their fields. */
export type DeclaredKeys<Field extends string> = KeysOfEach<Extract<Declared, Record<Field, object>>[Field]>;
/** The same for a field that is a list. */
export type DeclaredValues<Field extends string> = Extract<Declared, Record<Field, readonly string[]>>[Field][number];

export type RecordTypeName = Declared['name'];
export type ImportName = DeclaredValues<'imports'>;
export type ExpiryKindOf<Name extends RecordTypeName> = ByName[Name]['expiries'][number];

/** What can happen to a record of any type. */
export const universalActions = ['created', 'changed', 'removed', 'commented', 'could-not-be-mailed'] as const;
type UniversalAction = (typeof universalActions)[number];
type Actions = { [Name in RecordTypeName]: Record<UniversalAction | ByName[Name]['actions'][number], true> };

/** What may be done to a record of this type. For several types, what all of them allow. */
export type ActionOf<Name extends RecordTypeName> = keyof Actions[Name] & ActionOfAny<RecordTypeName>;
/** What may have been done to a record of any of these types. */
export type ActionOfAny<Name extends RecordTypeName> = UniversalAction | ByName[Name]['actions'][number];
/** The types that allow an action, for code that several of them share. */
export type TypesThatCanBe<Action extends ActionOfAny<RecordTypeName>> = {
  [Name in RecordTypeName]: [Action] extends [ActionOf<Name>] ? Name : never;
}[RecordTypeName];

export type RecordType = RecordTypeDefinition<Permission> & { name: RecordTypeName };

/** A declaration that names a permission which none of them brings fails to compile here. */
export const allRecordTypes: readonly RecordType[] = Object.values(recordTypes);

const byName = new Map<string, RecordType>(allRecordTypes.map((type) => [type.name, type]));

export function recordTypeNamed(name: string): RecordType {
  const type = byName.get(name);
  if (!type) throw new Error(`This release has no type of record named ${name}.`);
  return type;
}

/** What is stored in order to link to a record. */
export interface RecordLink {
  type: string;
  id: string;
  /** What its type's `page` takes, if that is not its id. */
  pageKeys?: readonly string[] | null;
}

export function pageOfRecord({ type, id, pageKeys }: RecordLink): string {
  const { page } = recordTypeNamed(type);
  const [key = id, ...more] = pageKeys ?? [];
  return typeof page === 'string' ? page : page(key, ...more);
}

/** Where one of a record's expiries is renewed. */
export function renewalPageOf(record: RecordLink, renewalKeys?: readonly string[] | null): string {
  const { renewalPage } = recordTypeNamed(record.type);
  const [key, ...more] = renewalKeys ?? [];
  return renewalPage && key ? renewalPage(key, ...more) : pageOfRecord(record);
}
