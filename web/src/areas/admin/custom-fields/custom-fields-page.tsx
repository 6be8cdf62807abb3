import { type CustomField, customFields, recordTypeNamed } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Empty,
  Facts,
  ListBar,
  Loaded,
  NewButton,
  Page,
  SelectFilter,
  SideSheet,
  Status,
  Subline,
  useList,
  useOpenRow,
  useRead,
  type View,
} from '@fairlead/web-kit';
import { TextCursorInput } from 'lucide-react';
import type { ReactElement } from 'react';
import { Timeline } from '../../../shared/records/timeline';
import { CustomFieldForm } from './custom-field-form';
import { recordTypeOptions, typeLabels } from './custom-field-words';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'In use', filters: { retired: 'false' } },
  { label: 'Retired', filters: { retired: 'true' } },
];

function particularsOf({ choices, onCalendar }: CustomField): string {
  return onCalendar ? 'On the expiry calendar' : choices.join(', ');
}

const columns: Column<CustomField>[] = [
  { header: 'Field', sort: 'label', cell: ({ label }) => label },
  { header: 'Record type', sort: 'recordType', cell: ({ recordType }) => recordTypeNamed(recordType).label },
  {
    header: 'Holds',
    from: 'sm',
    cell: (field) => (
      <>
        {typeLabels[field.type]}
        <Subline>{particularsOf(field)}</Subline>
      </>
    ),
  },
  {
    header: 'Status',
    cell: ({ retired }) => <Status tone={retired ? 'neutral' : 'good'}>{retired ? 'Retired' : 'In use'}</Status>,
  },
];

function OpenField({ field, onDone }: { field: CustomField; onDone: () => void }): ReactElement {
  const { recordType, type, key, actions } = field;
  const facts = { 'Record type': recordTypeNamed(recordType).label, Holds: typeLabels[type], 'Key in the API': key };
  const mayEdit = actions.includes('edit');
  return (
    <>
      <Facts facts={facts} notes={{ Particulars: !mayEdit && particularsOf(field) }} narrow />
      {mayEdit && <CustomFieldForm field={field} onDone={onDone} />}
      <Timeline id={field.id} />
    </>
  );
}

/** What does this company record beyond what comes with the product? */
export function CustomFieldsPage(): ReactElement {
  const list = useList(customFields.list);
  const open = useOpenRow();
  const opened = useRead(customFields.get, open.id ? { id: open.id } : undefined);

  return (
    <Page
      title="Custom fields"
      summary="Fields of your own, on forms and pages, and in lists, search, imports and exports."
      actions={
        <NewButton needs="custom-field.write" to={open.linkToNew}>
          New field
        </NewButton>
      }
    >
      <ListBar list={list} views={views} searchLabel="Search label or key">
        <SelectFilter list={list} name="recordType" noun="record" options={recordTypeOptions} />
      </ListBar>
      <DataTable
        list={list}
        columns={columns}
        rowLink={open.linkTo}
        empty={
          <Empty icon={TextCursorInput} title="No custom fields yet">
            Add what only your company keeps, such as the day on which a vendor's audit runs out.
          </Empty>
        }
      />
      {open.isNew && (
        <SideSheet title="New field" onClose={open.close}>
          <CustomFieldForm recordType={list.filters.recordType} onDone={open.close} />
        </SideSheet>
      )}
      {open.id && (
        <SideSheet key={open.id} title={opened.currentData?.label ?? 'Custom field'} onClose={open.close}>
          <Loaded query={opened}>{(field) => <OpenField field={field} onDone={open.close} />}</Loaded>
        </SideSheet>
      )}
    </Page>
  );
}
