import { Box, Stack, Text } from '@chakra-ui/react';
import { FailureCause, pages, type WorkOrder, workOrders } from '@fairlead/contracts';
import {
  Callout,
  DateField,
  decimalColumn,
  DecimalField,
  editingTypedLines,
  FieldRow,
  filled,
  Form,
  FormButtons,
  type LineColumn,
  LineGrid,
  Loaded,
  MomentField,
  Muted,
  NoteField,
  notify,
  optionsOrNone,
  Page,
  Panel,
  SelectField,
  TextField,
  TickField,
  typedColumn,
  useCompanyClock,
  useMay,
  useOperationForm,
  useProfile,
  useRead,
  useRecordId,
  useToday,
  useWasRefused,
} from '@fairlead/web-kit';
import { DateTime } from 'luxon';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { WorkPrecautions } from '../../../shared/safety/work-precautions';
import type { TypedStep } from '../schedules/job-fields';
import { PartTotals, PlanPartsButton } from './parts-panel';
import {
  isBlankTime,
  recordWorkRows,
  type RecordWorkValues,
  recordWorkValues,
  withIds,
  withStoredIds,
} from './record-work-values';
import { StepCheck } from './step-check';

const labourColumns: LineColumn[] = [
  typedColumn('worker', 'Who'),
  { header: 'Date', width: '9.5rem', cell: (line) => <DateField name={`${line}.date`} label="Date" /> },
  decimalColumn('hours', 'Hours', '5rem'),
];
/** For those who keep the books. Anyone else's time is costed at the company's rate. */
const pricedColumns = [...labourColumns, decimalColumn('rate', 'Hourly rate', '6rem')];

const outsideColumns: LineColumn[] = [
  {
    header: 'What, if it is on no purchase order',
    width: 'minmax(0, 1fr)',
    cell: (line) => <TextField name={`${line}.description`} label="What" />,
  },
  decimalColumn('amount', 'Amount', '8rem'),
];
const editingOutside = editingTypedLines(
  { id: '', description: '', amount: '' },
  { description: 'what', amount: 'amount' },
);

function Checklist(): ReactNode {
  const steps = useWatch({ name: 'checklist' }) as TypedStep[];
  return (
    steps.length > 0 && (
      <Panel flush title="Checklist">
        {steps.map((_, at) => (
          <StepCheck key={at} name={`checklist.${at}`} />
        ))}
      </Panel>
    )
  );
}

/** Labour that is not yet stored follows the day of the finish, unless it was given a day of its own. */
function FinishedAtField(): ReactElement {
  const { getValues, setValue } = useFormContext<RecordWorkValues>();
  const at = useWatch<RecordWorkValues, 'at'>({ name: 'at' });
  const [today, zone] = [useToday(), useCompanyClock().timeZone];
  const day = DateTime.fromISO(at, { zone }).toISODate() ?? today;
  const followed = useRef(day);
  useEffect(() => {
    if (day === followed.current) return;
    getValues('labour').forEach(({ id, date }, line) => {
      if (!id && [followed.current, today].includes(date)) setValue(`labour.${line}.date`, day);
    });
    followed.current = day;
  }, [day, today, getValues, setValue]);
  return <MomentField name="at" label="Finished at" hint="Now, if left empty." />;
}

function RecordWorkForm({ order }: { order: WorkOrder }): ReactElement {
  const navigate = useNavigate();
  const setsRates = useMay()('finance.read');
  const myTime = { id: '', worker: useProfile().name, date: useToday(), hours: '', rate: '' };
  const editingLabour = {
    ...editingTypedLines(myTime, { worker: 'who', date: 'date', hours: 'hours', ...(setsRates && { rate: 'rate' }) }),
    isBlank: isBlankTime,
  };
  const toInput = ({ labour, outsideCosts, ...values }: RecordWorkValues): object => ({
    ...values,
    labour: filled(labour, editingLabour),
    outsideCosts: filled(outsideCosts, editingOutside),
  });
  const leaveAs =
    (outcome: string) =>
    ({ id, number }: WorkOrder): unknown => {
      notify(`${number} is ${outcome}`);
      return navigate(pages.workOrder(id));
    };

  const form = useOperationForm({
    operation: workOrders.complete,
    posts: { page: pages.workOrder, reverse: workOrders.reopen },
    toInput,
    onDone: leaveAs('completed'),
    alternative: {
      label: 'Save progress',
      operation: workOrders.update,
      leaves: ['parts', 'reading', 'at', 'pastWork'],
      // To an edit, `parts` would be the plan.
      toInput: (values) => ({ ...toInput(values), parts: undefined }),
      onDone: leaveAs('saved'),
    },
    record: order,
    draftName: `work ${order.id}`,
    values: recordWorkValues(order, myTime),
    rows: recordWorkRows(order),
    withIds,
    fromFirstRelease: (values) => withStoredIds(values, order),
  });
  const isBeforeRaising = useWasRefused(form, 'before-raised');

  return (
    <Form form={form} offered={order.actions.includes('complete')}>
      {order.description && <Text whiteSpace="pre-line">{order.description}</Text>}
      {(order.formId ?? order.needsRiskAssessment) && <WorkPrecautions isOpen work={order} as="workOrderId" />}
      <Checklist />
      <Panel title="Parts used" action={order.parts.length === 0 && <PlanPartsButton order={order} />}>
        {order.parts.length > 0 ? <PartTotals parts={order.parts} /> : <Muted>None is planned.</Muted>}
      </Panel>
      <Panel flush title="Labour">
        <LineGrid
          name="labour"
          noun="time"
          columns={setsRates ? pricedColumns : labourColumns}
          editing={editingLabour}
        />
      </Panel>
      <Panel flush title="Outside cost">
        <LineGrid name="outsideCosts" noun="cost" columns={outsideColumns} editing={editingOutside} />
      </Panel>
      <Panel title="Outcome">
        <Stack gap="4">
          <NoteField name="findings" label="Findings" />
          <FieldRow>
            {order.meterId && (
              <DecimalField name="reading" label="The meter shows" hint="Its last reading, if left empty." />
            )}
            <DecimalField name="downtimeHours" label="Downtime in hours" />
            {order.kind === 'corrective' && (
              <SelectField
                name="failureCause"
                label="Failure cause"
                options={optionsOrNone(FailureCause.options, 'Not known')}
              />
            )}
            <FinishedAtField />
          </FieldRow>
          {isBeforeRaising && (
            <TickField name="pastWork" label="This is past work" hint="It was done before this order was raised." />
          )}
        </Stack>
      </Panel>
      <FormButtons wide submit="Complete work" />
    </Form>
  );
}

/** The page for the person doing the work, made for a phone. What is typed stays on it through a lost link. */
export function RecordWorkPage(): ReactElement {
  const id = useRecordId();
  const query = useRead(workOrders.get, { id });
  const order = query.currentData;
  const isOver = order?.status === 'completed' || order?.status === 'cancelled';
  return (
    <Page
      title={order?.title ?? 'Record work'}
      summary={order && `${order.assetName}, ${order.assetCode}`}
      back={{ to: pages.workOrder(id), label: order?.number ?? 'Work order' }}
    >
      {isOver && <Callout status="info">This work order is {order.status}.</Callout>}
      <Box maxW="3xl">
        <Loaded query={query}>
          {(loaded) => <RecordWorkForm key={`${id} ${String(loaded.parts.length > 0)}`} order={loaded} />}
        </Loaded>
      </Box>
    </Page>
  );
}
