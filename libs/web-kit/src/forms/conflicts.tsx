import { Box, Button, Grid, Span, Stack, Text } from '@chakra-ui/react';
import { type AuditEntry, inWords, timeline } from '@fairlead/contracts';
import type { ReactElement, ReactNode } from 'react';
import { useRead } from '../api/operations';
import { Day } from '../display/dates';
import { Moment } from '../display/times';
import { Callout } from '../feedback/states';
import type { FormController } from './form-controller';
import { isChoice } from './form-values';
import type { Conflict, Side } from './merge';
import type { Option } from './options';

const DAY = /^\d{4}-\d\d-\d\d$/;
const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;
const ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** `outsideCosts` reads "Outside costs", and `siteId` "Site". */
function fieldInWords(name: string): string {
  return inWords(name.replace(/Id(s?)$/, '$1').replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));
}

function joined(parts: ReactNode[], between: string): ReactNode {
  const said = parts.filter(Boolean);
  return (
    said.length > 0 &&
    said.map((part, at) => (
      <span key={at}>
        {at > 0 && between}
        {part}
      </span>
    ))
  );
}

function valueInWords(value: unknown, options: readonly Option[] = []): ReactNode {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string') {
    if (DAY.test(value)) return <Day date={value} />;
    if (INSTANT.test(value)) return <Moment at={value} />;
    return options.find((option) => option.value === value)?.label ?? (!ID.test(value) && value);
  }
  if (!(value instanceof Object)) return null;
  if (isChoice(value)) return value.label;
  if (Array.isArray(value)) {
    const entries = value.map((each) => valueInWords(each, options));
    return joined(entries, value[0] instanceof Object ? '; ' : ', ');
  }
  const parts = Object.entries(value).map(([name, each]) => {
    const words = valueInWords(each);
    return words && joined([fieldInWords(name), words], ': ');
  });
  return joined(parts, ', ');
}

/** The last to change that field, or else the record. The trail names `siteId` by `siteName`, or a line by `lines.2`. */
function changerOf({ field }: Conflict, changes: AuditEntry[]): string {
  const stem = field.replace(/Ids?$/, '');
  const ofField = changes.find((entry) => entry.changes.some((change) => change.field.startsWith(stem)));
  return (ofField ?? changes[0])?.actor?.name ?? 'Someone else';
}

interface ConflictsProps {
  controller: FormController;
  conflicts: Conflict[];
}

/** Asks which value stands wherever a colleague changed the same field. All else is merged already. */
export function Conflicts({ controller, conflicts }: ConflictsProps): ReactElement {
  const id = controller.model.options.record?.id;
  const entries = useRead(timeline.list, id ? { id } : undefined).currentData?.items ?? [];
  const since = entries.filter(
    ({ at, recordId, actor }) => recordId === id && actor && at > (controller.model.base.updatedAt ?? ''),
  );

  function choice(conflict: Conflict, side: Side, whose: string): ReactElement {
    const value = conflict[side];
    const words = valueInWords(value, controller.model.errors.shown.get(conflict.path)?.options) || 'Empty';
    return (
      <Button
        variant="outline"
        colorPalette="gray"
        bg="bg.panel"
        h="auto"
        py="2"
        flexDirection="column"
        alignItems="start"
        justifyContent="start"
        gap="0"
        textAlign="start"
        whiteSpace="pre-line"
        onClick={({ detail }) => detail > 1 || controller.decide(conflict.id, side)}
      >
        <Span fontSize="xs" color="fg.muted">
          {whose}
        </Span>{' '}
        <span>{value === undefined ? 'Removed' : words}</span>
      </Button>
    );
  }

  return (
    <Callout status="warning" title="You and a colleague changed the same thing">
      <Stack gap="3">
        <Text>Choose what stands, then send again. Everything else that either of you entered is kept.</Text>
        {conflicts.map((conflict) => {
          const { id: key, path, rowName } = conflict;
          const name = path.split('.').at(-1) ?? '';
          const label =
            controller.model.errors.shown.get(path)?.label ?? (/^\d+$/.test(name) ? '' : fieldInWords(name));
          const title = rowName && !label.includes(rowName) ? [rowName, label].filter(Boolean).join(': ') : label;
          return (
            <Box key={key} role="group" aria-label={`Conflict on ${title}`}>
              <Text fontWeight="medium" mb="1">
                {title}
              </Text>
              <Grid templateColumns="repeat(auto-fit, minmax(min(12rem, 100%), 1fr))" gap="2">
                {choice(conflict, 'mine', 'Keep mine')}
                {choice(conflict, 'theirs', `Take the change by ${changerOf(conflict, since)}`)}
              </Grid>
            </Box>
          );
        })}
      </Stack>
    </Callout>
  );
}
