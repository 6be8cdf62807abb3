import { Box, Field, HStack, Text } from '@chakra-ui/react';
import { type ColumnMatch, FAULTS_HEADER, type ImportKind, isRequired, type TableChoice } from '@fairlead/contracts';
import type { ReactElement } from 'react';
import { Status } from '../display/text';
import { Select } from '../forms/select';
import { Panel } from '../layout/panel';
import { type Column, RowsTable } from '../lists/rows-table';

type FileColumn = ColumnMatch['columns'][number] & { id: string; at: number };

/** What keeps the file from being checked with its columns matched like this. */
export function faultOf(kind: ImportKind, { columns }: ColumnMatch): string | undefined {
  const timesOf = (field: string): number => columns.filter((column) => column.field === field).length;
  const twice = kind.columns.find(({ field }) => timesOf(field) > 1);
  if (twice) return `Two columns stand for ${twice.header}. Leave one out.`;

  const missing = kind.columns.filter((column) => isRequired(kind, column) && timesOf(column.field) === 0);
  const names = new Intl.ListFormat('en-GB').format(missing.map(({ header }) => header));
  return missing.length > 0 ? `Choose the ${missing.length > 1 ? 'columns' : 'column'} for ${names}.` : undefined;
}

export function isUnambiguous(kind: ImportKind, match: ColumnMatch): boolean {
  const areKnown = match.columns.every(
    ({ header, field, guessed }) => ['', FAULTS_HEADER].includes(header) || (field && !guessed),
  );
  return (areKnown || match.remembered !== undefined) && match.sheets.length <= 1 && !faultOf(kind, match);
}

interface MatchingProps {
  kind: ImportKind;
  match: ColumnMatch;
  onMatch: (match: ColumnMatch) => void;
  onMove: (choice: TableChoice) => void;
}

function TablePlace({ match, onMove }: Pick<MatchingProps, 'match' | 'onMove'>): ReactElement {
  const sheet = match.sheet ?? undefined;
  return (
    <HStack align="start">
      {match.sheets.length > 1 && (
        <Field.Root minW="0">
          <Field.Label>Sheet</Field.Label>
          <Select
            value={sheet ?? ''}
            options={match.sheets.map((name) => ({ value: name, label: name }))}
            onChange={(chosen) => onMove({ sheet: chosen })}
          />
        </Field.Root>
      )}
      <Field.Root minW="0">
        <Field.Label>Headers</Field.Label>
        <Select
          value={String(match.headerRow)}
          options={match.topRows.map(({ row, text }) => ({ value: String(row), label: `Row ${row}: ${text}` }))}
          onChange={(row) => onMove({ sheet, headerRow: Number(row) })}
        />
      </Field.Root>
    </HStack>
  );
}

export function ColumnMatching({ kind, match, onMatch, onMove }: MatchingProps): ReactElement {
  /** A field goes to the column that it was last chosen for. */
  function choose(chosenAt: number, field: string | null): void {
    const columns = match.columns.map((column, at) => {
      if (at === chosenAt) return { ...column, field, guessed: false };
      return column.field === field ? { ...column, field: null, guessed: false } : column;
    });
    onMatch({ ...match, columns, remembered: undefined });
  }

  const fields = kind.columns.map(({ field, header }) => ({ value: field, label: header }));
  const nameOf = ({ header, at }: FileColumn): string => header || `Column ${at + 1}`;
  const columns: Column<FileColumn>[] = [
    {
      header: 'In your file',
      cell: (column) => (
        <Box overflowWrap="anywhere">
          <Text fontWeight="medium">
            {nameOf(column)} {column.guessed && <Status tone="waiting">Guessed</Status>}
          </Text>
          <Text color="fg.muted" fontSize="xs" lineClamp="1">
            {column.samples.join(' · ')}
          </Text>
        </Box>
      ),
    },
    {
      header: 'Import as',
      cell: (column) => (
        <Select
          minW="32"
          label={`Import ${nameOf(column)} as`}
          value={column.field ?? ''}
          options={[{ value: '', label: 'Leave out' }, ...fields]}
          onChange={(field) => choose(column.at, field || null)}
        />
      ),
    },
  ];
  const rows = match.columns
    .map((column, at) => ({ ...column, at, id: String(at) }))
    .filter(({ header, samples }) => header !== '' || samples.length > 0);

  return (
    <>
      <TablePlace match={match} onMove={onMove} />
      <Panel flush>
        <RowsTable label="Columns of the file" rows={rows} columns={columns} maxHeight="96" />
      </Panel>
    </>
  );
}
