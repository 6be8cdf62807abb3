import { Box, Grid } from '@chakra-ui/react';
import { customers, dispatch, type HarbourOrder, pages, sites } from '@fairlead/contracts';
import {
  type Choice,
  choiceOf,
  decimalColumn,
  DecimalField,
  filled,
  Form,
  formatQuantity,
  FormButtons,
  type LineColumn,
  type LineEditing,
  LineGrid,
  MomentField,
  named,
  NoteField,
  notify,
  Panel,
  read,
  TextField,
  textsOf,
  useMay,
  useOperationForm,
  useRead,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { CustomerField, OwnDivisionField } from '../../../shared/billing/pickers';
import { TariffField } from '../../../shared/billing/tariff-parts';
import { type HarbourJob, sizeOf } from './harbour-job';

interface PayerLine {
  customerId: Choice | null;
  share: string;
}

const payerLines: LineEditing<PayerLine> = {
  blank: { customerId: null, share: '100' },
  isBlank: ({ customerId }) => customerId === null,
  pasteHint: 'code, share',
  fromPasted: (rows) =>
    Promise.all(
      rows.map(async ([code, share = '']) => {
        const [payer] = code ? (await read(customers.list, { code })).items : [];
        return { customerId: payer ? choiceOf(payer) : null, share };
      }),
    ),
};

const payerColumns: LineColumn[] = [
  {
    header: 'Payer',
    width: 'minmax(0, 1fr)',
    cell: (line) => <CustomerField name={`${line}.customerId`} label="Payer" />,
  },
  decimalColumn('share', 'Share %', '5rem'),
];

function Pair({ children }: { children: ReactNode }): ReactElement {
  return (
    <Grid templateColumns="repeat(2, minmax(0, 1fr))" gap="4">
      {children}
    </Grid>
  );
}

/** A ship that has been served before needs only her name. */
function ShipFields(): ReactElement {
  const typed = (useWatch({ name: 'shipName' }) as string).trim().slice(0, 100);
  const ships = useRead(dispatch.ships, { q: typed }).data?.items ?? [];
  const known = ships.find(({ shipName }) => shipName.toLowerCase() === typed.toLowerCase());
  const remembered = (size?: string | null): string | undefined =>
    size ? `${formatQuantity(size)} as before` : undefined;
  const suggestions = ships.map((ship) => ({ value: ship.shipName, label: sizeOf(ship) }));
  return (
    <>
      <TextField name="shipName" label="Ship" suggestions={suggestions} />
      <Pair>
        <DecimalField name="grossTonnage" label="Gross tonnage" placeholder={remembered(known?.grossTonnage)} />
        <DecimalField name="lengthMetres" label="Length (m)" placeholder={remembered(known?.lengthMetres)} />
      </Pair>
    </>
  );
}

function PlaceField({ name, label }: { name: 'from' | 'to'; label: string }): ReactElement {
  const q = (useWatch({ name }) as string).trim().slice(0, 80);
  const found = useRead(sites.list, useMay()('asset.read') ? { q, active: true, limit: 20 } : undefined).data?.items;
  return <TextField name={name} label={label} suggestions={found?.map((site) => ({ value: site.name }))} />;
}

function payersOf(job?: HarbourJob): PayerLine[] {
  const payers = job?.harbour.payers ?? [];
  if (payers.every(({ customerId }) => customerId === job?.customerId)) return [];
  return payers.map(({ customerId, customerName, share }) => ({ customerId: named(customerId, customerName), share }));
}

/** An edit sends only what differs. This makes the sizes on screen go along with a new name for the ship. */
function withoutKeptSizes(values: Record<string, unknown>, order?: HarbourOrder): object {
  const isKept = (field: string): boolean =>
    (field === 'grossTonnage' || field === 'lengthMetres') &&
    order !== undefined &&
    values.shipName === order.shipName &&
    values[field] === (order[field] ?? '');
  return Object.fromEntries(Object.entries(values).filter(([field]) => !isKept(field)));
}

interface OrderFormProps {
  job?: HarbourJob;
  /** What a new order's time starts as. */
  startsAt?: string;
  onDone: (id: string) => void;
}

export function OrderForm({ job, startsAt = '', onDone }: OrderFormProps): ReactElement {
  const may = useMay();
  const order = job?.harbour;
  const form = useOperationForm({
    operation: job ? dispatch.change : dispatch.order,
    posts: job ? undefined : { page: pages.job, change: dispatch.change },
    record: job,
    values: {
      ...textsOf(order, ['shipName', 'grossTonnage', 'lengthMetres', 'from', 'to', 'customerReference']),
      customerId: named(job?.customerId, job?.customerName),
      startsAt: order?.startsAt ?? startsAt,
      boats: String(order?.boats ?? 1),
      minutes: String(order?.minutes ?? 60),
      tariffId: named(order?.tariffId, order?.tariffName),
      divisionId: named(job?.divisionId, job?.divisionName),
      note: job?.note ?? '',
      payers: payersOf(job),
      overrideReason: '',
    },
    toInput: (values) => ({ ...withoutKeptSizes(values, order), payers: filled(values.payers, payerLines) }),
    onDone: ({ id, number }) => {
      notify(`${number} is ${job ? 'changed' : 'ordered'}`);
      onDone(id);
    },
  });
  const needsOverride = form.problem?.code === 'not-ready' || Boolean(form.fields.watch('overrideReason'));

  return (
    <Form form={form} offered={job?.actions.includes('change-order')}>
      <CustomerField name="customerId" label="Customer or agent" />
      <ShipFields />
      <Pair>
        <PlaceField name="from" label="From" />
        <PlaceField name="to" label="To" />
      </Pair>
      <Grid templateColumns={{ base: '1fr 1fr', sm: 'minmax(0, 1fr) 5rem 5rem' }} gap="4">
        <Box gridColumn={{ smDown: '1 / -1' }}>
          <MomentField name="startsAt" label="When" />
        </Box>
        <TextField name="boats" label="Boats" inputMode="numeric" />
        <TextField name="minutes" label="Minutes" inputMode="numeric" />
      </Grid>
      <Pair>
        <TariffField placeholder="Their usual" />
        <TextField name="customerReference" label="Their order number" />
      </Pair>
      <NoteField name="note" label="Instructions" />
      {may('division.read') && <OwnDivisionField placeholder="The contract's or the boat's" />}
      <Panel flush title="Who pays, if not the customer alone">
        <LineGrid name="payers" noun="payer" columns={payerColumns} editing={payerLines} />
      </Panel>
      {needsOverride && may('job.override') && (
        <NoteField name="overrideReason" label="Reason to go ahead all the same" />
      )}
      <FormButtons submit={job ? 'Save' : 'Take order'} />
    </Form>
  );
}
