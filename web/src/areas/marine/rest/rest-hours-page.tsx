import { Button, HStack, IconButton, Span, Stack, Text } from '@chakra-ui/react';
import { inWords, pages, type RestDay, restHours, type RestSheet } from '@fairlead/contracts';
import {
  FileButton,
  Form,
  formatDay,
  formatDayCount,
  formatMonth,
  FormButtons,
  isMonth,
  isSame,
  Loaded,
  Muted,
  notify,
  Page,
  Panel,
  type RowRule,
  shiftMonth,
  Status,
  useMay,
  useOperationForm,
  useRead,
  useRecordId,
  useToday,
} from '@fairlead/web-kit';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { Link } from 'react-router';
import { useSearchValue } from '../form-start';
import { withHalfHour } from './half-hours';
import { PatternFiller } from './pattern-filler';
import { PeriodEntry } from './period-entry';
import { type Changes, RestGrid } from './rest-grid';

type TypedDay = Pick<RestDay, 'date' | 'work'>;

const dayRows: RowRule<TypedDay> = {
  key: ({ date }) => date,
  name: ({ date }) => formatDay(date),
  whole: ({ work }) => (work ? work.map(({ from, to }) => `${from} to ${to}`).join(', ') || 'Rest all day' : ''),
  fixed: true,
};

/** What is changed stays on the device until it is saved, so a lost link loses nothing. */
function SheetForm({ sheet: { crewId, month, days } }: { sheet: RestSheet }): ReactElement {
  const saved: TypedDay[] = days.map(({ date, work }) => ({ date, work }));
  const changesIn = (typed: TypedDay[]): TypedDay[] => typed.filter((day, at) => !isSame(day, saved[at]));
  const form = useOperationForm({
    operation: restHours.recordDays,
    edits: true,
    live: true,
    draftName: `rest-hours.${crewId}.${month}`,
    values: { days: saved },
    rows: { days: dayRows },
    fromFirstRelease: ({ changes }: { changes: Changes }) => ({
      days: Object.entries(changes).map(([date, work = null]) => ({ date, work })),
    }),
    toInput: (values) => ({ id: crewId, days: changesIn(values.days) }),
    onDone: () => notify('Hours saved'),
  });
  const { control, getValues, setValue } = form.fields;
  const typedDays = useWatch({ control, name: 'days' }) as TypedDay[];
  const changes: Changes = Object.fromEntries(changesIn(typedDays).map(({ date, work }) => [date, work]));
  const daysNow = (): TypedDay[] => getValues('days') as TypedDay[];
  const change = (more: Changes): void =>
    setValue(
      'days',
      daysNow().map((day) => (day.date in more ? { ...day, work: more[day.date] ?? null } : day)),
    );

  const today = useToday();
  const editing = { days: days.filter(({ date }) => date <= today), changes, onChange: change };
  const changed = Object.keys(changes).length;

  function paint(date: string, slot: number, worked: boolean): void {
    change({ [date]: withHalfHour(daysNow().find((day) => day.date === date)?.work ?? [], slot, worked) });
  }

  return (
    <Form form={form}>
      {editing.days.length > 0 && (
        <>
          <PatternFiller {...editing} />
          <PeriodEntry {...editing} />
        </>
      )}
      <Panel flush>
        <RestGrid crewId={crewId} days={days} changes={changes} onPaint={paint} />
      </Panel>
      {/* It is always there, and under the grid, so that nothing moves when the first half hour is changed. */}
      <Stack
        gap="2"
        position="sticky"
        bottom="var(--bottom-bar)"
        zIndex="docked"
        py="2"
        bg="bg.panel"
        px="3"
        borderWidth="1px"
        rounded="l2"
      >
        <FormButtons submit="Save the hours">
          <Span flex="1" alignSelf="center" color="fg.muted" whiteSpace="nowrap">
            {changed > 0 ? formatDayCount(changed) : 'Saved'}
          </Span>
          <Button variant="ghost" disabled={changed === 0} onClick={() => setValue('days', saved)}>
            Undo all
          </Button>
        </FormButtons>
      </Stack>
    </Form>
  );
}

function Sheet({ sheet }: { sheet: RestSheet }): ReactElement {
  const breaches = sheet.days.flatMap((day) => day.breaches);
  return (
    <>
      {useMay()('rest-hours.write') ? (
        <SheetForm key={sheet.crewId + sheet.month} sheet={sheet} />
      ) : (
        <Panel flush>
          <RestGrid crewId={sheet.crewId} days={sheet.days} changes={{}} />
        </Panel>
      )}
      <Text fontSize="xs" color="fg.muted" mt="-2">
        Blue is work, and a grey day is blank. Tap or drag over half hours to change them, type a period, or use the
        arrow keys and the space bar.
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
  const given = useSearchValue()('month');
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
