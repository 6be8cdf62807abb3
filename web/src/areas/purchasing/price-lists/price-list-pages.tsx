import { type AgreedPrice, pages, type PriceList, priceLists } from '@fairlead/contracts';
import {
  type Column,
  Day,
  decimalColumn,
  Facts,
  FieldRow,
  filled,
  Form,
  formatDayCount,
  FormButtons,
  type LineEditing,
  LineGrid,
  LinkButton,
  linkTo,
  Loaded,
  Money,
  named,
  Page,
  Panel,
  type RowRule,
  RowsTable,
  TextField,
  textsOf,
  useOperationForm,
  useProfile,
  useRead,
  useRecordId,
  useToday,
  VerbButton,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { editingItemLines, itemChoice, itemColumns, type ItemLine } from '../../../shared/inventory/item-lines';
import { MasterField } from '../../../shared/masters/master-field';
import { CurrencyField } from '../../../shared/masters/trade-terms';
import { useCurrencyOfChoice } from '../../../shared/masters/use-currency-of-choice';
import { Goods } from '../../../shared/purchasing/order-lines';
import { vendorKind } from '../../../shared/purchasing/vendor-kind';
import { RecordHistory } from '../../../shared/records/record-history';
import { PRICE_LISTS_PATH, PriceListStatus } from './price-lists-page';

type Line = ItemLine & { unitPrice: string; leadDays: string };

const back = { to: PRICE_LISTS_PATH, label: 'Price lists' };

const blankLine: Line = { itemId: null, quantity: '', unitPrice: '', leadDays: '' };
const editing: LineEditing<Line> = {
  ...editingItemLines(blankLine, { unitPrice: 'unit price', leadDays: 'lead days' }),
  isBlank: ({ itemId, unitPrice }) => !itemId && !unitPrice,
};
const lineRows: RowRule<Line> = { key: ({ itemId }) => itemId?.id ?? '', name: ({ itemId }) => itemId?.label ?? '' };
const gridColumns = [
  ...itemColumns().filter(({ header }) => header !== 'Quantity'),
  decimalColumn('unitPrice', 'Unit price', '8rem'),
  decimalColumn('leadDays', 'Lead days', '6rem'),
];

function VendorsCurrencyField(): ReactElement {
  useCurrencyOfChoice();
  return <CurrencyField />;
}

function PriceListForm({ list }: { list?: PriceList }): ReactElement {
  const navigate = useNavigate();
  const today = useToday();
  const { baseCurrency } = useProfile().company;
  const lines = list?.lines.map(
    ({ itemId: id, itemCode: code, itemName: name, unitCode, unitPrice, leadDays }): Line => ({
      ...blankLine,
      itemId: itemChoice({ id, code, name, unitCode }),
      unitPrice,
      leadDays: String(leadDays ?? ''),
    }),
  );
  const form = useOperationForm({
    operation: list ? priceLists.update : priceLists.create,
    posts: list ? undefined : { page: pages.priceList, change: priceLists.update },
    record: list,
    values: {
      ...textsOf(list, ['name', 'validTo']),
      vendorId: named(list?.vendorId, list?.vendorName),
      currency: list?.currency ?? baseCurrency,
      validFrom: list?.validFrom ?? today,
      lines: lines ?? [blankLine],
    },
    rows: list && { lines: lineRows },
    toInput: (values) => ({ ...values, lines: filled(values.lines, editing, { keep: 1 }) }),
    onDone: ({ id }) => navigate(pages.priceList(id), { replace: true }),
  });
  return (
    <Form form={form}>
      <Panel>
        <FieldRow>
          <TextField name="name" label="Name" />
          <MasterField kind={vendorKind} name="vendorId" label="Vendor" />
          {list ? <CurrencyField /> : <VendorsCurrencyField />}
          <TextField name="validFrom" label="Valid from" type="date" />
          <TextField name="validTo" label="Valid to" type="date" />
        </FieldRow>
      </Panel>
      <Panel flush>
        <LineGrid columns={gridColumns} editing={editing} />
      </Panel>
      <FormButtons submit="Save price list" />
    </Form>
  );
}

export function NewPriceListPage(): ReactElement {
  return (
    <Page title="New price list" back={back}>
      <PriceListForm />
    </Page>
  );
}

export function EditPriceListPage(): ReactElement {
  const id = useRecordId();
  return (
    <Page title="Edit price list" back={{ to: pages.priceList(id), label: 'Back to the list' }}>
      <Loaded query={useRead(priceLists.get, { id })}>{(list) => <PriceListForm list={list} />}</Loaded>
    </Page>
  );
}

function Prices({
  list: { id, vendorId, vendorName, validFrom, validTo, currency, lines },
}: {
  list: PriceList;
}): ReactElement {
  const columns: Column<AgreedPrice>[] = [
    { header: 'Item', cell: (line) => <Goods {...line} /> },
    { header: 'Unit', from: 'sm', cell: ({ unitCode }) => unitCode },
    { header: 'Price', align: 'end', cell: ({ unitPrice }) => <Money amount={unitPrice} currency={currency} /> },
    { header: 'Lead time', align: 'end', cell: ({ leadDays }) => leadDays !== null && formatDayCount(leadDays) },
  ];
  return (
    <WithAside aside={<RecordHistory id={id} />}>
      <Panel>
        <Facts
          facts={{
            Vendor: linkTo(pages.vendor, vendorId, vendorName),
            'Valid from': <Day date={validFrom} />,
            'Valid to': validTo && <Day date={validTo} />,
          }}
        />
      </Panel>
      <Panel flush>
        <RowsTable label="Prices" rows={lines} columns={columns} />
      </Panel>
    </WithAside>
  );
}

export function PriceListPage(): ReactElement {
  const navigate = useNavigate();
  const query = useRead(priceLists.get, { id: useRecordId() });
  const list = query.currentData;
  const actions = list?.actions.includes('edit') && (
    <>
      <VerbButton
        operation={priceLists.remove}
        record={list}
        variant="ghost"
        label="Remove"
        done={`${list.name} removed`}
        confirm={{ title: `Remove ${list.name}?`, consequence: 'Orders keep the prices that they have.' }}
        onDone={() => navigate(PRICE_LISTS_PATH)}
      />
      <LinkButton to={`${pages.priceList(list.id)}/edit`}>Edit</LinkButton>
    </>
  );
  return (
    <Page
      title={list?.name ?? 'Price list'}
      back={back}
      status={list && <PriceListStatus {...list} />}
      actions={actions}
    >
      <Loaded query={query}>{(loaded) => <Prices list={loaded} />}</Loaded>
    </Page>
  );
}
