import { Box, Button, FileUpload, Flex, HStack, Progress, Text } from '@chakra-ui/react';
import {
  type ImportKind,
  type ImportOptions,
  type ImportResult,
  MAX_IMPORT_ROWS,
  SheetFormat,
} from '@fairlead/contracts';
import { Download, FileSpreadsheet, Upload } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { download } from '../api/download';
import { formatQuantity } from '../display/figures';
import { Callout } from '../feedback/states';
import { Modal } from '../layout/overlays';
import { ColumnGuide, Preview, RowErrors } from './import-findings';
import { useImport } from './use-import';

interface ImportProps {
  kind: ImportKind;
  /** For a page with more than one import. */
  label?: string;
  /** The kind's own options, and the controls that set them. */
  options?: object;
  children?: ReactNode;
}

export function ImportButton(props: ImportProps): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button variant="outline" onClick={() => setIsOpen(true)}>
        <Upload /> {props.label ?? 'Import'}
      </Button>
      {isOpen && <ImportDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}

function counts({ created, updated }: ImportResult): string {
  return `${formatQuantity(created)} new, ${formatQuantity(updated)} updated`;
}

type Answer = Omit<ImportOptions, 'dryRun'>;

/** What a file's owner can say where it may be read in two ways, by the code of the refusal. */
const ANSWERS: Record<string, Record<string, Answer> | undefined> = {
  'ambiguous-numbers': {
    'Decimal point: 1,234.50': { decimalMark: 'point' },
    'Decimal comma: 1.234,50': { decimalMark: 'comma' },
  },
  'ambiguous-dates': {
    'Day first: 31/03/2026': { dateOrder: 'day-first' },
    'Month first: 03/31/2026': { dateOrder: 'month-first' },
  },
};

function ImportDialog({ kind, options, children, onClose }: ImportProps & { onClose: () => void }): ReactElement {
  const [stage, send] = useImport(kind);
  const [chosen, setChosen] = useState<{ file: File; answers?: Answer }>();

  function run(next: typeof chosen, dryRun: boolean): void {
    setChosen(next);
    if (next) void send(next.file, { ...options, ...next.answers, dryRun });
  }

  return (
    <Modal wide title={`Import ${kind.name.replaceAll('-', ' ')}`} onClose={onClose}>
      {stage.is !== 'imported' && (
        <>
          {children}
          <FileDrop name={chosen?.file.name} disabled={stage.is === 'working'} onFile={(file) => run({ file }, true)} />
        </>
      )}
      {stage.is === 'choosing' && <ColumnGuide kind={kind} />}
      {stage.is === 'working' && (
        <Progress.Root value={stage.share ?? null} size="sm">
          <Progress.Label mb="2">{stage.dryRun ? 'Checking every row…' : 'Importing…'}</Progress.Label>
          <Progress.Track>
            <Progress.Range />
          </Progress.Track>
        </Progress.Root>
      )}
      {stage.is === 'refused' && (
        <>
          <Callout status="error">{stage.problem.detail}</Callout>
          {chosen && stage.problem.code in ANSWERS && (
            <HStack wrap="wrap">
              {Object.entries(ANSWERS[stage.problem.code] ?? {}).map(([label, answer]) => (
                <Button
                  key={label}
                  variant="outline"
                  onClick={() => run({ ...chosen, answers: { ...chosen.answers, ...answer } }, true)}
                >
                  {label}
                </Button>
              ))}
            </HStack>
          )}
          {stage.problem.errors?.[0]?.row && <RowErrors errors={stage.problem.errors} />}
        </>
      )}
      {stage.is === 'previewed' && (
        <>
          <Callout status="info" title={`Ready to import: ${counts(stage.result)}`}>
            Nothing is saved yet. This is how the first rows were read.
          </Callout>
          <Preview kind={kind} result={stage.result} />
        </>
      )}
      {stage.is === 'imported' && <Callout status="success">Imported: {counts(stage.result)}.</Callout>}

      <Flex gap="2" justify="end" wrap="wrap">
        {stage.is !== 'imported' && <Templates kind={kind} />}
        {stage.is === 'previewed' && <Button onClick={() => run(chosen, false)}>Import all rows</Button>}
        {stage.is === 'imported' && <Button onClick={onClose}>Done</Button>}
      </Flex>
    </Modal>
  );
}

function FileDrop({
  name,
  disabled,
  onFile,
}: {
  name?: string;
  disabled: boolean;
  onFile: (file: File) => void;
}): ReactElement {
  return (
    // It holds no file of its own, so that the same one can be chosen again once it is corrected.
    <FileUpload.Root
      alignItems="stretch"
      disabled={disabled}
      acceptedFiles={[]}
      onFileAccept={({ files: [file] }) => file && onFile(file)}
    >
      <FileUpload.HiddenInput aria-label="File to import" />
      <FileUpload.Dropzone minH="0" p="4" flexDirection="row" gap="3" cursor="pointer" aria-label={undefined}>
        <FileSpreadsheet size={22} />
        <Box textAlign="start" minW="0">
          <Text fontWeight="medium" truncate>
            {name ?? 'Drop a file here, or choose one'}
          </Text>
          <Text color="fg.muted" fontSize="xs">
            {name
              ? 'Drop or choose a file to check it instead'
              : `CSV or xlsx, up to ${formatQuantity(MAX_IMPORT_ROWS)} rows`}
          </Text>
        </Box>
      </FileUpload.Dropzone>
    </FileUpload.Root>
  );
}

function Templates({ kind: { template, name } }: { kind: ImportKind }): ReactElement {
  return (
    <HStack me="auto" gap="0">
      {SheetFormat.options.map((format) => (
        <Button
          key={format}
          variant="ghost"
          onClick={() => void download(template, { format }, `${name}-template.${format}`)}
        >
          <Download /> {format === 'csv' ? 'CSV' : 'Excel'} template
        </Button>
      ))}
    </HStack>
  );
}
