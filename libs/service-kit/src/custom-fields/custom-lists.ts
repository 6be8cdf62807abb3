import { customFieldsOf, customisedBy, listsCustomValues, type Operation } from '@fairlead/contracts';
import { type CustomFilter, readCustomFilters } from '@fairlead/rules';
import type { Request } from '../bus/messages';
import { filter, type Select, widenSearch } from '../lists/filters';
import type { Call } from '../work/call';

/** Moves a list's `custom` out of its input, to where `paginate` finds it. */
export function withCustomFilters(list: Operation, request: Request): Request {
  const type = customisedBy(list);
  if (!type || !listsCustomValues(list)) return request;

  const { custom = {}, ...input } = request.input as { custom?: Record<string, string> };
  const fields = customFieldsOf(request.caller, type);
  const filters = readCustomFilters(fields, custom);
  return { ...request, input, customWanted: fields.length > 0 ? { type, filters } : undefined };
}

function conditionOf({ field, comparison }: CustomFilter, isOfField: string): string {
  if (comparison === '=' || field.type === 'date') return `lower(value) ${comparison} lower(:value)`;
  // Without the CASE, PostgreSQL may cast another field's text first.
  return `CASE WHEN ${isOfField} THEN CAST(value AS numeric) END ${comparison} CAST(:value AS numeric)`;
}

/** Keeps a list to its filters on custom fields, and lets its search find their values. */
export function keepToCustomFilters({ customWanted }: Call, query: Select): void {
  if (!customWanted) return;
  const having = (condition: string): string =>
    `SELECT record_id FROM custom_values WHERE record_type = :customType AND ${condition}`;

  query.setParameter('customType', customWanted.type);
  for (const [at, each] of customWanted.filters.entries()) {
    const isOfField = `record_type = :customType AND key = :customKey${at}`;
    query.setParameter(`customKey${at}`, each.field.key);
    const condition = having(`key = :customKey${at} AND ${conditionOf(each, isOfField)}`);
    filter(query, { [`${query.alias}.id IN (${condition})`]: String(each.value) });
  }
  const holdingTheWord = having(`value ILIKE :value AND value NOT IN ('true', 'false')`);
  widenSearch(query, `${query.alias}.id = ANY(ARRAY(${holdingTheWord}))`);
}
