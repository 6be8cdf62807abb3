import { Button, Field, FileUpload, Flex, Stack, Text } from '@chakra-ui/react';
import { FileHolder, pages, recordTypeNamed } from '@fairlead/contracts';
import { Callout, type Column, Page, Panel, RowsTable, Select, Status, useMay } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { type FileRow, isReady, useAttaching } from './use-attaching';

const ROWS_SHOWN = 500;
const NO_RECORD = { several: 'Several records fit', none: 'No record fits' };

function faultOf({ fault, match }: FileRow): string | undefined {
  return fault ?? (match?.outcome === 'several' || match?.outcome === 'none' ? NO_RECORD[match.outcome] : undefined);
}

function Outcome({ row }: { row: FileRow }): ReactElement {
  const fault = faultOf(row);
  if (fault) return <Text color="fg.error">{fault}</Text>;
  if (isReady(row)) return <Status tone="waiting">Ready</Status>;
  return <Status tone="good">{row.isSent ? 'Attached' : 'Already there'}</Status>;
}

const columns: Column<FileRow>[] = [
  { header: 'File', cell: ({ path }) => <Text overflowWrap="anywhere">{path}</Text> },
  { header: 'Record', cell: ({ match, record }) => match?.record?.label ?? record },
  { header: 'Outcome', cell: (row) => <Outcome row={row} /> },
];

interface ChooserProps extends Pick<FileUpload.RootProps, 'directory' | 'maxFiles' | 'disabled'> {
  label: string;
  onFiles: (files: File[]) => void;
}

function Chooser({ label, onFiles, ...upload }: ChooserProps): ReactElement {
  return (
    <FileUpload.Root
      w="auto"
      acceptedFiles={[]}
      onFileAccept={({ files }) => files.length > 0 && onFiles(files)}
      {...upload}
    >
      <FileUpload.HiddenInput aria-label={label} />
      <FileUpload.Trigger asChild>
        <Button variant="outline">{label}</Button>
      </FileUpload.Trigger>
    </FileUpload.Root>
  );
}

/** Answers "how do ten years of scans get to their records?". */
export function AttachFilesPage(): ReactElement {
  const may = useMay();
  const { choices, rows, busy, failure, choose, attach } = useAttaching();
  const types = FileHolder.options.map(recordTypeNamed).filter(({ permission }) => may(permission));
  const [ready, faulty] = [rows.filter(isReady).length, rows.filter(faultOf)];
  const disabled = busy !== undefined || !may('document.write');
  const many = { maxFiles: Infinity, disabled, onFiles: (files: File[]) => choose({ files }) };
  const counts = `${ready} ready, ${rows.length - ready - faulty.length} attached, ${faulty.length} left out`;

  return (
    <Page title="Attach files" back={{ to: pages.imports, label: 'CSV templates' }}>
      {!may('document.write') && <Callout status="info">Your roles do not let you add documents.</Callout>}
      <Panel>
        <Stack gap="3">
          <Text color="fg.muted" maxW="prose">
            A file goes to the record whose code or number begins its name or its folder's, as in “ME1 manual.pdf”. Or
            add a list: a sheet with the columns File and Record.
          </Text>
          <Flex gap="2" align="end" wrap="wrap">
            <Field.Root w="48" disabled={disabled}>
              <Field.Label>Attach to</Field.Label>
              <Select
                value={choices.recordType}
                options={types.map(({ name, label }) => ({ value: name, label }))}
                onChange={(type) => choose({ recordType: type as FileHolder })}
              />
            </Field.Root>
            <Chooser label="Choose a zip or files" {...many} />
            <Chooser label="Choose a folder" directory {...many} />
            {choices.list ? (
              <Button variant="ghost" maxW="full" disabled={disabled} onClick={() => choose({ list: undefined })}>
                Drop {choices.list.name}
              </Button>
            ) : (
              <Chooser label="Add a list" disabled={disabled} onFiles={([list]) => choose({ list })} />
            )}
          </Flex>
        </Stack>
      </Panel>
      {failure && <Callout status="error">{failure}</Callout>}
      {(busy ?? rows.length > 0) && (
        <Flex gap="3" align="center" justify="space-between" wrap="wrap">
          <Text role="status">{busy ?? counts}</Text>
          <Button disabled={disabled || ready === 0} onClick={attach}>
            Attach {ready === 1 ? '1 file' : `${ready} files`}
          </Button>
        </Flex>
      )}
      {rows.length > ROWS_SHOWN && (
        <Callout status="info">
          This shows {ROWS_SHOWN} of the {rows.length} files, with those that are left out first.
        </Callout>
      )}
      {rows.length > 0 && (
        <Panel flush>
          <RowsTable
            label="Files"
            rows={[...faulty, ...rows.filter((row) => !faultOf(row))].slice(0, ROWS_SHOWN)}
            columns={columns}
          />
        </Panel>
      )}
    </Page>
  );
}
