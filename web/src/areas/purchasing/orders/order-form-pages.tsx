import { Stack } from '@chakra-ui/react';
import { pages, type PurchaseOrder, purchaseOrders, type WorkOrderRow, workOrders } from '@fairlead/contracts';
import {
  DateField,
  FieldRow,
  Form,
  FormButtons,
  LinkButton,
  Loaded,
  named,
  NoteField,
  notify,
  Page,
  Panel,
  PickerField,
  type PickerSource,
  TextField,
  TickField,
  useMay,
  useOperationForm,
  useProfile,
  useRead,
  useRecordId,
  useToday,
} from '@fairlead/web-kit';
import { type ReactElement, useEffect, useRef } from 'react';
import { useNavigate } from 'react-router';
import { AssetField } from '../../../shared/assets/pickers';
import { ProjectField } from '../../../shared/assets/project-field';
import { JobField } from '../../../shared/jobs/job-field';
import { MasterField } from '../../../shared/masters/master-field';
import { divisionKind, warehouseKind } from '../../../shared/masters/master-kinds';
import { CurrencyField } from '../../../shared/masters/trade-terms';
import { useCurrencyOfChoice } from '../../../shared/masters/use-currency-of-choice';
import { ORDERS_PATH } from '../../../shared/purchasing/order-columns';
import { vendorKind } from '../../../shared/purchasing/vendor-kind';
import { withoutBlankGoods } from '../goods-lines';
import { orderLineRows, PricedLines, termsValues, withZeros } from './order-terms-fields';

const openWork: PickerSource = {
  list: workOrders.list,
  filters: { unfinished: true },
  toChoice: ({ id, number, title }: WorkOrderRow) => ({ id, label: number, detail: title }),
};

function VendorsCurrencyField(): ReactElement {
  useCurrencyOfChoice();
  return <CurrencyField />;
}

function OrderForm({ order }: { order?: PurchaseOrder }): ReactElement {
  const navigate = useNavigate();
  const may = useMay();
  const { baseCurrency } = useProfile().company;
  const today = useToday();
  const isSaved = order !== undefined;
  const form = useOperationForm({
    operation: order ? purchaseOrders.update : purchaseOrders.create,
    posts: order ? undefined : { page: pages.purchaseOrder, change: purchaseOrders.update },
    record: order,
    values: {
      ...termsValues(order, baseCurrency),
      warehouseId: named(order?.warehouseId, order?.warehouseName),
      divisionId: named(order?.divisionId, order?.divisionName),
      assetId: named(order?.assetId, order?.assetName),
      workOrderId: named(order?.workOrderId, order?.workOrderNumber),
      jobId: named(order?.jobId, order?.jobNumber),
      projectId: named(order?.projectId, order?.projectNumber),
      date: order?.date ?? today,
      note: order?.note ?? '',
    },
    rows: { lines: orderLineRows },
    toInput: (values) => withZeros(withoutBlankGoods(values)),
    onDone: ({ id }) => navigate(pages.purchaseOrder(id), { replace: true }),
  });

  const { subscribe, setValue } = form.fields;
  const hasChosenDivision = useRef(false);
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback: ({ name, type }) => {
          if (name === 'divisionId' && type === 'change') hasChosenDivision.current = true;
          // A saved order's division may have come from its warehouse, and must not stay behind when that changes.
          if (name === 'warehouseId' && isSaved && !hasChosenDivision.current) setValue('divisionId', null);
        },
      }),
    [subscribe, setValue, isSaved],
  );

  return (
    <Form form={form}>
      <Panel>
        <Stack gap="4">
          <FieldRow>
            <MasterField kind={vendorKind} name="vendorId" label="Vendor" />
            <MasterField kind={warehouseKind} name="warehouseId" label="Deliver to" />
            <DateField name="date" label="Date" />
            <TextField name="expectedOn" label="Expected" type="date" />
          </FieldRow>
          <FieldRow>
            {isSaved ? <CurrencyField /> : <VendorsCurrencyField />}
            <MasterField kind={divisionKind} name="divisionId" label="Division" placeholder="The warehouse's" />
            {may('asset.read') && <AssetField name="assetId" label="For asset" />}
            {may('work-order.read') && <PickerField name="workOrderId" label="For work order" source={openWork} />}
            <JobField name="jobId" label="For job" />
            <ProjectField current />
          </FieldRow>
          <FieldRow>
            <NoteField
              name="deliveryAddress"
              label="Delivery address"
              hint="Empty for the address of the warehouse's site."
            />
            <NoteField name="instructions" label="Instructions" hint="Printed on the order for the vendor." />
            <NoteField name="note" label="Purpose" hint="Approvers see this, and the vendor does not." />
          </FieldRow>
        </Stack>
      </Panel>
      <PricedLines />
      <FormButtons submit="Save draft">
        <LinkButton variant="ghost" to={order ? pages.purchaseOrder(order.id) : ORDERS_PATH}>
          Cancel
        </LinkButton>
      </FormButtons>
    </Form>
  );
}

