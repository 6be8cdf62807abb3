import {
  type FieldError,
  type ImportColumn,
  type ImportKind,
  MAX_ERRORS_KEPT,
  type UnknownValue,
} from '@fairlead/contracts';
import { Problem } from '@fairlead/rules';
import type { OpenQuestion } from '../sheets/two-ways';

const MAX_ERRORS_ANSWERED = 500;
const MAX_UNKNOWN_VALUES = 50;
const MAX_VALUE_LENGTH = 200;
const MAX_MESSAGE_LENGTH = 400;

const REMEDIES = {
  'ambiguous-numbers': 'Say whether the decimal mark is a point or a comma.',
  'ambiguous-dates': 'Say whether the day or the month comes first.',
  'invalid-rows': 'Correct the file.',
};

/** What is wrong with a file's rows. */
export class RowErrors {
  private readonly found: FieldError[] = [];
  private readonly open = new Set<OpenQuestion>();
  private readonly unknown = new Map<string, UnknownValue>();

  constructor(private readonly kind: Pick<ImportKind, 'columns'>) {}

  get errors(): FieldError[] {
    return this.found.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0));
  }

  get any(): boolean {
    return this.found.length > 0;
  }

  /** Checking on would only take time and memory. */
  get isFull(): boolean {
    return this.found.length >= MAX_ERRORS_KEPT;
  }

  add(row: number, field: unknown, message: string, open?: OpenQuestion): void {
    if (open) this.open.add(open);
    if (this.isFull) return;
    // A long message is most often a long cell, quoted. The cut may not leave half a character.
    const short = message.slice(0, MAX_MESSAGE_LENGTH).replace(/\p{Cs}|\0/gu, '');
    this.found.push({ row, column: this.columnOf(String(field))?.header, message: short });
  }

  /** For a code or a word that the file's owner can match to a known one. */
  noteUnknown(path: string, row: unknown, sought: Pick<UnknownValue, 'noun' | 'choices'>): void {
    const field = this.columnOf(path)?.field ?? '';
    const value = (row as Record<string, unknown> | undefined)?.[field];
    if (typeof value !== 'string' || value.length > MAX_VALUE_LENGTH || /\p{C}/u.test(value)) return;
    if (sought.noun && !field.endsWith('Code')) return;
    const key = `${field} ${value.toLowerCase()}`;
    const known = this.unknown.get(key);
    if (known) known.rows += 1;
    else if (this.unknown.size < MAX_UNKNOWN_VALUES) this.unknown.set(key, { field, value, rows: 1, ...sought });
  }

  toRefusal(rowCount: number): Problem {
    const { errors } = this;
    const question = (['numbers', 'dates'] as const).find((each) => this.open.has(each));
    const code = question ? (`ambiguous-${question}` as const) : 'invalid-rows';
    const faulty = `${this.isFull ? 'At least ' : ''}${new Set(errors.map(({ row }) => row)).size}`;
    const cut = errors.length > MAX_ERRORS_ANSWERED ? ` The first ${MAX_ERRORS_ANSWERED} errors are listed.` : '';
    const detail = `${faulty} of ${rowCount} rows can't be imported, so none were. ${REMEDIES[code]}${cut}`;
    const refusal = new Problem(422, code, detail, errors.slice(0, MAX_ERRORS_ANSWERED));
    if (this.unknown.size > 0) refusal.unknownValues = [...this.unknown.values()];
    return refusal;
  }

  /** The rules name a form's fields, such as `lines.2.itemId`, where a file has the item's code. */
  private columnOf(path: string): ImportColumn | undefined {
    const { columns } = this.kind;
    const parts = columns.some(({ field }) => field === path) ? [path] : path.split('.');
    const names = [parts[0], parts.at(-1)].flatMap((name = '') => [name, name.replace(/Id(s?)$/, 'Code$1')]);
    return columns.find(({ field, standsFor }) => names.includes(field) || names.includes(standsFor ?? field));
  }
}
