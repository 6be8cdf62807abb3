import { Box, Button, Stack, Text } from '@chakra-ui/react';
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
  NoteField,
  notify,
  optionsOrNone,
  Page,
  Panel,
  SelectField,
  TextField,
  typedColumn,
  useOperationForm,
  useProfile,
  useRead,
  useRecordId,
  useToday,
} from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { flushSync } from 'react-dom';
import { useNavigate } from 'react-router';
import { stampedOnSending } from '../meters/reading-forms';
import { typedStep } from '../schedules/job-fields';
import { PartTotals } from './parts-panel';
import { StepCheck } from './step-check';

const labourColumns: LineColumn[] = [
  typedColumn('worker', 'Who'),
  { header: 'Date', width: '9.5rem', cell: (line) => <DateField name={`${line}.date`} label="Date" /> },
  decimalColumn('hours', 'Hours', '5rem'),
  decimalColumn('rate', 'Hourly rate', '6rem'),
];

const outsideColumns: LineColumn[] = [
  {
    header: 'What, if it is on no purchase order',
    width: 'minmax(0, 1fr)',
    cell: (line) => <TextField name={`${line}.description`} label="What" />,
  },
  decimalColumn('amount', 'Amount', '8rem'),
];
const editingOutside = editingTypedLines({ description: '', amount: '' }, { description: 'what', amount: 'amount' });

function DoingForm({ order }: { order: WorkOrder }): ReactElement {
  const navigate = useNavigate();
  const [isCompleting, setIsCompleting] = useState(true);
  const myTime = { worker: useProfile().name, date: useToday(), hours: '', rate: '' };
  const editingLabour = editingTypedLines(myTime, { worker: 'who', date: 'date', hours: 'hours', rate: 'rate' });

  const form = useOperationForm({
    operation: isCompleting ? workOrders.complete : workOrders.update,
    record: order,
    draftName: `work ${order.id}`,
    values: {
      checklist: order.checklist.map(typedStep),
      labour: [...order.labour.map(({ worker, date, hours, rate }) => ({ worker, date, hours, rate })), myTime],
      outsideCosts: order.outsideCosts,
      parts: order.parts.map(({ itemId, quantity, issuedQuantity }) => ({
        itemId,
        issuedQuantity: Number(issuedQuantity) > 0 ? issuedQuantity : quantity,
      })),
      downtimeHours: order.downtimeHours ?? '',
      failureCause: order.failureCause ?? '',
      findings: order.findings ?? '',
      reading: '',
      at: order.completedAt ?? '',
    },
    toInput: ({ parts, labour, outsideCosts, ...values }) => ({
      ...values,
      ...(isCompleting && { parts }),
      labour: filled(labour, editingLabour),
      outsideCosts: filled(outsideCosts, editingOutside),
    }),
    onDone: ({ id, number }) => {
      notify(`${number} is ${isCompleting ? 'completed' : 'saved'}`);
      return navigate(pages.workOrder(id));
    },
  });

  async function saveProgress(): Promise<void> {
    flushSync(() => setIsCompleting(false));
    await form.submit();
    setIsCompleting(true);
  }

  return (
    <Form form={stampedOnSending(form)}>
      {order.description && <Text whiteSpace="pre-line">{order.description}</Text>}
      {order.checklist.length > 0 && (
        <Panel flush title="Checklist">
          {(form.fields.getValues('checklist') as unknown[]).map((_, at) => (
            <StepCheck key={at} name={`checklist.${at}`} />
          ))}
        </Panel>
      )}
      {order.parts.length > 0 && (
        <Panel title="Parts used">
          <PartTotals parts={order.parts} />
        </Panel>
      )}
      <Panel flush title="Labour">
        <LineGrid name="labour" noun="time" columns={labourColumns} editing={editingLabour} />
      </Panel>
      <Panel flush title="Outside cost">
        <LineGrid name="outsideCosts" noun="cost" columns={outsideColumns} editing={editingOutside} />
      </Panel>
      <Panel title="Outcome">
        <Stack gap="4">
          <NoteField name="findings" label="Findings" />
          <FieldRow>
            {order.meterId && (
              <DecimalField name="reading" label="The dial shows" hint="Its last reading, if left empty." />
            )}
            <DecimalField name="downtimeHours" label="Downtime in hours" />
            {order.kind === 'corrective' && (
              <SelectField
                name="failureCause"
                label="Failure cause"
                options={optionsOrNone(FailureCause.options, 'Not known')}
              />
            )}
            <MomentField name="at" label="Finished at" hint="Now, if left empty." />
          </FieldRow>
        </Stack>
      </Panel>
      <FormButtons wide submit="Complete work">
        <Button variant="outline" onClick={() => void saveProgress()}>
          Save progress
        </Button>
      </FormButtons>
    </Form>
  );
}

/** The page for the person doing the work, made for a phone. What is typed stays on it through a lost link. */
export function DoingPage(): ReactElement {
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
        <Loaded query={query}>{(loaded) => <DoingForm order={loaded} />}</Loaded>
      </Box>
    </Page>
  );
}
