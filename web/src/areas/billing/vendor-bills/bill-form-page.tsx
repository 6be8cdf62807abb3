import { Stack } from '@chakra-ui/react';
import { pages, purchaseOrders, signedFigure, vendorBills, type WorkOrderRow, workOrders } from '@fairlead/contracts';
import {
  DateField,
  DecimalField,
  FieldRow,
  Form,
  FormButtons,
  LinkButton,
  Loaded,
  named,
  NoteField,
  Page,
  Panel,
  PickerField,
  type PickerSource,
  RequirePermission,
  SelectField,
  TextField,
  useMay,
  useOperationForm,
  useProfile,
  useRead,
  useToday,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { AssetField } from '../../../shared/assets/pickers';
import { ProjectField } from '../../../shared/assets/project-field';
import { OrderMatch } from '../../../shared/billing/order-billing';
import { paths } from '../../../shared/billing/paths';
import { OwnDivisionField } from '../../../shared/billing/pickers';
import { JobField } from '../../../shared/jobs/job-field';
import { MasterField } from '../../../shared/masters/master-field';
import { CurrencyField } from '../../../shared/masters/trade-terms';
import { useCurrencyOfChoice } from '../../../shared/masters/use-currency-of-choice';
import { vendorKind } from '../../../shared/purchasing/vendor-kind';
import { blankLine, totalsOf, TypedLines, withoutBlankEnd } from '../documents/typed-lines';
import { type BillLine, expectedLines, OrderPickers, type OrderToBill, WithOrders } from './orders-to-bill';
import { paysForLabels } from './pays-for';

const anyWork: PickerSource = {
  list: workOrders.list,
  toChoice: ({ id, number, title }: WorkOrderRow) => ({ id, label: number, detail: title }),
};

const paysForOptions = [
  { value: '', label: 'What its lines say' },
  ...Object.entries(paysForLabels).map(([value, label]) => ({ value, label })),
];

function PurposeFields(): ReactElement {
  useCurrencyOfChoice();
  return (
    <FieldRow>
      <MasterField kind={vendorKind} name="vendorId" label="Vendor" />
      <AssetField name="assetId" label="For asset" placeholder="None, as for overheads" />
      <JobField name="jobId" label="For job" />
      <ProjectField />
      {useMay()('work-order.read') && (
        <PickerField
          name="workOrderId"
          label="For work order"
          placeholder="None"
          source={anyWork}
          hint="The bill replaces the outside costs that are typed there."
        />
      )}
      <CurrencyField />
      <OwnDivisionField placeholder="The job's or the asset's" />
    </FieldRow>
  );
}

function BillForm({ orders, work }: { orders: OrderToBill[]; work?: WorkOrderRow }): ReactElement {
  const navigate = useNavigate();
  const { baseCurrency } = useProfile().company;
  const order = orders[0]?.order;
  const lines: BillLine[] = order ? orders.flatMap((each, at) => expectedLines(each, at === 0)) : [blankLine];
  const form = useOperationForm({
    operation: vendorBills.create,
    posts: { page: pages.vendorBill, reverse: vendorBills.void },
    draftName: `bill ${order?.id ?? work?.id ?? ''}`,
    values: {
      purchaseOrderId: orders.length === 1 ? order?.id : undefined,
      vendorId: named(order?.vendorId, order?.vendorName),
      vendorNumber: '',
      assetId: null,
      jobId: null,
      projectId: null,
      workOrderId: named(work?.id, work?.number),
      divisionId: null,
      currency: order?.currency ?? baseCurrency,
      date: useToday(),
      dueOn: '',
      note: '',
      theirTax: '',
      paysFor: '',
      lines,
    },
    rows: order && {
      lines: {
        key: ({ orderLineId, purchaseOrderId }) => orderLineId ?? purchaseOrderId ?? '',
        name: ({ description }) => description,
      },
    },
    toInput: ({ theirTax, ...values }) => {
      const typed = withoutBlankEnd(values.lines);
      const isFigure = signedFigure.safeParse(theirTax).success;
      // What is no figure is sent as it is, to be refused on its field.
      const taxes = isFigure ? totalsOf({ ...values, lines: typed, theirTax }).taxes : [{ rate: '0', tax: theirTax }];
      return { ...values, lines: typed, taxes: theirTax ? taxes : undefined };
    },
    fieldOf: (path) => (path.startsWith('taxes') ? 'theirTax' : path),
    onDone: ({ id }) => navigate(pages.vendorBill(id), { replace: true }),
  });

  return (
    <Form form={form}>
      <Panel>
        <Stack gap="4">
          {!order && <PurposeFields />}
          <FieldRow>
            <TextField name="vendorNumber" label="Their invoice number" />
            <DateField name="date" label="Date" />
            <TextField name="dueOn" label="Due" type="date" hint="Empty for the payment terms." />
            <DecimalField
              name="theirTax"
              label="Their tax total"
              hint="Only if it differs from the sum below by a few cents."
            />
            <SelectField
              name="paysFor"
              label="It pays for"
              options={paysForOptions}
              hint="A bill for logged fuel or for a policy sets that cost, and is not added to it."
            />
            <NoteField name="note" label="Note" />
          </FieldRow>
        </Stack>
      </Panel>
      <TypedLines side="expense">
        {order &&
          `Type what the bill says. A line that you add is matched against the freight of ${orders.at(-1)?.order.number ?? ''}.`}
      </TypedLines>
      {orders.map(({ order: { id, number } }) => (
        <OrderMatch key={id} title={`${number} so far`} id={id} />
      ))}
      <FormButtons submit={order ? 'Enter and match' : 'Enter for approval'}>
        <LinkButton variant="ghost" to={paths.bills}>
          Cancel
        </LinkButton>
      </FormButtons>
    </Form>
  );
}

export function NewBillPage(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const [ids, workOrderId] = [search.getAll('order'), search.get('workOrder')];
  const [firstId] = ids;
  const first = useRead(purchaseOrders.get, firstId ? { id: firstId } : undefined);
  const work = useRead(workOrders.get, workOrderId ? { id: workOrderId } : undefined);
  return (
    <Page
      title="Enter a vendor's bill"
      summary={firstId && first.currentData?.vendorName}
      back={{ to: paths.bills, label: 'Vendor bills' }}
    >
      <RequirePermission operation={vendorBills.create}>
        <OrderPickers ids={ids} onChange={(order) => setSearch({ order }, { replace: true })} />
        {workOrderId ? (
          <Loaded query={work}>{(loaded) => <BillForm orders={[]} work={loaded} />}</Loaded>
        ) : (
          <WithOrders key={ids.join()} ids={ids}>
            {(orders) => <BillForm orders={orders} />}
          </WithOrders>
        )}
      </RequirePermission>
    </Page>
  );
}
