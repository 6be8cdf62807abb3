import { FindingSource, nonConformities, nonConformityImport, pages } from '@fairlead/contracts';
import {
  DataTable,
  Empty,
  ImportButton,
  ListBar,
  Page,
  SelectFilter,
  useList,
  useMay,
  type View,
  wordOptions,
} from '@fairlead/web-kit';
import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { VesselFilter } from '../../../../shared/marine/pickers';
import { findingColumns, NewFindingButton } from './finding-parts';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Not closed', filters: { unclosed: 'true' } },
  { label: 'Overdue', filters: { overdue: 'true' } },
  { label: 'To verify', filters: { status: 'resolved' } },
];

/** What has been found wrong, and what of it keeps a vessel in port? */
export function FindingsPage(): ReactElement {
  const list = useList(nonConformities.list);
  return (
    <Page
      title="Non-conformities"
      actions={
        <>
          {useMay()('safety.write') && <ImportButton kind={nonConformityImport} />}
          <NewFindingButton />
        </>
      }
    >
      <ListBar list={list} views={views} searchLabel="Search number or title">
        <SelectFilter list={list} name="source" noun="source" options={wordOptions(FindingSource.options)} />
        <VesselFilter list={list} />
      </ListBar>
      <DataTable
        list={list}
        columns={findingColumns}
        rowLink={({ id }) => pages.nonConformity(id)}
        empty={
          <Empty icon={ShieldCheck} title="No findings yet" action={<NewFindingButton variant="outline" />}>
            What audits, inspectors, class and checklists find is kept here until someone has put it right and another
            has verified that.
          </Empty>
        }
      />
    </Page>
  );
}
