import { Box, Flex, Text } from '@chakra-ui/react';
import { type OrderBilling, type OrderRow, type PurchaseOrder, purchaseOrders, vendorBills } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { Loaded, named, Picker, type PickerSource, useRead } from '@fairlead/web-kit';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { FilterChip } from '../../../shared/reports/record-filters';
import { blankLine, type TypedValues } from '../documents/typed-lines';

export type BillLine = TypedValues & { orderLineId?: string; purchaseOrderId?: string };

export interface OrderToBill {
  order: PurchaseOrder;
  billing: OrderBilling;
}

/** What has arrived and is not billed. If there is none, the bill has come first, and is for the rest of the order. */
export function expectedLines({ order, billing }: OrderToBill, isFirst: boolean): BillLine[] {
  const upTo = (limit: 'kept' | 'ordered'): (TypedValues & { orderLineId: string })[] =>
    order.lines.flatMap(({ id, itemName: description, unitCode: unit, unitPrice, taxRate, discountRate }) => {
      const line = billing.lines.find((each) => each.id === id);
      const open = decimal(line?.[limit] ?? '0').minus(line?.billed ?? '0');
      return open.greaterThan(0)
        ? { orderLineId: id, description, quantity: plain(open), unit, unitPrice, taxRate, discountRate }
        : [];
    });
  const goods = upTo('kept').length > 0 ? upTo('kept') : upTo('ordered');
  const owesFreight = Number(order.freight) > 0 && Number(billing.billedNet) === 0;
  const freight = { ...blankLine, description: 'Freight', unitPrice: order.freight, taxRate: order.freightTaxRate };
  return [...goods, ...(owesFreight ? [isFirst ? freight : { ...freight, purchaseOrderId: order.id }] : [])];
}

interface WithOrdersProps {
  ids: string[];
  loaded?: OrderToBill[];
  children: (orders: OrderToBill[]) => ReactNode;
}

/** Loads each order with what is billed of it, one after another. */
export function WithOrders({ ids: [id, ...rest], loaded = [], children }: WithOrdersProps): ReactNode {
  const order = useRead(purchaseOrders.get, id ? { id } : undefined);
  const billing = useRead(vendorBills.ofOrder, id ? { id } : undefined);
  if (!id) return children(loaded);
  return (
    <Loaded query={order}>
      {(found) => (
        <Loaded query={billing}>
          {(soFar) => (
            <WithOrders ids={rest} loaded={[...loaded, { order: found, billing: soFar }]}>
              {children}
            </WithOrders>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}

const anyOrder: PickerSource = {
  list: purchaseOrders.list,
  toChoice: ({ id, number, vendorName }: OrderRow) => ({ id, label: number, detail: vendorName }),
};

function OrderChip({ id, onClear }: { id: string; onClear: () => void }): ReactElement {
  return (
    <FilterChip label="And" name={useRead(purchaseOrders.get, { id }).currentData?.number ?? ''} onClear={onClear} />
  );
}

function Captioned({ caption, children }: { caption: string; children: ReactNode }): ReactElement {
  return (
    <Box w="sm" maxW="full">
      <Text fontWeight="medium" mb="1" aria-hidden>
        {caption}
      </Text>
      {children}
    </Box>
  );
}

/** The first order decides the vendor, whose other orders can be added. */
export function OrderPickers({ ids, onChange }: { ids: string[]; onChange: (ids: string[]) => void }): ReactElement {
  const [firstId, ...others] = ids;
  const { currentData } = useRead(purchaseOrders.get, firstId ? { id: firstId } : undefined);
  const first = firstId ? currentData : undefined;
  const vendorId = first?.vendorId;
  const theirOrders = useMemo(() => ({ ...anyOrder, filters: { vendorId } }), [vendorId]);
  return (
    <Flex gap="3" wrap="wrap" align="end">
      <Captioned caption="Purchase order">
        <Picker
          clearable
          label="Purchase order"
          placeholder="None, as for port dues or rent"
          source={anyOrder}
          value={named(first?.id, first?.number)}
          onChange={(choice) => onChange(choice ? [choice.id] : [])}
        />
      </Captioned>
      {first && (
        <Captioned caption="Also on this bill">
          <Picker
            key={ids.join()}
            label="Also on this bill"
            placeholder="Another of their orders"
            source={theirOrders}
            value={null}
            onChange={(choice) => choice && onChange([...new Set([...ids, choice.id])])}
          />
        </Captioned>
      )}
      {others.map((id) => (
        <OrderChip key={id} id={id} onClear={() => onChange(ids.filter((each) => each !== id))} />
      ))}
    </Flex>
  );
}
