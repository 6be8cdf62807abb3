import {
  customisedBy,
  customisedByImport,
  importKinds,
  isSameHeader,
  listsCustomValues,
  MAX_CUSTOM_FIELDS,
  operations,
  type RecordTypeName,
} from '@fairlead/contracts';
import { conflict, refused } from '@fairlead/service-kit';
import type { CustomFieldEntity } from './custom-field.entity';

/** The definitions travel with every request. */
const MAX_CHARACTERS_IN_ALL = 40_000;
const CHARACTERS_OF_A_BARE_FIELD = 120;

/** "Audit due" gives `audit_due`, or `audit_due_2` if that is taken. */
export function keyFor(label: string, siblings: readonly CustomFieldEntity[]): string {
  const words =
    label
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const isUsable = /^[a-z]/.test(words[0] ?? '') && !['id', 'constructor', 'prototype'].includes(words.join('_'));
  const stem = (isUsable ? words : ['field', ...words]).join('_').slice(0, 36);
  const taken = new Set(siblings.map(({ key }) => key.toLowerCase()));
  let key = stem;
  for (let count = 2; taken.has(key); count++) key = `${stem}_${count}`;
  return key;
}

/** The names under which a type's import and export have their own columns. */
function headersOf(type: RecordTypeName): string[] {
  const list = operations.find((each) => listsCustomValues(each) && customisedBy(each) === type);
  const imported = importKinds.flatMap((kind) => (customisedByImport(kind) === type ? kind.columns : []));
  return [
    ...[...(list?.sheet?.columns ?? []), ...imported].map(({ header }) => header),
    ...imported.map(({ field }) => field),
  ];
}

function assertFitsItsType({ type, choices, onCalendar }: CustomFieldEntity): void {
  if (type === 'choice' && choices.length === 0)
    throw refused('choices-required', 'Give at least one choice.', 'choices');
  if (type !== 'choice' && choices.length > 0) {
    throw refused('not-a-choice', 'Only a field of the type choice has choices.', 'choices');
  }
  const folded = choices.map((choice) => choice.toLowerCase());
  const repeated = choices.find((choice, at) => folded.indexOf(choice.toLowerCase()) !== at);
  if (repeated) throw refused('repeated-choice', `${repeated} is there twice. Keep one.`, 'choices');
  if (onCalendar && type !== 'date') throw refused('not-a-date', 'Only a date can go on the calendar.', 'onCalendar');
}

function assertToldApart({ key, label, recordType }: CustomFieldEntity, siblings: CustomFieldEntity[]): void {
  const withKey = siblings.find((other) => other.key.toLowerCase() === key.toLowerCase());
  if (withKey) throw conflict('duplicate-key', `The field ${withKey.label} has the key ${key}. Choose another.`, 'key');

  const withLabel = siblings.find((other) => isSameHeader(other.label, label));
  if (withLabel) {
    const remedy = withLabel.retired
      ? 'It is retired. Reinstate it, or choose another label.'
      : 'Choose another label.';
    throw conflict('duplicate-label', `There is a field called ${withLabel.label}. ${remedy}`, 'label');
  }
  if (headersOf(recordType).some((header) => isSameHeader(header, label))) {
    throw conflict('duplicate-label', `These records have a column ${label} already. Choose another label.`, 'label');
  }
}

function sizeOf({ key, label, choices, formerChoices }: CustomFieldEntity): number {
  return CHARACTERS_OF_A_BARE_FIELD + JSON.stringify([key, label, choices, formerChoices]).length;
}

/** `others` are all the company's other fields. */
export function assertSound(field: CustomFieldEntity, others: CustomFieldEntity[]): void {
  const siblings = others.filter(({ recordType }) => recordType === field.recordType);
  assertFitsItsType(field);
  assertToldApart(field, siblings);
  if (!field.retired && siblings.filter(({ retired }) => !retired).length >= MAX_CUSTOM_FIELDS) {
    throw refused('too-many-fields', `A type of record has at most ${MAX_CUSTOM_FIELDS} fields in use. Retire one.`);
  }
  if ([field, ...others].reduce((sum, each) => sum + sizeOf(each), 0) > MAX_CHARACTERS_IN_ALL) {
    throw refused('too-many-fields', 'The company has no room for more fields or choices. Use fewer or shorter ones.');
  }
}
