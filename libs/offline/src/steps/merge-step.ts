import { type CustomFieldDefinition, inWords, type StepConflict } from '@fairlead/contracts';
import type { Fields, MergedRows, Merges } from './step-definition';

const DECIMAL = /^-?\d+\.\d+$/;
const AN_ID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;

function isGroup(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Without what differs only in how it is written: 2.50 is 2.5, and a blank is a blank however it was left. */
function plainly(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plainly);
  if (isGroup(value)) {
    const filled = Object.keys(value)
      .sort()
      .map((field) => [field, plainly(value[field])])
      .filter(([, held]) => held !== null);
    return filled.length > 0 ? filled : null;
  }
  if (typeof value !== 'string') return value ?? null;
  const text = value.trim();
  return (DECIMAL.test(text) ? text.replace(/\.?0+$/, '') : text) || null;
}

function isAlike(a: unknown, b: unknown): boolean {
  return JSON.stringify(plainly(a)) === JSON.stringify(plainly(b));
}

/** `downtimeHours` reads "Downtime hours", and `assigneeId` "Assignee". */
export function fieldInWords(field: string): string {
  return inWords(field.replace(/Id$/, '').replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`));
}

function valueInWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(valueInWords).join('; ');
  if (isGroup(value))
    return Object.values(value)
      .filter((held) => !AN_ID.test(String(held)))
      .map(valueInWords)
      .filter(Boolean)
      .join(' ');
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  return AN_ID.test(text) ? 'Another choice' : text;
}

interface Sides<Value = unknown> {
  base: Value;
  aboard: Value;
  ashore: Value;
}

/** Rows that share a key are told apart by their order. */
function keyed(list: unknown, { key }: MergedRows): Map<string, Fields> {
  const rows = new Map<string, Fields>();
  const seen = new Map<string, number>();
  for (const row of (list ?? []) as Fields[]) {
    const own = key(row as never);
    seen.set(own, (seen.get(own) ?? 0) + 1);
    rows.set(`${own} ${seen.get(own) ?? 0}`, row);
  }
  return rows;
}

/** One pass over a step's input, in which the given side stands wherever both have changed the same thing. */
class Merge {
  readonly conflicts: StepConflict['fields'] = [];

  constructor(
    private readonly winner: 'aboard' | 'ashore',
    private readonly rules: Partial<Record<string, MergedRows>>,
    private readonly customFields: readonly CustomFieldDefinition[],
  ) {}

  input({ base, aboard, ashore }: Sides<Fields>): Fields {
    const fields = Object.entries(aboard).flatMap(([field, sent]): [string, unknown][] => {
      if (!(field in base)) return [[field, sent]];
      const sides = { base: base[field], aboard: sent, ashore: ashore[field] };
      if (field === 'custom') return [[field, this.customValues(sides as Sides<Fields | null>)]];
      const rule = this.rules[field];
      if (rule?.says) return [[field, this.namedRows(sides, rule)]];
      const merged = rule ? this.rows(sides, rule) : this.value(sides, fieldInWords(field));
      // What the step leaves as it is ashore is not sent, so it can't be refused or written over either.
      return isAlike(merged, sides.ashore) ? [] : [[field, merged]];
    });
    return Object.fromEntries(fields);
  }

  /** Each is a field of its own. One that the step does not name stays as it is ashore. */
  private customValues({ base, aboard, ashore }: Sides<Fields | null>): Fields {
    const merged = Object.entries(aboard ?? {}).map(([key, sent]): [string, unknown] => {
      const label = this.customFields.find((field) => field.key === key)?.label ?? key;
      return [key, this.value({ base: base?.[key], aboard: sent, ashore: ashore?.[key] }, label) ?? null];
    });
    return Object.fromEntries(merged);
  }

  private value(sides: Sides, label: string, says = (value: unknown): unknown => value): unknown {
    const [base, aboard, ashore] = [sides.base, sides.aboard, sides.ashore].map(says);
    if (isAlike(ashore, base) || isAlike(aboard, ashore)) return sides.aboard;
    if (isAlike(aboard, base)) return sides.ashore;
    if (isGroup(aboard) && isGroup(ashore) && aboard === sides.aboard) {
      const before = isGroup(base) ? base : {};
      const merged = Object.keys({ ...aboard, ...ashore }).map((field) => [
        field,
        this.value(
          { base: before[field], aboard: aboard[field], ashore: ashore[field] },
          `${label}, ${fieldInWords(field).toLowerCase()}`,
        ) ?? undefined,
      ]);
      return Object.fromEntries(merged);
    }
    this.conflicts.push({ label, aboard: valueInWords(aboard), ashore: valueInWords(ashore) });
    return sides[this.winner];
  }

  private rows(sides: Sides, rule: MergedRows): unknown {
    if (isAlike(sides.ashore, sides.base)) return sides.aboard;
    const [base, aboard, ashore] = [keyed(sides.base, rule), keyed(sides.aboard, rule), keyed(sides.ashore, rule)];
    return [...new Map([...ashore, ...aboard])].flatMap(([key, row]) => {
      const merged = this.value(
        { base: base.get(key), aboard: aboard.get(key), ashore: ashore.get(key) },
        rule.name(row as never),
      );
      return merged === undefined ? [] : [merged];
    });
  }

  private namedRows(sides: Sides, rule: MergedRows): unknown {
    const [base, ashore] = [keyed(sides.base, rule), keyed(sides.ashore, rule)];
    const says = (row: unknown): unknown => (row === undefined ? null : rule.says?.(row as never));
    return [...keyed(sides.aboard, rule)].map(([key, row]) => {
      if (says(row) === undefined) return row;
      const name = rule.name((ashore.get(key) ?? row) as never);
      return this.value({ base: base.get(key), aboard: row, ashore: ashore.get(key) }, name, says) ?? row;
    });
  }
}

/** Of a record, only what a step's input can be compared with, so that the step stays small. */
export function baseFor(
  input: Fields,
  record: Fields,
  { rows = {}, guards = [] }: Pick<Merges, 'rows' | 'guards'>,
): Fields {
  const compared = Object.entries(record).filter(([field]) => input[field] !== undefined || guards.includes(field));
  return Object.fromEntries(
    compared.map(([field, value]) => {
      const rule = rows[field];
      if (!rule?.says) return [field, value ?? null];
      const named = new Set((input[field] as never[]).filter((row) => rule.says?.(row) !== undefined).map(rule.key));
      return [field, (value as never[]).filter((row) => named.has(rule.key(row)))];
    }),
  );
}

/** The base of a step that was to make a record, which shore has made meanwhile: all that is in it was written there. */
export function blankOf(record: Fields): Fields {
  return Object.fromEntries(Object.entries(record).map(([field, value]) => [field, Array.isArray(value) ? [] : null]));
}

/** Brings a step onto the record as it is ashore, field by field. Where both changed one field, its author must choose. */
export function mergeStep(
  { input, base, ashore }: Record<'input' | 'base' | 'ashore', Fields>,
  merges: Pick<Merges, 'rows' | 'guards'>,
  customFields: readonly CustomFieldDefinition[] = [],
): { input: Fields; conflict?: StepConflict } {
  const sides = { base, aboard: input, ashore };
  const merge = new Merge('aboard', merges.rows ?? {}, customFields);
  const keepingAboard = merge.input(sides);
  const broken = (merges.guards ?? [])
    .filter((field) => !isAlike(base[field], ashore[field]))
    .map((field) => ({
      label: fieldInWords(field),
      aboard: valueInWords(base[field]),
      ashore: valueInWords(ashore[field]),
    }));
  const fields = [...broken, ...merge.conflicts];
  if (fields.length === 0) return { input: keepingAboard };

  const keepingAshore = broken.length > 0 ? null : new Merge('ashore', merges.rows ?? {}, customFields).input(sides);
  return { input, conflict: { fields, base: baseFor(input, ashore, merges), keepingAboard, keepingAshore } };
}
