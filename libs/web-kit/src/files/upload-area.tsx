import { Button, CloseButton, Flex, HStack, Link, Progress, Span, Stack, Text } from '@chakra-ui/react';
import { MAX_STEP_FILE_BYTES, type Operation, type Output, type ProblemDocument, type Sent } from '@fairlead/contracts';
import { nanoid } from '@reduxjs/toolkit';
import { Upload } from 'lucide-react';
import { type DragEvent, type ReactElement, useRef, useState } from 'react';
import { useHasNoLink } from '../api/device';
import { isRetryable } from '../api/problem';
import { formatBytes } from '../display/numbers';
import { uploadFile } from './upload';

interface Transfer {
  key: string;
  file: File;
  abortController: AbortController;
  share: number;
  problem?: Pick<ProblemDocument, 'detail'> & { mayPass: boolean };
}

interface UploadAreaProps<Op extends Operation> {
  operation: Op;
  inputFor: (file: File) => Sent<Op>;
  multiple?: boolean;
  onDone: (output: Output<Op>) => void;
  /** Says whether the page deals with a refusal itself, as by asking more about the file. */
  takesRefusal?: (file: File, problem: ProblemDocument) => boolean;
}

/** Takes files that are dropped or chosen, and shows each one's progress. */
export function UploadArea<Op extends Operation>(props: UploadAreaProps<Op>): ReactElement {
  const { operation, inputFor, multiple = false, onDone } = props;
  const isStep = useHasNoLink() && operation.offline;
  const maxBytes = Math.min(operation.maxBytes ?? Infinity, isStep ? MAX_STEP_FILE_BYTES : Infinity);
  const [transfers, setTransfers] = useState<Transfer[]>([]);
  const [isOver, setIsOver] = useState(false);
  const chooser = useRef<HTMLInputElement>(null);

  const forget = (key: string): void => setTransfers((all) => all.filter((each) => each.key !== key));

  async function send(file: File, key = nanoid()): Promise<void> {
    const abortController = new AbortController();
    const update = (changes: Partial<Transfer>): void =>
      setTransfers((all) => all.map((each) => (each.key === key ? { ...each, ...changes } : each)));
    forget(key);
    setTransfers((all) => [...all, { key, file, abortController, share: 0 }]);
    if (file.size > maxBytes) {
      const remedy = isStep ? ' while there is no link. Split it, or add it in port.' : '. Split it.';
      const detail = `It is ${formatBytes(file.size)}, and a file can be at most ${formatBytes(maxBytes)}${remedy}`;
      update({ problem: { detail, mayPass: false } });
      return;
    }

    const outcome = await uploadFile(operation, inputFor(file), {
      file,
      idempotencyKey: key,
      onProgress: (share) => update({ share }),
      signal: abortController.signal,
    });
    if ('error' in outcome) {
      if (props.takesRefusal?.(file, outcome.error)) forget(key);
      else update({ problem: { ...outcome.error, mayPass: isRetryable(outcome.error) } });
      return;
    }
    forget(key);
    onDone(outcome.data);
  }

  function take(files: FileList | null): void {
    for (const file of [...(files ?? [])].slice(0, multiple ? undefined : 1)) void send(file);
  }

  function drag(event: DragEvent): void {
    event.preventDefault();
    setIsOver(event.type === 'dragover');
    if (event.type === 'drop') take(event.dataTransfer.files);
  }

  return (
    <Stack gap="2">
      <Flex
        role="group"
        aria-label="Upload"
        columnGap="1.5"
        wrap="wrap"
        align="center"
        justify="center"
        p="3"
        color="fg.muted"
        borderWidth="1px"
        borderStyle="dashed"
        rounded="l3"
        borderColor={isOver ? 'sea.solid' : 'border'}
        bg={isOver ? 'sea.subtle' : undefined}
        onDragOver={drag}
        onDragLeave={drag}
        onDrop={drag}
      >
        <Upload size={14} />
        Drop {multiple ? 'files' : 'a file'} here, or
        <Link as="button" type="button" minH="6" color="sea.fg" onClick={() => chooser.current?.click()}>
          browse
        </Link>
        <Span fontSize="xs">(up to {formatBytes(maxBytes)})</Span>
        <input
          ref={chooser}
          type="file"
          hidden
          multiple={multiple}
          onChange={({ target }) => {
            take(target.files);
            target.value = '';
          }}
        />
      </Flex>
      {transfers.map((transfer) => (
        <TransferRow
          key={transfer.key}
          transfer={transfer}
          onRetry={() => void send(transfer.file, transfer.key)}
          onClose={() => {
            transfer.abortController.abort();
            forget(transfer.key);
          }}
        />
      ))}
    </Stack>
  );
}

function TransferRow(props: { transfer: Transfer; onRetry: () => void; onClose: () => void }): ReactElement {
  const { file, share, problem } = props.transfer;
  return (
    <HStack>
      <Stack gap="1" flex="1" minW="0">
        <Text truncate>{file.name}</Text>
        {problem ? (
          <Text role="alert" color="fg.error" fontSize="xs">
            {problem.detail}
          </Text>
        ) : (
          <Progress.Root value={share} size="xs">
            <Progress.Track aria-label={`Uploading ${file.name}`}>
              <Progress.Range />
            </Progress.Track>
          </Progress.Root>
        )}
      </Stack>
      {problem?.mayPass && (
        <Button size="xs" variant="outline" onClick={props.onRetry}>
          Try again
        </Button>
      )}
      <CloseButton size="xs" aria-label={`${problem ? 'Dismiss' : 'Cancel'} ${file.name}`} onClick={props.onClose} />
    </HStack>
  );
}
