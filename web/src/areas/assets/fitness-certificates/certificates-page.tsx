import { Flex } from '@chakra-ui/react';
import {
  type FitnessCertificate,
  fitnessCertificateImport,
  fitnessCertificates,
  type MissingCertificate,
  pages,
} from '@fairlead/contracts';
import {
  Callout,
  type Column,
  DataTable,
  Empty,
  Facts,
  factsOf,
  ImportButton,
  ListBar,
  Loaded,
  NewButton,
  Page,
  Panel,
  RowsTable,
  SideSheet,
  Status,
  TruncationNote,
  useList,
  useMay,
  useOpenRow,
  useRead,
  VerbButton,
} from '@fairlead/web-kit';
import { BadgeCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { AssetFilter, AssetLink } from '../../../shared/assets/asset-parts';
import { RecordHistory } from '../../../shared/records/record-history';
import { certificateColumn, CoverStatus, coverViews } from '../cover-columns';
import { WithAssetFromAddress } from '../form-parts';
import { CertificateForm } from './certificate-form';

const columns = Object.values(certificateColumn);

const missingColumns: Column<MissingCertificate>[] = [
  { header: 'Certificate', cell: ({ type }) => type },
  certificateColumn.asset,
  { header: 'Required for', from: 'md', cell: ({ categoryName }) => categoryName },
  { header: 'Status', cell: () => <Status tone="bad">Missing</Status> },
];

function StillNeeded({ certificate }: { certificate: FitnessCertificate }): ReactElement {
  const { assetId, type, actions } = certificate;
  const dropping = { title: `Is ${type} no longer needed?`, consequence: 'It then no longer counts as missing.' };
  return (
    <Callout status="warning">
      It counts as missing until it is replaced, or someone else agrees that it is no longer needed.
      <Flex gap="2" mt="2" wrap="wrap" colorPalette="sea">
        <NewButton needs="fitness-certificate.write" to={pages.newFitnessCertificate(assetId, type)}>
          Add its replacement
        </NewButton>
        {actions.includes('drop') && (
          <VerbButton
            operation={fitnessCertificates.drop}
            record={certificate}
            label="No longer needed"
            done={`${type} is no longer needed`}
            confirm={dropping}
          />
        )}
      </Flex>
    </Callout>
  );
}

function OpenCertificate({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const query = useRead(fitnessCertificates.get, { id });
  const [search] = useSearchParams();
  const renewing = search.has('renew') && Boolean(query.currentData?.actions.includes('renew'));
  const type = query.currentData?.type ?? 'Certificate';
  return (
    <SideSheet title={renewing ? `Renew ${type}` : type} onClose={onClose}>
      <Loaded query={query}>
        {(certificate) => (
          <>
            {certificate.actions.includes('edit') ? (
              <>
                <Facts facts={{ Asset: <AssetLink of={certificate} />, Status: <CoverStatus of={certificate} /> }} />
                <CertificateForm
                  key={`${certificate.version} ${String(renewing)}`}
                  certificate={certificate}
                  renewing={renewing}
                />
              </>
            ) : (
              <Facts
                facts={factsOf(certificate, columns)}
                notes={{ Note: certificate.note, 'Why it was withdrawn': certificate.reason }}
              />
            )}
            {certificate.stillNeeded && <StillNeeded certificate={certificate} />}
            <RecordHistory id={id} />
          </>
        )}
      </Loaded>
    </SideSheet>
  );
}

/** What is missing, and what runs out next? */
export function CertificatesPage(): ReactElement {
  const list = useList(fitnessCertificates.list);
  const open = useOpenRow();
  const { items: missing = [], total = 0 } =
    useRead(fitnessCertificates.missing, { withinId: list.filters.withinId }).data ?? {};
  const mayWrite = useMay()('fitness-certificate.write');
  const adding = (
    <NewButton needs="fitness-certificate.write" to={open.linkToNew}>
      New certificate
    </NewButton>
  );

  return (
    <Page
      title="Fitness certificates"
      actions={
        <>
          <ImportButton kind={fitnessCertificateImport} />
          {adding}
        </>
      }
    >
      {missing.length > 0 && (
        <Panel flush title="Required and missing">
          <RowsTable
            label="Missing certificates"
            rows={missing}
            columns={missingColumns}
            rowLink={mayWrite ? ({ assetId, type }) => pages.newFitnessCertificate(assetId, type) : undefined}
            maxHeight="72"
          />
          <TruncationNote shown={missing.length} total={total}>
            Filter by asset to see the rest.
          </TruncationNote>
        </Panel>
      )}
      <ListBar list={list} views={coverViews} searchLabel="Search type, number or asset">
        <AssetFilter list={list} />
      </ListBar>
      <DataTable
        list={list}
        columns={columns}
        rowLink={({ id }) => open.linkTo({ id }).replace(/\?renew=?$/, '')}
        empty={
          <Empty icon={BadgeCheck} title="No certificates yet">
            Load tests, pressure tests and calibrations go here, with their files. A category can require them.
          </Empty>
        }
      />
      {open.isNew && (
        <SideSheet title="New certificate" onClose={open.close}>
          <WithAssetFromAddress>{(asset) => <CertificateForm asset={asset} />}</WithAssetFromAddress>
        </SideSheet>
      )}
      {open.id && <OpenCertificate key={open.id} id={open.id} onClose={open.close} />}
    </Page>
  );
}
