import { Box, Text } from '@chakra-ui/react';
import { pages, reordering, type ReorderSuggestion, warehouses } from '@fairlead/contracts';
import {
  Callout,
  type Choice,
  choiceOf,
  decimalColumn,
  Empty,
  Form,
  formatQuantity,
  FormButtons,
  Gauge,
  type LineColumn,
  LineFact,
  LineGrid,
  Loaded,
  named,
  notify,
  Page,
  Panel,
  Picker,
  type PickerSource,
  useMay,
  useOperationForm,
  useRead,
} from '@fairlead/web-kit';
import { PackageCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { MasterField } from '../../../shared/masters/master-field';
import { ORDERS_PATH } from '../../../shared/purchasing/order-columns';
import { Goods } from '../../../shared/purchasing/order-lines';
import { vendorKind } from '../../../shared/purchasing/vendor-kind';

const stores: PickerSource = { list: warehouses.list, toChoice: choiceOf };

/** What runs out unless we order it now? */
export function ReorderPage(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const warehouseId = search.get('warehouseId') ?? undefined;
  const warehouse = useRead(warehouses.get, warehouseId ? { id: warehouseId } : undefined).currentData;
  const query = useRead(reordering.suggestions, { warehouseId });

  const filter = (
    <Box w="52">
      <Picker
        clearable
        label="Filter by warehouse"
        placeholder="Any warehouse"
        source={stores}
        value={warehouse ? choiceOf(warehouse) : null}
        onChange={(choice) => setSearch(choice ? { warehouseId: choice.id } : {})}
      />
    </Box>
  );
  return (
    <Page
      title="Reorder suggestions"
      summary="At or below the minimum, counting what is reserved and on its way."
      actions={filter}
    >
      <Loaded query={query}>
        {({ items, more }) =>
          items.length > 0 ? (
            <>
              {more && <Callout status="info">These are the first {items.length}. Order them to see the rest.</Callout>}
              <SuggestionsForm key={warehouseId} suggestions={items} />
            </>
          ) : (
            <Panel>
              <Empty icon={PackageCheck} title="Nothing needs ordering">
                An item shows here once it has a minimum, and stock and open orders together fall to it.
              </Empty>
            </Panel>
          )
        }
      </Loaded>
    </Page>
  );
}

function Position({ onHand, reserved, inTransit, onOrder, minimum }: ReorderSuggestion): ReactElement {
  const others = Object.entries({ reserved, 'in transit': inTransit, 'on order': onOrder }).filter(
    ([, figure]) => Number(figure) > 0,
  );
  return (
    <Box pt={{ md: others.length > 0 ? '0' : '2.5' }}>
      <Gauge
        palette="orange"
        share={(100 * Number(onHand)) / (Number(minimum) || 1)}
        label={`${formatQuantity(onHand)} on hand, minimum ${formatQuantity(minimum)}`}
      />
      <Text fontSize="xs" color="fg.muted">
        {others.map(([what, figure]) => `${formatQuantity(figure)} ${what}`).join(', ')}
      </Text>
    </Box>
  );
}

function SuggestionsForm({ suggestions }: { suggestions: ReorderSuggestion[] }): ReactElement {
  const navigate = useNavigate();
  const mayOrder = useMay()('purchase-order.write');
  // The rows stay as they were opened, so that a live update can't shift them under what is being typed.
  const [rows] = useState(suggestions);
  const form = useOperationForm({
    operation: reordering.order,
    values: {
      lines: rows.map(({ warehouseId, itemId, quantity, vendorId, vendorName }) => ({
        warehouseId,
        itemId,
        quantity,
        vendorId: named(vendorId, vendorName) satisfies Choice | null,
      })),
    },
    toInput: ({ lines }) => ({ lines: lines.map((line) => ({ ...line, quantity: line.quantity || '0' })) }),
    onDone: ({ orders }) => {
      notify(`Drafted ${orders.map(({ number }) => number).join(', ')}`, 'Check the prices, and submit.');
      return navigate(
        orders.length === 1 && orders[0] ? pages.purchaseOrder(orders[0].id) : `${ORDERS_PATH}?status=draft`,
      );
    },
  });

  const of = (show: (row: ReorderSuggestion) => ReactElement) => (_line: string, at: number) =>
    rows[at] && show(rows[at]);
  const columns: LineColumn[] = [
    {
      header: 'Item',
      width: 'minmax(0, 1fr)',
      cell: of((row) => (
        <>
          <Goods {...row} />
          <Text fontSize="xs" color="fg.muted">
            {row.warehouseName}
          </Text>
        </>
      )),
    },
    { header: 'Stock', width: '15rem', wideOnly: true, cell: of((row) => <Position {...row} />) },
    decimalColumn('quantity', 'To order', '6rem'),
    {
      header: 'Unit',
      width: '3rem',
      wideOnly: true,
      cell: of(({ unitCode }) => <LineFact label="Unit">{unitCode}</LineFact>),
    },
    {
      header: 'Vendor',
      width: 'minmax(0, 14rem)',
      cell: (line) => <MasterField kind={vendorKind} name={`${line}.vendorId`} label="Vendor" />,
    },
  ];
  return (
    <Form form={form}>
      <Panel flush>
        <LineGrid columns={columns} />
        <Text px="4" py="2" fontSize="xs" color="fg.muted">
          Empty a quantity to leave that item out.
        </Text>
      </Panel>
      {mayOrder && <FormButtons submit="Raise draft orders" />}
    </Form>
  );
}
