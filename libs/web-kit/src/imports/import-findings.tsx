import { Text } from '@chakra-ui/react';
import {
  type FieldError,
  type ImportColumn,
  type ImportKind,
  type ImportResult,
  isRequired,
} from '@fairlead/contracts';
import type { ReactElement } from 'react';
import { formatQuantity } from '../display/figures';
import { Muted, Named } from '../display/text';
import { Panel } from '../layout/panel';
import { type Column, RowsTable } from '../lists/rows-table';

type PreviewRow = ImportResult['preview'][number];

function Findings<Row>({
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
      <RowsTable
        label={label}
        rows={rows.map((row, id) => ({ ...row, id: String(id) }))}
        columns={columns}
        maxHeight="72"
      />
    </Panel>
  );
}

export function ColumnGuide({ kind }: { kind: ImportKind }): ReactElement {
  const columns: Column<ImportColumn>[] = [
    {
      header: 'Column',
      cell: (column) => <Named name={column.header} code={isRequired(kind, column) ? '' : 'optional'} />,
    },
    { header: 'What it holds', cell: ({ hint }) => <Muted>{hint}</Muted> },
  ];
  return <Findings label="Columns" rows={kind.columns} columns={columns} />;
}

export function RowErrors({ errors }: { errors: FieldError[] }): ReactElement {
  const columns: Column<FieldError>[] = [
    { header: 'Row', cell: ({ row }) => row },
    { header: 'Column', cell: ({ column }) => column },
    { header: 'What is wrong', cell: ({ message }) => message },
  ];
  return <Findings label="Errors" rows={errors} columns={columns} />;
}

function show({ values }: PreviewRow, { field, type }: ImportColumn): string {
  const value = values[field] ?? '';
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return type === 'number' && value ? formatQuantity(value) : String(value);
}

export function Preview({ kind, result }: { kind: ImportKind; result: ImportResult }): ReactElement {
  const given = kind.columns.filter(({ field }) => result.preview.some(({ values }) => field in values));
  const columns: Column<PreviewRow>[] = [
    { header: 'Row', cell: ({ row }) => <Muted>{row}</Muted> },
    ...given.map((column): Column<PreviewRow> => ({
      header: column.header,
      align: column.type === 'number' ? 'end' : undefined,
      cell: (row) => show(row, column),
    })),
  ];
  return (
    <>
      <Findings label="Preview" rows={result.preview} columns={columns} />
      {result.ignoredColumns.length > 0 && (
        <Text color="fg.muted">Columns left out: {result.ignoredColumns.join(', ')}</Text>
      )}
    </>
  );
}
