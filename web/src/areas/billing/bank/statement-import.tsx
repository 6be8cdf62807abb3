import { Box, Button, Flex, Stack, Text } from '@chakra-ui/react';
import { bankColumns, bankStatements, type Output, type Sent, textEncodings } from '@fairlead/contracts';
import {
  asProblem,
  Callout,
  FieldRow,
  formatQuantity,
  Modal,
  notify,
  optionsOf,
  Panel,
  Select,
  UploadArea,
  write,
} from '@fairlead/web-kit';
import { type ReactElement, useEffect, useRef, useState } from 'react';

type Imported = Output<typeof bankStatements.import>;
type Choices = Pick<Sent<typeof bankStatements.import>, 'encoding' | 'decimalMark' | 'dateOrder'>;

/** The refusals that only the file's owner can settle. */
const QUESTIONS = [
  'columns-unknown',
  'repeated-column',
  'ambiguous-numbers',
  'ambiguous-dates',
  'not-utf-8',
  'wrong-encoding',
];

const CHOICES: { name: keyof Choices; label: string; options: Record<string, string> }[] = [
  { name: 'dateOrder', label: 'Dates', options: { 'day-first': 'Day first', 'month-first': 'Month first' } },
  { name: 'decimalMark', label: 'Decimal mark', options: { point: 'Point', comma: 'Comma' } },
  { name: 'encoding', label: 'Encoding', options: textEncodings },
];

function announce({ added, known }: Imported): void {
  notify(
    added === 1 ? '1 line added' : `${formatQuantity(added)} lines added`,
    known > 0 ? `${formatQuantity(known)} were here already.` : undefined,
  );
}

function ColumnsForm({
  id,
  file,
  question,
  onDone,
}: {
  id: string;
  file: File;
  question?: string;
  onDone: () => void;
}): ReactElement {
  const [choices, setChoices] = useState<Choices>({});
  const [found, setFound] = useState<Output<typeof bankStatements.columns>>();
  const [message, setMessage] = useState(question);
  const [isSending, setIsSending] = useState(false);
  const { encoding } = choices;
  useEffect(() => {
    write(bankStatements.columns, { id, encoding }, { file }).then(setFound, (error: unknown) =>
      setMessage(asProblem(error).detail),
    );
  }, [id, file, encoding]);

  const setField = (at: number, field: string): void =>
    setFound(
      found && {
        ...found,
        columns: found.columns.map((column, index) => ({
          ...column,
          field: index === at ? field : column.field === field ? null : column.field,
        })),
      },
    );

  async function send(): Promise<void> {
    setIsSending(true);
    const matched = found && {
      headerRow: found.headerRow,
      columns: found.columns.map(({ field }) => field ?? '').join(),
    };
    try {
      announce(await write(bankStatements.import, { id, fileName: file.name, ...choices, ...matched }, { file }));
      onDone();
    } catch (error) {
      setMessage(asProblem(error).detail);
    }
    setIsSending(false);
  }

  return (
    <Stack gap="4" pb="4">
      <Text color="fg.muted">
        Say what this file's columns hold. It is remembered for the next file of this account.
      </Text>
      {found?.columns.map(({ header, field, samples }, at) => (
        <Flex key={at} gap="3" align="center" justify="space-between">
          <Box minW="0">
            <Text fontWeight="medium" truncate>
              {header}
            </Text>
            <Text color="fg.muted" fontSize="xs" truncate>
              {samples.join(' · ')}
            </Text>
          </Box>
          <Select
            flex="none"
            w="44"
            label={header || `Column ${at + 1}`}
            value={field ?? ''}
            options={optionsOf({ '': 'Leave out', ...bankColumns })}
            onChange={(next) => setField(at, next)}
          />
        </Flex>
      ))}
      <FieldRow>
        {CHOICES.map(({ name, label, options }) => (
          <Select
            key={name}
            label={label}
            value={choices[name] ?? ''}
            options={optionsOf({ '': `${label}: as the file shows`, ...options })}
            onChange={(next) => setChoices({ ...choices, [name]: next || undefined })}
          />
        ))}
      </FieldRow>
      {message && <Callout status="warning">{message}</Callout>}
      <Button alignSelf="end" loading={isSending} onClick={() => void send()}>
        Import
      </Button>
    </Stack>
  );
}

export function StatementImport({ id }: { id: string }): ReactElement {
  const [asked, setAsked] = useState<{ file: File; question?: string }>();
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <Panel title="Import a statement">
      <Stack gap="2">
        <UploadArea
          multiple
          operation={bankStatements.import}
          inputFor={({ name }) => ({ id, fileName: name })}
          onDone={announce}
          takesRefusal={(file, { code, detail }) => {
            if (QUESTIONS.includes(code)) setAsked({ file, question: detail });
            return QUESTIONS.includes(code);
          }}
        />
        <Text color="fg.muted" fontSize="xs">
          camt.053, camt.052, MT940, OFX, CSV or Excel.
        </Text>
        <Button size="xs" variant="ghost" alignSelf="start" onClick={() => chooser.current?.click()}>
          Match a sheet's columns myself
        </Button>
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            if (file) setAsked({ file });
            target.value = '';
          }}
        />
      </Stack>
      {asked && (
        <Modal wide title={asked.file.name} onClose={() => setAsked(undefined)}>
          <ColumnsForm id={id} {...asked} onDone={() => setAsked(undefined)} />
        </Modal>
      )}
    </Panel>
  );
}
