import { Flex } from '@chakra-ui/react';
import { pages, type Reservation, reservations, stockIssues } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  DecimalField,
  DialogButton,
  Empty,
  Form,
  FormButtons,
  ListBar,
  notify,
  Page,
  TextField,
  useList,
  useMay,
  useOperationForm,
} from '@fairlead/web-kit';
import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { ItemField } from '../../../shared/inventory/item-lines';
import { MasterFilter } from '../../../shared/masters/master-filter';
import { itemKind, warehouseKind } from '../../../shared/masters/master-kinds';
import { DivisionField, IssuedFor, sourceField } from '../postings/posting-fields';
import { useOpenPosted } from '../postings/posting-form';
import { reservationColumns } from './reservation-columns';

const columns: Column<Reservation>[] = [
  ...reservationColumns,
  {
    header: 'Actions',
    align: 'end',
    cell: (held) => (
      <Flex gap="1.5" justify="end" wrap="wrap">
        <DialogButton label="Issue" title={`Issue ${held.itemName}`} offered={held.actions.includes('issue')}>
          {() => <IssueForm held={held} />}
        </DialogButton>
        <DialogButton label="Release" title={`Release ${held.itemName}`} offered={held.actions.includes('release')}>
          {(close) => <ReleaseForm held={held} onDone={close} />}
        </DialogButton>
      </Flex>
    ),
  },
];

/** What is spoken for, and by whom? */
export function ReservationsPage(): ReactElement {
  const list = useList(reservations.list);
  const reserve = (
    <DialogButton
      label="Reserve stock"
      title="Reserve stock"
      size="sm"
      variant="solid"
      offered={useMay()('stock-issue.post')}
    >
      {(close) => <ReserveForm onDone={close} />}
    </DialogButton>
  );

  return (
    <Page title="Reservations" actions={reserve}>
      <ListBar list={list} searchLabel="Search items">
        {list.filters.itemId && <MasterFilter list={list} kind={itemKind} />}
        <MasterFilter list={list} kind={warehouseKind} />
      </ListBar>
      <DataTable
        list={list}
        columns={columns}
        empty={
          <Empty icon={Lock} title="Nothing is reserved">
            Reserved stock stays on hand, and only its holder can take it. Work orders and scrap requests reserve
            theirs.
          </Empty>
        }
      />
    </Page>
  );
}

function ReserveForm({ onDone }: { onDone: () => void }): ReactElement {
  const form = useOperationForm({
    operation: reservations.create,
    posts: { page: () => pages.reservations },
    values: { warehouseId: null, itemId: null, quantity: '', purpose: '' },
    onDone: ({ itemName }) => {
      notify(`${itemName} reserved`);
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false}>
      {sourceField}
      <ItemField name="itemId" existingOnly />
      <DecimalField name="quantity" label="Quantity" hint="In the item's stock unit." />
      <TextField name="purpose" label="Held for" placeholder="Dry dock in May" />
      <FormButtons submit="Reserve" />
    </Form>
  );
}

function ReleaseForm({ held, onDone }: { held: Reservation; onDone: () => void }): ReactElement {
  const form = useOperationForm({
    operation: reservations.release,
    record: held,
    values: { quantity: held.quantity },
    onDone: () => {
      notify(`${held.itemName} released`);
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false}>
      <DecimalField name="quantity" label={`Quantity in ${held.unitCode}`} hint="It is free for any use again." />
      <FormButtons submit="Release" />
    </Form>
  );
}

function IssueForm({ held }: { held: Reservation }): ReactElement {
  const { id: reservationId, warehouseId, itemId, quantity, holderLabel } = held;
  const form = useOperationForm({
    operation: stockIssues.post,
    posts: { page: pages.stockIssue, reverse: stockIssues.reverse },
    values: {
      warehouseId: { id: warehouseId, label: held.warehouseName },
      divisionId: null,
      assetId: null,
      note: holderLabel ?? '',
      lines: [{ itemId, quantity, reservationId }],
    },
    onDone: useOpenPosted(pages.stockIssue),
  });
  return (
    <Form form={form} guarded={false}>
      <DecimalField name="lines.0.quantity" label={`Quantity in ${held.unitCode}`} />
      <IssuedFor />
      <DivisionField />
      <TextField name="note" label="Note" />
      <FormButtons submit="Post issue" />
    </Form>
  );
}