function AmendmentForm({ order }: { order: PurchaseOrder }): ReactElement {
  const navigate = useNavigate();
  const form = useOperationForm({
    operation: purchaseOrders.amend,
    record: order,
    values: { ...termsValues(order, order.currency), reason: '', despiteNoPrice: false },
    edits: true,
    posts: { page: pages.purchaseOrder },
    rows: { lines: orderLineRows },
    toInput: (values) => withZeros(withoutBlankGoods(values)),
    onDone: ({ id, revision, waitingOn }) => {
      notify(`Revision ${revision} ${waitingOn ? `is waiting on ${waitingOn}` : 'is in force'}`);
      return navigate(pages.purchaseOrder(id), { replace: true });
    },
  });
  const asksAboutPrice = form.problem?.code === 'no-price' || form.fields.getValues('despiteNoPrice') === true;
  return (
    <Form form={form} offered={order.actions.includes('amend')}>
      <Panel>
        <Stack gap="4">
          <FieldRow>
            <MasterField kind={vendorKind} name="vendorId" label="Vendor" />
            <CurrencyField />
            <TextField name="expectedOn" label="Expected" type="date" />
          </FieldRow>
          <FieldRow>
            <NoteField
              name="deliveryAddress"
              label="Delivery address"
              hint="Empty for the address of the warehouse's site."
            />
            <NoteField name="instructions" label="Instructions" hint="Printed on the order for the vendor." />
            <NoteField name="reason" label="Why it changes" hint="Approvers see this." />
          </FieldRow>
        </Stack>
      </Panel>
      <PricedLines />
      {asksAboutPrice && <TickField name="despiteNoPrice" label="What has no price is free" />}
      <FormButtons submit="Make revision">
        <LinkButton variant="ghost" to={pages.purchaseOrder(order.id)}>
          Cancel
        </LinkButton>
      </FormButtons>
    </Form>
  );
}

export function NewOrderPage(): ReactElement {
  return (
    <Page title="New purchase order" back={{ to: ORDERS_PATH, label: 'Purchase orders' }}>
      <OrderForm />
    </Page>
  );
}

interface ChangeProps {
  verb: string;
  summary?: string;
  form: (order: PurchaseOrder) => ReactElement;
}

function ChangePage({ verb, summary, form }: ChangeProps): ReactElement {
  const id = useRecordId();
  const order = useRead(purchaseOrders.get, { id });
  return (
    <Page
      title={`${verb} ${order.currentData?.number ?? 'order'}`}
      summary={summary}
      back={{ to: pages.purchaseOrder(id), label: 'Back to the order' }}
    >
      <Loaded query={order}>{form}</Loaded>
    </Page>
  );
}

export function EditOrderPage(): ReactElement {
  return <ChangePage verb="Edit" form={(order) => <OrderForm order={order} />} />;
}

export function AmendOrderPage(): ReactElement {
  return (
    <ChangePage
      verb="Amend"
      summary="A reduction takes effect at once. A new vendor, currency or item, or more of anything, needs approval again."
      form={(order) => <AmendmentForm order={order} />}
    />
  );
}
