import { Box, Button, Flex, Grid, Text } from '@chakra-ui/react';
import { inWords } from '@fairlead/contracts';
import { Plus } from 'lucide-react';
import { type ClipboardEvent, type KeyboardEvent, type ReactElement, type ReactNode, useRef } from 'react';
import { useFieldArray, useFormContext, useFormState } from 'react-hook-form';
import { useBatchedReads } from '../api/use-batched-reads';
import { notifyOfProblem } from '../feedback/notices';
import { CameraButton } from './camera-button';
import { InLineGrid } from './fields';
import { type LineColumn, LineRow } from './line-row';
import { ScanBox, useScans } from './scanning';
import { useShownField } from './shown-fields';

export type { LineColumn };

type Lines = Record<string, object[]>;

const CELL = '[data-line] input';

/** More lines than a screen holds. */
const LONG_FROM = 30;

/** The browser skips the rows that are out of sight. That would clip a picker's list, so the row in use is let off. */
const LONG_LOOK = {
  '& [data-line]': { containIntrinsicHeight: 'auto 3rem' },
  '& [data-line]:not(:focus-within)': { contentVisibility: 'auto' },
};

/** Present when users choose the lines themselves. */
export interface LineEditing<Line> {
  blank: Line;
  /** The columns to paste, in words. */
  pasteHint: string;
  fromPasted: (rows: string[][]) => Promise<Line[]>;
  /** Pasted lines are added at the end, unless this places them. */
  withPasted?: (lines: Line[], pasted: Line[]) => Line[];
  /** The line that a scanned code changes or adds. `linesNow` is for after the code has been looked up. */
  fromScanned?: (code: string, linesNow: () => Line[]) => Promise<{ index: number; line: Line } | undefined>;
  isBlank: (line: Line) => boolean;
  /** A line that can't be removed. */
  isFixed?: (line: Line) => boolean;
}

/**
 * The `lines` of a form. Enter moves to the next cell, and past the last one to a new line. A barcode that is scanned
 * into any cell adds its item, except under `data-own-scans`, as where a lot number is scanned.
 */
export function LineGrid<Line extends object>({
  name = 'lines',
  noun = 'line',
  columns,
  editing,
}: {
  /** For a form with several lists: which of them this is, and what one of its lines is called. */
  name?: string;
  noun?: string;
  columns: LineColumn[];
  editing?: LineEditing<Line>;
}): ReactElement {
  const { getValues } = useFormContext<Lines>();
  const { fields, append, remove, replace, update } = useFieldArray<Lines>({ name });
  const { errors } = useFormState<Lines>({ name });
  useShownField(name, inWords(name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)));
  const tracks = [...columns.map(({ width }) => width), ...(editing ? ['2rem'] : [])].join(' ');
  const linesNow = (): Line[] => getValues(name) as Line[];

  const isLong = fields.length >= LONG_FROM;
  useBatchedReads(isLong);

  const scanBox = useRef<HTMLInputElement>(null);
  const scans = useRef(Promise.resolve());
  const scanEndedBy = useScans(({ target }) => {
    const index = Number((target as Element).closest('[data-line]')?.getAttribute('data-line'));
    return { index, line: structuredClone(linesNow()[index]) };
  });

  /** Scans wait their turn, so that two of one item on a slow link both count. */
  function addScanned(code: string): void {
    scans.current = scans.current
      .then(async () => {
        const found = await editing?.fromScanned?.(code, linesNow);
        if (!found) return;
        if (found.index < linesNow().length) update(found.index, found.line);
        else append(found.line, { shouldFocus: false });
      })
      .catch(notifyOfProblem);
  }

  function handleKey(event: KeyboardEvent<HTMLElement>): void {
    const input = event.target as HTMLInputElement;
    if (!input.matches(CELL) || !event.currentTarget.contains(input)) return;

    const scan = editing?.fromScanned && !input.closest('[data-own-scans]') && scanEndedBy(event);
    if (scan && scan.before.line) {
      event.preventDefault();
      event.stopPropagation();
      scanBox.current?.focus({ preventScroll: true });
      update(scan.before.index, scan.before.line);
      addScanned(scan.code);
      return;
    }

    const isChoosing = input.ariaExpanded === 'true';
    if (event.key !== 'Enter' || isChoosing) return;

    event.preventDefault();
    const inputs = [...event.currentTarget.querySelectorAll<HTMLInputElement>(CELL)];
    const next = inputs[inputs.indexOf(input) + 1];
    if (next) next.focus();
    else if (editing) append(editing.blank);
  }

  function paste(event: ClipboardEvent<HTMLElement>): void {
    const text = event.clipboardData.getData('text/plain').trimEnd();
    const isForGrid =
      event.currentTarget.contains(event.target as Node) && !(event.target instanceof HTMLTextAreaElement);
    if (!editing || !/[\t\n]/.test(text) || !isForGrid) return;

    event.preventDefault();
    const rows = text.split(/\r?\n/).filter((row) => row.trim());
    editing.fromPasted(rows.map((row) => row.split('\t').map((cell) => cell.trim()))).then((pasted) => {
      const kept = linesNow().filter((line) => !editing.isBlank(line));
      replace(editing.withPasted?.(kept, pasted) ?? [...kept, ...pasted]);
    }, notifyOfProblem);
  }

  return (
    <Box onKeyDownCapture={handleKey} onPaste={paste} css={isLong ? LONG_LOOK : undefined}>
      <Grid hideBelow="md" templateColumns={tracks} gap="2" px="4" h="8" alignItems="center" bg="bg.subtle" aria-hidden>
        {columns.map(({ header, align }) => (
          <Text key={header} fontSize="xs" fontWeight="medium" color="fg.muted" textAlign={align} truncate>
            {header}
          </Text>
        ))}
      </Grid>
      <InLineGrid value>
        {fields.map((field, index) => (
          <LineRow
            key={field.id}
            name={name}
            index={index}
            columns={columns}
            tracks={tracks}
            onRemove={editing && !editing.isFixed?.(field as Line) ? remove : undefined}
          />
        ))}
      </InLineGrid>
      {editing && (
        <Flex px="2" pt="2" pb="1" gap="3" align="center" wrap={{ mdDown: 'wrap' }}>
          <Button variant="ghost" onClick={() => append(editing.blank)}>
            <Plus /> Add {noun}
          </Button>
          {editing.fromScanned && (
            <Flex gap="2" flex="none">
              <ScanBox ref={scanBox} onScan={addScanned} />
              <CameraButton onScan={addScanned} />
            </Flex>
          )}
          <Text hideBelow="md" fontSize="xs" color="fg.muted">
            Or paste rows from a spreadsheet: {editing.pasteHint}
          </Text>
        </Flex>
      )}
      <Text px="4" color="fg.error" fontSize="xs" role="alert">
        {errors[name]?.message ?? errors[name]?.root?.message}
      </Text>
    </Box>
  );
}

/** A figure in a line that is shown, not typed. */
export function LineFact({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <Box>
      <Text fontSize="xs" fontWeight="medium" color="fg.muted" mb="1" md={{ srOnly: true }}>
        {label}
      </Text>
      <Box lineHeight={{ md: '2.25rem' }}>{children}</Box>
    </Box>
  );
}
