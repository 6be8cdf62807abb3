import { type FieldChange, inWords, type Permission, type WordedChange } from '@fairlead/contracts';
import { DateTime } from 'luxon';
import { numberingSentences } from './numbering-words';

export const ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
const ONLY_AN_ID = new RegExp(`^${ID.source}$`);
const INSTANT = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;
const ID_SUFFIX = /Ids?$/;
/** Fields whose values are words of the product, such as `partly-received`, and not what a user typed. */
const WORD_FIELD = /^(status|state|kind|category|mode|outcome|roles?|stopping|area|action|flag)$/;
const PLACE_OF_A_LINE = ['id', 'documentId', 'position'];
/** What a record or a line is called comes first. */
const HEADLINE = /^(number|code|name|title|itemName)$/;
const UNKNOWN = 'Another record';

type Fields = Record<string, unknown>;
type Line = Fields & { id: string; position: number };

/** Who reads the changes. */
export interface Reader {
  permissions: readonly Permission[];
  timeZone: string;
  /** The labels of the records that they may open. */
  labels: ReadonlyMap<string, string>;
}

/** `unitPrice` reads "Unit price", `vendorName` "Vendor", and `divisionIds` "Divisions". */
function labelOf(field: string, siblings: readonly string[]): string {
  const stem = field.replace(/Name$/, '');
  const name = siblings.includes(`${stem}Id`) ? stem : field.replace(/Id(s?)$/, '$1');
  return inWords(name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`));
}

/** An id says nothing more when the name that goes with it is there too. */
function isNamedBy(field: string, siblings: readonly string[]): boolean {
  const stem = field.replace(ID_SUFFIX, '');
  return stem !== field && ['Name', 'Code'].some((suffix) => siblings.includes(stem + suffix));
}

function headlinesFirst(a: string, b: string): number {
  return Number(HEADLINE.test(b)) - Number(HEADLINE.test(a));
}

function wordText(text: string, field: string, { labels, timeZone }: Reader): string {
  if (ID_SUFFIX.test(field) && ONLY_AN_ID.test(text)) return labels.get(text) ?? UNKNOWN;
  if (INSTANT.test(text)) return DateTime.fromISO(text, { zone: timeZone }).toFormat('yyyy-MM-dd HH:mm');
  return WORD_FIELD.test(field) ? inWords(text) : text;
}

function wordFields(fields: Fields, reader: Reader): string {
  const names = Object.keys(fields).sort(headlinesFirst);
  return names
    .filter((name) => !PLACE_OF_A_LINE.includes(name) && !isNamedBy(name, names))
    .flatMap((name) => {
      const value = wordValue(fields[name], name, reader);
      return value === null || value === UNKNOWN ? [] : `${labelOf(name, names)}: ${value}`;
    })
    .join(', ');
}

function wordValue(value: unknown, field: string, reader: Reader): string | null {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string') return wordText(value, field, reader) || null;
  if (typeof value !== 'object' || value === null) return null;

  if (Array.isArray(value)) {
    const separator = value.some((each) => typeof each === 'object') ? '; ' : ', ';
    return value.flatMap((each) => wordValue(each, field, reader) ?? []).join(separator) || null;
  }
  return 'id' in value && 'name' in value ? String(value.name) : wordFields(value as Fields, reader) || null;
}

function wordLines({ from, to }: FieldChange, reader: Reader): WordedChange[] {
  const byId = (lines: unknown): Map<string, Line> => new Map(((lines ?? []) as Line[]).map((line) => [line.id, line]));
  const [before, after] = [byId(from), byId(to)];

  return [...new Map([...before, ...after]).values()].flatMap(({ id, position }) => {
    const [old, now] = [before.get(id), after.get(id)];
    const line = { field: `lines.${position}`, label: `Line ${position + 1}`, hidden: false };
    if (!old || !now) return { ...line, from: wordValue(old, 'line', reader), to: wordValue(now, 'line', reader) };

    const edits = Object.keys(now)
      .filter((field) => !PLACE_OF_A_LINE.includes(field))
      .map((field) => ({ field, from: old[field], to: now[field] }));
    return wordChanges(edits, reader).map((edit) => ({
      ...edit,
      field: `${line.field}.${edit.field}`,
      label: `${line.label}, ${edit.label.toLowerCase()}`,
    }));
  });
}

/** An event's changes as a person reads them: no ids, no JSON, and no value that they may not see. */
export function wordChanges(changes: readonly FieldChange[], reader: Reader): WordedChange[] {
  const fields = changes.map(({ field }) => field);
  return changes
    .filter(({ field, label }) => label !== undefined || !isNamedBy(field, fields))
    .sort((a, b) => headlinesFirst(a.field, b.field))
    .flatMap((change) => {
      const { field, secret, restrictedTo } = change;
      const label = change.label ?? labelOf(secret ? field.replace(/(Hash|Digest)$/, '') : field, fields);
      if (secret ?? (restrictedTo && !reader.permissions.includes(restrictedTo))) {
        return { field, label, from: null, to: null, hidden: true };
      }
      if (field === 'lines') return wordLines(change, reader);
      if (field === 'numbering') {
        return numberingSentences(change).map((to) => ({ field, label, from: null, to, hidden: false }));
      }

      const [from, to] = [wordValue(change.from, field, reader), wordValue(change.to, field, reader)];
      const isNews = from !== to || (to !== null && JSON.stringify(change.from) !== JSON.stringify(change.to));
      return isNews ? { field, label, from, to, hidden: false } : [];
    });
}

export function inOneText(changes: readonly WordedChange[]): string {
  const sentences = changes.map(({ label, from, to, hidden }) => {
    if (hidden) return `${label}: changed`;
    return `${label}: ${from === null ? '' : `${from} → `}${to ?? '(none)'}`;
  });
  return sentences.join('\n');
}
