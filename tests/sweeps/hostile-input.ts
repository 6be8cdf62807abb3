import fc from 'fast-check';
import { z } from 'zod';

const nested = (depth) => JSON.parse(`${'['.repeat(depth)}${']'.repeat(depth)}`);

/** Values that pass a field's own check, or nearly, and so get as far as a handler and its SQL. */
const EXTREMES = {
  uuid: ['00000000-0000-0000-0000-000000000000', '01a2adb4-55d8-768b-97f2-4c635a90cbc9', 'not-an-id'],
  date: ['2026-02-30', '0000-01-01', '0001-01-01', '1900-01-01', '9999-12-31', '2024-02-29'],
  'date-time': ['2026-02-30T00:00:00Z', '0000-01-01T00:00:00Z', '0001-01-01T00:00:00+23:59', '9999-12-31T23:59:59Z'],
  figure: ['0', '0.000001', '999999999999.999999', '-999999999999', '1e400', '9'.repeat(400), 'NaN', '100'],
  number: [0, -1, 2 ** 31, 2 ** 53 - 1, 1e308, 0.5],
  text: [
    'a\u0000b',
    '\ud800',
    ' ',
    '%_\\',
    "'; --",
    ':value',
    '$1',
    '=1+1',
    '\r\nBcc: x',
    '𝕏'.repeat(20),
    'x'.repeat(20_000),
  ],
  cursor: ['@', ...['[]', '{}', '["x","y"]', '[null,null]', '["\\u0000",1]'].map((json) => btoa(json))],
};

const WRONG_KINDS = [null, true, 7, '', [], {}, [null], { toString: null }, nested(2000), 'x'.repeat(600_000)];

function kindOf({ format, type, pattern }, name) {
  if (name === 'cursor') return 'cursor';
  if (format in EXTREMES) return format;
  if (type === 'number' || type === 'integer') return 'number';
  return pattern && new RegExp(pattern).test('1.5') ? 'figure' : 'text';
}

function plausible(schema, name, idsFor) {
  if (schema.enum ?? 'const' in schema) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  if (schema.type === 'boolean') return fc.boolean();
  if (schema.format === 'email' || /email/i.test(name)) return fc.nat(9999).map((n) => `someone${n}@example.com`);
  const today = new Date().toISOString();
  const usual = {
    uuid: idsFor(name),
    date: [today.slice(0, 10), '2025-03-31'],
    'date-time': [today, '2025-03-30T01:30:00Z'],
    figure: ['1', '2.5', '40'],
    number: [Math.max(schema.minimum ?? 1, 1), 12],
  }[kindOf(schema, name)];
  if (usual) return fc.constantFrom(...usual);
  return /currency/i.test(name) ? fc.constantFrom('USD', 'EUR') : fc.nat(99_999).map((n) => `T${n}`);
}

/** Mostly sound input with a field or two that is not, since one that is wrong all over stops at the first check. */
function valueOf(schema, name, idsFor) {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return fc.oneof(...choices.map((each) => valueOf(each, name, idsFor)));
  if (schema.type === 'null') return fc.constant(null);

  const wrong = { weight: 1, arbitrary: fc.constantFrom(...WRONG_KINDS) };
  if (schema.type === 'array') {
    const minLength = schema.minItems ?? 0;
    const list = fc.array(valueOf(schema.items ?? {}, name, idsFor), { minLength, maxLength: Math.max(minLength, 3) });
    return fc.oneof({ weight: 30, arbitrary: list }, wrong);
  }
  if (schema.type === 'object') return fc.oneof({ weight: 30, arbitrary: fieldsOf(schema, idsFor) }, wrong);

  const extreme = fc.constantFrom(...EXTREMES[kindOf(schema, name)]);
  return fc.oneof({ weight: 24, arbitrary: plausible(schema, name, idsFor) }, { weight: 7, arbitrary: extreme }, wrong);
}

function fieldsOf({ properties = {}, required = [] }, idsFor) {
  const fields = Object.entries(properties).map(([name, schema]) => {
    const value = valueOf(schema, name, idsFor);
    if (required.includes(name)) return [name, value];
    return [name, fc.oneof({ weight: name === 'version' ? 20 : 3, arbitrary: fc.constant(undefined) }, value)];
  });
  return fc.record(Object.fromEntries(fields));
}

/** Input for an operation, made from its contract. `idsFor` gives the ids that a field might rightly hold. */
export function hostileInput(operation, idsFor) {
  return fieldsOf(z.toJSONSchema(operation.input, { io: 'input' }), idsFor);
}

const FAR_DAYS = ['1900-01-01', '1926-03-31', '3026-03-31', '9999-12-30', '9999-12-31'];
const isDated = (schema) => /"format":"date(-time)?"/.test(JSON.stringify(schema));

function soundButFar(schema, name, idsFor) {
  const choices = (schema.anyOf ?? schema.oneOf)?.filter(({ type }) => type !== 'null');
  if (choices) return fc.oneof(...choices.map((each) => soundButFar(each, name, idsFor)));
  if (schema.type === 'array') {
    const minLength = schema.minItems || 1;
    return fc.array(soundButFar(schema.items ?? {}, name, idsFor), { minLength, maxLength: minLength });
  }
  if (schema.type === 'object') {
    const fields = Object.entries(schema.properties ?? {}).flatMap(([field, each]) => {
      const value = soundButFar(each, field, idsFor);
      if (schema.required?.includes(field)) return [[field, value]];
      return isDated(each) ? [[field, fc.option(value, { nil: undefined, freq: 4 })]] : [];
    });
    return fc.record(Object.fromEntries(fields));
  }
  if (!isDated(schema)) return plausible(schema, name, idsFor);
  // Most ranges then run forwards, over thousands of years.
  const days = /^(from|starts)/.test(name) ? [...FAR_DAYS.slice(0, 2), ...FAR_DAYS] : FAR_DAYS;
  return fc.constantFrom(...days.map((day) => (schema.format === 'date' ? day : `${day}T12:00:00Z`)));
}

/** Input that is sound but for its dates, which are centuries away. There is none for an operation that takes no date. */
export function farDatedInput(operation, idsFor) {
  const schema = z.toJSONSchema(operation.input, { io: 'input' });
  return isDated(schema) ? soundButFar(schema, '', idsFor) : undefined;
}

export const hostileFile = fc.constantFrom(
  '',
  '\u0000\u0000',
  'Code,Name\n"never closed',
  `Code,Name\nA\u0000,${'x'.repeat(100_000)}`,
  'PK\u0003\u0004 not a workbook',
  ','.repeat(50_000),
);
