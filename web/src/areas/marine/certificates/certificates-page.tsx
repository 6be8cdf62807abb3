import { pages, shipCertificateImport, shipCertificates } from '@fairlead/contracts';
import { DataTable, Empty, ImportButton, ListBar, NewButton, Page, useList } from '@fairlead/web-kit';
import { ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { vesselColumn, VesselFilter } from '../../../shared/marine/pickers';
import { certificateColumns, currentViews } from './certificate-columns';

/** Which of the fleet's papers runs out first? */
export function ShipCertificatesPage(): ReactElement {
  const list = useList(shipCertificates.list);
  const actions = (
    <>
      <ImportButton kind={shipCertificateImport} />
      <NewButton needs="ship-certificate.write" to={pages.shipCertificate('new')}>
        New certificate
      </NewButton>
    </>
  );
  return (
    <Page title="Ship certificates" actions={actions}>
      <ListBar list={list} views={currentViews} searchLabel="Search type or number">
        <VesselFilter list={list} />
      </ListBar>
      <DataTable
        list={list}
        columns={certificateColumns.toSpliced(1, 0, vesselColumn)}
        rowLink={({ id }) => pages.shipCertificate(id)}
        empty={
          <Empty icon={ScrollText} title="No certificates yet">
            Enter each vessel's statutory and class certificates, and her port and operating licences. Their survey
            windows follow from the expiry date.
          </Empty>
        }
      />
    </Page>
  );
}
