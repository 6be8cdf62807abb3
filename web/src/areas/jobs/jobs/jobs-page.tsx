import { jobs, pages } from '@fairlead/contracts';
import { DataTable, Empty, LinkButton, ListBar, Page, useList, type View } from '@fairlead/web-kit';
import { ClipboardList } from 'lucide-react';
import type { ReactElement } from 'react';
import { AssetFilter } from '../../../shared/assets/asset-parts';
import { jobColumn, NewJobButton } from '../../../shared/jobs/job-parts';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Active', filters: { status: 'active' } },
  { label: 'Planned', filters: { status: 'planned' } },
  { label: 'On hire', filters: { onHire: 'true' } },
  { label: 'Completed', filters: { status: 'completed' } },
];

/** What are we doing for whom, and what comes next? */
export function JobsPage(): ReactElement {
  const list = useList(jobs.list);
  const actions = (
    <>
      <LinkButton variant="outline" to={pages.job('timeline')}>
        Timeline
      </LinkButton>
      <NewJobButton />
    </>
  );
  return (
    <Page title="Jobs" actions={actions}>
      <ListBar list={list} views={views} searchLabel="Search job or customer">
        <AssetFilter list={list} name="assetId" />
      </ListBar>
      <DataTable
        list={list}
        columns={Object.values(jobColumn)}
        rowLink={({ id }) => pages.job(id)}
        empty={
          <Empty icon={ClipboardList} title="No jobs yet" action={<NewJobButton />}>
            A job books vessels or plant for a customer. Its daily logs become the invoice.
          </Empty>
        }
      />
    </Page>
  );
}
