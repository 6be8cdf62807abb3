import { type FilledFormRow, filledForms, pages } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Day,
  Empty,
  LinkButton,
  ListBar,
  NameAndCode,
  NewButton,
  Page,
  useList,
  useMay,
  type View,
  withFilters,
} from '@fairlead/web-kit';
import { ClipboardCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { VesselFilter } from '../../../../shared/marine/pickers';
import { FilledStatus, placeColumn, safetyLists } from '../../../../shared/safety/safety-parts';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Begun', filters: { status: 'draft' } },
  { label: 'With failures', filters: { failed: 'true' } },
];

const columns: Column<FilledFormRow>[] = [
  { header: 'Form', cell: ({ formName, number }) => <NameAndCode name={formName} code={number} /> },
  placeColumn,
  { header: 'Filled in', sort: 'at', from: 'sm', cell: ({ filledOn }) => <Day date={filledOn} /> },
  { header: 'By', from: 'lg', cell: ({ filledBy }) => filledBy.name },
  { header: 'Status', cell: (filled) => <FilledStatus filled={filled} /> },
];

/** What has been checked, and what failed? */
export function FilledFormsPage(): ReactElement {
  const list = useList(filledForms.list);
  const fillIn = (variant?: 'outline'): ReactElement => (
    <NewButton
      needs="safety.write"
      variant={variant}
      to={withFilters(pages.filledForm('new'), { vesselId: list.filters.vesselId })}
    >
      Fill in a form
    </NewButton>
  );
  return (
    <Page
      title="Checklists"
      actions={
        <>
          <LinkButton variant="ghost" to={safetyLists.forms}>
            {useMay()('form.write') ? 'Build forms' : 'Blank forms'}
          </LinkButton>
          {fillIn()}
        </>
      }
    >
      <ListBar list={list} views={views} searchLabel="Search form or number">
        <VesselFilter list={list} />
      </ListBar>
      <DataTable
        list={list}
        columns={columns}
        rowLink={({ id }) => pages.filledForm(id)}
        empty={
          <Empty icon={ClipboardCheck} title="Nothing is filled in yet" action={fillIn('outline')}>
            A pre-departure check, a toolbox talk and others are ready to use. A failed answer raises a finding or a
            defect.
          </Empty>
        }
      />
    </Page>
  );
}
