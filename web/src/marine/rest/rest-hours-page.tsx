import { Button, Flex, HStack, IconButton, Span, Stack, Text } from '@chakra-ui/react';
import { inWords, pages, restHours, type RestSheet } from '@fairlead/contracts';
import {
  FileButton,
  Form,
  formatMonth,
  FormButtons,
  isMonth,
  Loaded,
  Muted,
  notify,
  Page,
  Panel,
  shiftMonth,
  Status,
  useMay,
  useOperationForm,
  useRead,
  useRecordId,
  useToday,
} from '@fairlead/web-kit';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { Link } from 'react-router';
import { useGiven } from '../form-start';
import { withHalfHour } from './half-hours';
import { PatternFiller } from './pattern-filler';
import { type Changes, RestGrid } from './rest-grid';

/** What is changed stays on the device until it is saved, so a lost link loses nothing. */
function SheetForm({
  sheet: { crewId, month, days },
  onSaved,
}: {
  sheet: RestSheet;
  onSaved: () => void;
}): ReactElement {
  const unchanged: Changes = {};
  const form = useOperationForm({
    operation: restHours.recordDays,
    draftName: `rest-hours.${crewId}.${month}`,
    values: { changes: unchanged },
    toInput: (values) => ({ id: crewId, days: Object.entries(values.changes).map(([date, work]) => ({ date, work })) }),
    onDone: () => {
      notify('Hours saved');
      onSaved();
    },
  });
  const { control, getValues, setValue } = form.fields;
  const changes = useWatch({ control, name: 'changes' }) as Changes;
  const changesNow = (): Changes => getValues('changes') as Changes;
  const change = (more: Changes): void => setValue('changes', { ...changesNow(), ...more }, { shouldDirty: true });

  function paint(date: string, slot: number, worked: boolean): void {
    const before = date in changesNow() ? changesNow()[date] : days.find((day) => day.date === date)?.work;
    change({ [date]: withHalfHour(before ?? [], slot, worked) });
  }

  return (
    <Form form={form}>
      <Flex justify="space-between" gap="3" wrap="wrap" minH="9">
        <PatternFiller days={days} onFill={change} />
        {Object.keys(changes).length > 0 && (
          <Stack gap="2" flex="1">
            <FormButtons submit="Save the hours">
              <Button variant="ghost" onClick={() => setValue('changes', {})}>
                Undo all
              </Button>
            </FormButtons>
          </Stack>
        )}
      </Flex>
      <Panel flush>
        <RestGrid days={days} changes={changes} onPaint={paint} />
      </Panel>
    </Form>
  );
}

function Sheet({ sheet }: { sheet: RestSheet }): ReactElement {
  const [saves, setSaves] = useState(0);
  const breaches = sheet.days.flatMap((day) => day.breaches);
  return (
    <>
      {useMay()('rest-hours.write') ? (
        <SheetForm key={`${sheet.month} ${saves}`} sheet={sheet} onSaved={() => setSaves(saves + 1)} />
      ) : (
        <Panel flush>
          <RestGrid days={sheet.days} changes={{}} />
        </Panel>
      )}
      <Text fontSize="xs" color="fg.muted" mt="-2">
        Blue is work, and a grey day is blank. Drag over half hours to change them, or use the arrow keys and the space
        bar.
      </Text>
      <Panel title="Breaches">
        <Stack gap="2">
          {breaches.map(({ id, rule, message }) => (
            <HStack key={id} align="start">
              <Status tone="bad">{inWords(rule)}</Status>
              <Span flex="1">{message}</Span>
            </HStack>
          ))}
          {breaches.length === 0 && <Muted>None in what is saved for this month.</Muted>}
        </Stack>
      </Panel>
    </>
  );
}

/** Did they get their rest? */
export function RestHoursPage(): ReactElement {
  const id = useRecordId();
  const given = useGiven()('month');
  const thisMonth = useToday().slice(0, 7);
  const month = isMonth(given) ? given : thisMonth;
  const query = useRead(restHours.sheet, { id, month });
  const name = query.data?.crewName ?? 'Crew member';
  const step = (label: string, by: number, icon: ReactElement): ReactElement => (
    <IconButton asChild aria-label={label} variant="outline">
      <Link to={pages.restHours(id, shiftMonth(month, by))}>{icon}</Link>
    </IconButton>
  );
  const actions = (
    <>
      <FileButton operation={restHours.printout} input={{ id, month }} fileName={`${name} ${month}.pdf`}>
        Print
      </FileButton>
      {step('Month before', -1, <ChevronLeft />)}
      {step('Month after', 1, <ChevronRight />)}
    </>
  );
  return (
    <Page
      title={`Rest hours, ${formatMonth(month)}`}
      back={{ to: pages.crewMember(id), label: name }}
      actions={actions}
    >
      <Loaded query={query}>{(sheet) => <Sheet sheet={sheet} />}</Loaded>
    </Page>
  );
}
