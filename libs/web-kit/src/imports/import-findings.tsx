import { Code, Text } from '@chakra-ui/react';
import {
  type FieldError,
  type ImportColumn,
  type ImportKind,
  type ImportResult,
  inWords,
  isRequired,
} from '@fairlead/contracts';
import type { ReactElement } from 'react';
import { formatDay } from '../display/dates';
import { formatQuantity } from '../display/numbers';
import { Muted, NameAndCode } from '../display/text';
import { Callout } from '../feedback/states';
import { Panel } from '../layout/panel';
import { type Column, numbered, RowsTable } from '../lists/rows-table';

/** An exchange rate has more decimals than a quantity. */
const EVERY_DECIMAL = { maximumFractionDigits: 10 };

type PreviewRow = ImportResult['preview'][number];

function FindingsTable<Row>({
  label,
  rows,
  columns,
}: {
  label: string;
  rows: readonly Row[];
  columns: Column<Row>[];
}): ReactElement {
  return (
    <Panel flush>
      <RowsTable label={label} rows={numbered(rows)} columns={columns} maxHeight="72" />
    </Panel>
  );
}

export function countsInWords({
  created,
  updated,
  skipped,
  leftOut,
}: Pick<ImportResult, 'created' | 'updated' | 'skipped' | 'leftOut'>): string {
  const counts = `${formatQuantity(created)} new, ${formatQuantity(updated)} updated`;
  const others = [
    skipped && `${formatQuantity(skipped)} passed over`,
    leftOut && `${formatQuantity(leftOut.rows)} left out to mend`,
  ];
  return [counts, ...others.filter(Boolean)].join(', ');
}

export function Tokens({ tokens }: Required<Pick<ImportResult, 'tokens'>>): ReactElement {
  const columns: Column<(typeof tokens)[number]>[] = [
    { header: 'Device', cell: ({ code }) => code },
    { header: 'Token', cell: ({ token }) => <Code>{token}</Code> },
  ];
  return (
    <>
      <Callout status="warning" title="Save these tokens now">
        Fairlead does not keep them. A device whose token is lost needs a new one, from its page.
      </Callout>
      <FindingsTable label="Tokens" rows={tokens} columns={columns} />
    </>
  );
}

export function ColumnGuide({ kind }: { kind: ImportKind }): ReactElement {
  const columns: Column<ImportColumn>[] = [
    {
      header: 'Column',
      cell: (column) => <NameAndCode name={column.header} code={isRequired(kind, column) ? '' : 'optional'} />,
    },
    { header: 'What it holds', cell: ({ hint }) => <Muted>{hint}</Muted> },
  ];
  return <FindingsTable label="Columns" rows={kind.columns} columns={columns} />;
}

export function RowErrors({ errors }: { errors: FieldError[] }): ReactElement {
  const columns: Column<FieldError>[] = [
    { header: 'Row', cell: ({ row }) => row },
    { header: 'Column', cell: ({ column }) => column },
    { header: 'What is wrong', cell: ({ message }) => message },
  ];
  return <FindingsTable label="Errors" rows={errors} columns={columns} />;
}

function show({ values }: PreviewRow, { field, type }: ImportColumn): string {
  const value = values[field] ?? '';
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (value === '') return value;
  // In words, so that a day and a month that were swapped stand out.
  if (type === 'date') return `${formatDay(String(value).slice(0, 10))} ${String(value).slice(11)}`;
  if (type === 'word') return inWords(String(value));
  return type === 'number'
    ? new Intl.NumberFormat(undefined, EVERY_DECIMAL).format(value as `${number}`)
    : String(value);
}

export function Preview({ kind, result }: { kind: ImportKind; result: ImportResult }): ReactElement {
  const given = kind.columns.filter(({ field }) => result.preview.some(({ values }) => field in values));
  const columns: Column<PreviewRow>[] = [
    { header: 'Row', cell: ({ row }) => <Muted>{row}</Muted> },
    ...given.map((column): Column<PreviewRow> => ({
      header: column.header,
      align: column.type === 'number' ? 'end' : undefined,
      cell: (row) => (
        <Text truncate maxW="64">
          {show(row, column)}
        </Text>
      ),
    })),
  ];
  return (
    <>
      <FindingsTable label="Preview" rows={result.preview} columns={columns} />
      {result.ignoredColumns.length > 0 && (
        <Text color="fg.muted">Columns left out: {result.ignoredColumns.join(', ')}</Text>
      )}
    </>
  );
}
