import { Box, Button, Flex, Grid, IconButton, Text } from '@chakra-ui/react';
import { Plus, X } from 'lucide-react';
import type { ClipboardEvent, KeyboardEvent, ReactElement, ReactNode } from 'react';
import { useFieldArray, useFormContext, useFormState } from 'react-hook-form';
import { notifyOfProblem } from '../feedback/notices';
import { InLineGrid } from './fields';

export interface LineColumn {
  header: string;
  /** A CSS grid track. */
  width: string;
  align?: 'end';
  /** Left out on a phone. */
  wideOnly?: boolean;
  /** `line` is the form's name for the line, such as `lines.2`. */
  cell: (line: string, index: number) => ReactNode;
}

/** Present when users choose the lines themselves. */
export interface LineEditing<Line> {
  blank: Line;
  /** The columns to paste, in words. */
  pasteHint: string;
  fromPasted: (rows: string[][]) => Promise<Line[]>;
  isBlank: (line: Line) => boolean;
}

/** The `lines` of a form. Enter moves to the next cell, and past the last one to a new line. */
export function LineGrid<Line extends object>({
  columns,
  editing,
}: {
  columns: LineColumn[];
  editing?: LineEditing<Line>;
}): ReactElement {
  const { getValues } = useFormContext<{ lines: object[] }>();
  const { fields, append, remove, replace } = useFieldArray<{ lines: object[] }>({ name: 'lines' });
  const { errors } = useFormState<{ lines: object[] }>({ name: 'lines' });
  const tracks = [...columns.map(({ width }) => width), ...(editing ? ['2rem'] : [])].join(' ');

  function moveOn(event: KeyboardEvent<HTMLElement>): void {
    const inputs = [...event.currentTarget.querySelectorAll('input')];
    const at = inputs.indexOf(event.target as HTMLInputElement);
    if (event.key !== 'Enter' || at === -1) return;
    const isChoosing = inputs[at]?.ariaExpanded === 'true';
    if (isChoosing) return;

    event.preventDefault();
    const next = inputs[at + 1];
    if (next) next.focus();
    else if (editing) append(editing.blank);
  }

  function paste(event: ClipboardEvent<HTMLElement>): void {
    const text = event.clipboardData.getData('text/plain').trimEnd();
    if (!editing || !/[\t\n]/.test(text) || !event.currentTarget.contains(event.target as Node)) return;

    event.preventDefault();
    const rows = text.split(/\r?\n/).filter((row) => row.trim());
    editing.fromPasted(rows.map((row) => row.split('\t').map((cell) => cell.trim()))).then((pasted) => {
      replace([...(getValues('lines') as Line[]).filter((line) => !editing.isBlank(line)), ...pasted]);
    }, notifyOfProblem);
  }

  return (
    <Box onKeyDownCapture={moveOn} onPaste={paste}>
      <Grid hideBelow="md" templateColumns={tracks} gap="2" px="4" h="8" alignItems="center" bg="bg.subtle" aria-hidden>
        {columns.map(({ header, align }) => (
          <Text key={header} fontSize="xs" fontWeight="medium" color="fg.muted" textAlign={align}>
            {header}
          </Text>
        ))}
      </Grid>
      <InLineGrid value>
        {fields.map(({ id }, index) => (
          <Grid
            key={id}
            role="group"
            aria-label={`Line ${index + 1}`}
            templateColumns={{ base: '1fr 1fr', md: tracks }}
            gap="2"
            px="4"
            py={{ base: '3', md: '1.5' }}
            borderBottomWidth="1px"
            borderColor="border.muted"
          >
            {columns.map(({ header, align, wideOnly, cell }, at) => (
              <Box
                key={header}
                hideBelow={wideOnly ? 'md' : undefined}
                minW="0"
                textAlign={{ md: align }}
                gridColumn={{ mdDown: at === 0 ? '1 / -1' : 'auto' }}
              >
                {cell(`lines.${index}`, index)}
              </Box>
            ))}
            {editing && (
              <IconButton
                aria-label={`Remove line ${index + 1}`}
                variant="ghost"
                justifySelf="end"
                gridColumnEnd="-1"
                onClick={() => remove(index)}
              >
                <X />
              </IconButton>
            )}
          </Grid>
        ))}
      </InLineGrid>
      {editing && (
        <Flex px="2" pt="2" pb="1" gap="3" align="center">
          <Button variant="ghost" onClick={() => append(editing.blank)}>
            <Plus /> Add line
          </Button>
          <Text hideBelow="md" fontSize="xs" color="fg.muted">
            Or paste rows from a spreadsheet: {editing.pasteHint}
          </Text>
        </Flex>
      )}
      <Text px="4" color="fg.error" fontSize="xs" role="alert">
        {errors.lines?.message ?? errors.lines?.root?.message}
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
