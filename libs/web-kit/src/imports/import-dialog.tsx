import { Box, Button, FileUpload, Flex, HStack, Progress, Text } from '@chakra-ui/react';
import { type ImportKind, type ImportResult, type Task, withCustomColumns } from '@fairlead/contracts';
import { FileSpreadsheet } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useProfile } from '../api/profile';
import { formatQuantity } from '../display/numbers';
import { SavedButton } from '../feedback/shown-once';
import { Callout } from '../feedback/states';
import { Modal } from '../layout/overlays';
import { ColumnMatching, faultOf } from './column-matching';
import { EncodingChoice, isAboutEncoding } from './encoding-choice';
import { ErrorsButton, RowsToMendButton, StoredRowsButton, TemplateButtons, TokensButton } from './downloads';
import { ColumnGuide, countsInWords, Preview, Tokens } from './import-findings';
import { OwnOptionFields, type OwnOptions } from './own-options';
import { RefusedFile } from './refused-file';
import { type ImportFlow, useImport } from './use-import';

interface StepProps {
  kind: ImportKind;
  flow: ImportFlow;
}

export function ImportDialog({ kind: declared, onClose }: { kind: ImportKind; onClose: () => void }): ReactElement {
  const kind = withCustomColumns(declared, useProfile());
  const [options, setOptions] = useState<OwnOptions>({});
  const flow = useImport(kind, options);
  const { stage, source } = flow;
  const isBusy = stage.is === 'working';

  function changeOptions(changed: OwnOptions): void {
    setOptions(changed);
    // What was checked was checked with the old ones.
    if (source?.match) flow.rematch(source.match);
  }

  return (
    <Modal wide title={`Import ${kind.title.toLowerCase()}`} onClose={onClose}>
      {stage.is === 'imported' ? (
        <Imported kind={kind} result={stage.result} onClose={onClose} />
      ) : (
        <>
          <OwnOptionFields kind={kind} options={options} disabled={isBusy} onChange={changeOptions} />
          <FileDrop kind={kind} name={source?.file.name} disabled={isBusy} onFile={(file) => flow.open(file)} />
          <EncodingChoice flow={flow} />
          <Step kind={kind} flow={flow} />
          <Actions kind={kind} flow={flow} />
        </>
      )}
    </Modal>
  );
}

function Step({ kind, flow }: StepProps): ReactNode {
  const { stage, source } = flow;
  if (stage.is === 'choosing') return <ColumnGuide kind={kind} />;
  if (stage.is === 'working') return <Working label={stage.label} task={stage.task} />;
  if (isAboutEncoding(stage)) return null;
  if (stage.is === 'refused') return <RefusedFile kind={kind} flow={flow} problem={stage.problem} />;
  if (stage.is === 'previewed') {
    return (
      <>
        <Callout status="info" title={`Ready to import: ${countsInWords(stage.result)}`}>
          Nothing is saved yet. This is how the first rows were read.
          {source?.match?.remembered && ' The columns are matched as they were the last time.'}
        </Callout>
        {stage.result.warnings && (
          <Callout status="warning" title="Before you import">
            {stage.result.warnings.map((warning, at) => (
              <Text key={at}>{warning}</Text>
            ))}
          </Callout>
        )}
        <Preview kind={kind} result={stage.result} />
      </>
    );
  }
  if (!source?.match) return null;

  const fault = faultOf(kind, source.match);
  return (
    <>
      <Callout status={fault ? 'warning' : 'info'} title="Match the columns">
        {fault ?? 'Check what each column of the file holds.'}
      </Callout>
      <ColumnMatching
        kind={kind}
        match={source.match}
        onMatch={flow.rematch}
        onMove={(choice) => flow.open(source.file, { ...choice, encoding: source.encoding })}
      />
    </>
  );
}

