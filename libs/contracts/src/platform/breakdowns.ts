import { z } from 'zod';
import { computed, id } from './fields';
import { listFields, pageOf, type Sort } from './lists';
import { report, type Report, type ReportColumn, type ReportDefinition, ReportFormat, reportFields } from './reports';
import { inWords } from './sheets';

/** The id of the row for all that has no vessel, say, or no category. */
export const NONE = 'none';

/** A filter that narrows a breakdown to one of its rows. */
export const rowId = z.union([id, z.literal(NONE)], `Give an id, or ${NONE}`).optional();

/** A field of a breakdown's rows, with its column in an export. */
export interface Field<Schema extends z.ZodType = z.ZodType> extends Omit<ReportColumn, 'field'> {
  schema: Schema;
}

type Fields = Record<string, Field>;
type ShapeOf<Some extends Fields> = { [Name in keyof Some]: Some[Name]['schema'] };

/** What is worked out for each row, for each month, and for the whole. */
export const summed = {
  amount: (header: string): Field<typeof computed> => ({ header, type: 'amount', schema: computed }),
  count: (header: string, { notBy }: Pick<Field, 'notBy'> = {}): Field<z.ZodInt> => ({
    header,
    notBy,
    type: 'number',
    schema: z.int(),
  }),
  quantity: (header: string): Field<typeof computed> => ({ header, type: 'number', schema: computed }),
  /** Null where there is nothing to divide by. */
  ratio: (header: string): Field<z.ZodNullable<typeof computed>> => ({
    header,
    type: 'number',
    schema: computed.nullable(),
  }),
};

type Particular = Field<z.ZodNullable<z.ZodString>>;

/** What rows have only in some groupings, such as an order's date. It is null in the others. */
export function particular(header: string, by: readonly string[], type?: ReportColumn['type']): Particular {
  return {
    header,
    by,
    type,
    schema: z
      .string()
      .nullable()
      .describe(`By ${by.join(' or ')}`),
  };
}

/** A particular that only links are made from. */
export function unexported(by: readonly string[]): Particular {
  return { ...particular('', by), leftOutOf: ReportFormat.options };
}

const rowHead = {
  id: z.string().describe(`What its filter takes. A month is YYYY-MM, and what has no such group is ${NONE}`),
  name: z.string(),
};

export const Narrowing = z.object({ filter: z.string(), label: z.string(), name: z.string() });
export type Narrowing = z.infer<typeof Narrowing>;

const narrowedTo = z.array(Narrowing).describe('The names of what the filters point at');

type Paging<Key extends string> = ReturnType<typeof listFields<Key>>;
type Choice<By extends string> = z.ZodDefault<z.ZodType<By, By>>;
type SortKey<Figures, Particulars> = 'name' | ((keyof Figures | keyof Particulars) & string);

type BreakdownOutput<Figures extends Fields, Particulars extends Fields> = z.ZodObject<
  ReturnType<typeof pageOf<z.ZodObject<typeof rowHead & ShapeOf<Figures> & ShapeOf<Particulars>>>>['shape'] &
    typeof reportFields & {
      totals: z.ZodObject<ShapeOf<Figures>>;
      months: z.ZodArray<z.ZodObject<ShapeOf<Figures> & { month: z.ZodString }>>;
      narrowedTo: typeof narrowedTo;
    }
>;

interface BreakdownDefinition<By, Filters, Figures, Particulars> extends Omit<ReportDefinition, 'columns' | 'totals'> {
  /** What its rows can stand for. The first is the usual one. */
  by: readonly [By, ...By[]];
  filters: Filters;
  figures: Figures;
  particulars: Particulars;
  sort: Sort<NoInfer<SortKey<Figures, Particulars>>>;
  /** What heads the first column of an export, where that is not the grouping's name. */
  headings?: Partial<Record<NoInfer<By> & string, string>>;
}

function shapeOf<Some extends Fields>(fields: Some): ShapeOf<Some> {
  return Object.fromEntries(Object.entries(fields).map(([name, { schema }]) => [name, schema])) as ShapeOf<Some>;
}

function columnsOf(fields: Fields): ReportColumn[] {
  return Object.entries(fields).map(([field, column]) => ({ ...column, field }));
}

/**
 * A report that sums one set of facts by whichever grouping is asked for. A row's id, given as that grouping's filter,
 * narrows the report to it. So a finer grouping shows the rows behind a figure, and they add up to it.
 */
export function breakdown<
  const By extends string,
  Filters extends z.ZodRawShape,
  Figures extends Fields,
  Particulars extends Fields,
>(
  definition: BreakdownDefinition<By, Filters, Figures, Particulars>,
): Report<
  z.ZodObject<Paging<SortKey<Figures, Particulars>> & Filters & { by: Choice<By> }>,
  BreakdownOutput<Figures, Particulars>
> {
  const { by, filters, figures, particulars, sort, headings, ...description } = definition;
  const keys: SortKey<Figures, Particulars>[] = ['name', ...Object.keys({ ...figures, ...particulars })];
  const grouping: z.ZodType<By, By> = z.literal(by);
  const totals = shapeOf(figures);

  return report({
    ...description,
    input: z.object({ ...listFields(keys, sort), ...filters, by: grouping.default(() => by[0]) }),
    output: z.object({
      ...pageOf(z.object({ ...rowHead, ...totals, ...shapeOf(particulars) })).shape,
      ...reportFields,
      totals: z.object(totals),
      months: z.array(z.object({ ...totals, month: z.string() })).describe('For one that can be grouped by month'),
      narrowedTo,
    }),
    columns: [
      ...by.map((each) => ({ header: headings?.[each] ?? inWords(each), field: 'name', by: [each] })),
      ...columnsOf({ ...particulars, ...figures }),
    ],
    totals: columnsOf(figures),
  });
}
