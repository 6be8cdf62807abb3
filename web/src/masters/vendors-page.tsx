import { type Vendor, vendorImport } from '@fairlead/contracts';
import { type Column, useMay } from '@fairlead/web-kit';
import { Store } from 'lucide-react';
import type { ReactElement } from 'react';
import { OrdersGlance } from '../purchasing/purchasing-highlights';
import { vendorKind } from './master-kinds';
import { MasterRegister } from './master-register';

const columns: Column<Vendor>[] = [
  { header: 'E-mail', from: 'md', cell: ({ email }) => email },
  { header: 'Phone', from: 'lg', cell: ({ phone }) => phone },
];

export function VendorsPage(): ReactElement {
  const seesOrders = useMay()('purchase-order.read');
  return (
    <MasterRegister
      kind={vendorKind}
      title="Vendors"
      icon={Store}
      introduction="Add those whom you buy from one by one, or import them from a spreadsheet."
      columns={columns}
      importKind={vendorImport}
      related={({ id }) =>
        seesOrders && (
          <OrdersGlance title="Latest orders" filters={{ vendorId: id }} none="Nothing has been ordered yet." narrow />
        )
      }
    />
  );
}