function Actions({ kind, flow }: StepProps): ReactElement {
  const { stage, source } = flow;
  const match = source?.match;
  const problem = stage.is === 'refused' ? stage.problem : undefined;
  const runId = problem?.instance?.split('/').at(-2);
  return (
    <Flex gap="2" justify="end" wrap="wrap">
      <HStack me="auto" gap="0" wrap="wrap">
        <TemplateButtons kind={kind} />
        {!source && <StoredRowsButton kind={kind} />}
      </HStack>
      {match && (problem ?? stage.is === 'previewed') && (
        <Button variant="outline" onClick={() => flow.rematch(match)}>
          Match columns
        </Button>
      )}
      {Boolean(source?.values?.length) && (problem ?? stage.is === 'previewed') && (
        <Button variant="outline" onClick={() => flow.matchValues([])}>
          Match values anew
        </Button>
      )}
      {runId && <ErrorsButton kind={kind} runId={runId} />}
      {runId && <RowsToMendButton kind={kind} runId={runId} />}
      {problem?.code === 'invalid-rows' && (
        <Button variant="outline" onClick={() => flow.preview({ skipRefusedRows: true })}>
          Leave these rows out
        </Button>
      )}
      {match && stage.is === 'matching' && (
        <Button disabled={Boolean(faultOf(kind, match))} onClick={() => flow.preview()}>
          Check the rows
        </Button>
      )}
      {stage.is === 'previewed' && (
        <Button onClick={flow.keep}>{stage.result.leftOut ? 'Import the other rows' : 'Import all rows'}</Button>
      )}
    </Flex>
  );
}

function Working({ label, task }: { label: string; task?: Task }): ReactElement {
  return (
    <Progress.Root value={task ? (100 * task.done) / task.total : null} size="sm">
      <Flex mb="2" gap="2" justify="space-between">
        <Progress.Label>{label}</Progress.Label>
        {task && (
          <Text color="fg.muted" fontVariantNumeric="tabular-nums">
            {formatQuantity(task.done)} of {formatQuantity(task.total)} rows
          </Text>
        )}
      </Flex>
      <Progress.Track>
        <Progress.Range />
      </Progress.Track>
    </Progress.Root>
  );
}

function Imported({
  kind,
  result,
  onClose,
}: {
  kind: ImportKind;
  result: ImportResult;
  onClose: () => void;
}): ReactElement {
  const { tokens = [], leftOut } = result;
  return (
    <>
      <Callout status="success">Imported: {countsInWords(result)}.</Callout>
      {leftOut && <RowsToMendButton alignSelf="start" kind={kind} runId={leftOut.importId} />}
      {tokens.length > 0 ? (
        <>
          <Tokens tokens={tokens} />
          <SavedButton onDone={onClose}>
            <TokensButton tokens={tokens} />
          </SavedButton>
        </>
      ) : (
        <Button alignSelf="end" onClick={onClose}>
          Done
        </Button>
      )}
    </>
  );
}

interface FileDropProps {
  kind: ImportKind;
  name?: string;
  disabled: boolean;
  onFile: (file: File) => void;
}

function FileDrop({ kind, name, disabled, onFile }: FileDropProps): ReactElement {
  return (
    // It holds no file of its own, so that the same one can be chosen again once it is corrected.
    <FileUpload.Root
      alignItems="stretch"
      disabled={disabled}
      acceptedFiles={[]}
      onFileAccept={({ files: [file] }) => file && onFile(file)}
    >
      <FileUpload.HiddenInput aria-label="File to import" />
      <FileUpload.Dropzone minH="0" p="4" flexDirection="row" gap="3" cursor="pointer" aria-label="">
        <FileSpreadsheet size={22} />
        <Box textAlign="start" minW="0">
          <Text fontWeight="medium" truncate>
            {name ?? 'Drop a file here, or choose one'}
          </Text>
          <Text color="fg.muted" fontSize="xs">
            {name
              ? 'Drop or choose a file to check it instead'
              : `CSV or xlsx, up to ${formatQuantity(kind.maxRows)} rows`}
          </Text>
        </Box>
      </FileUpload.Dropzone>
    </FileUpload.Root>
  );
}
