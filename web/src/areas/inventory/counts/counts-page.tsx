import { pages, stockCounts } from '@fairlead/contracts';
import {
  type Choice,
  Form,
  FormButtons,
  LinkButton,
  SelectField,
  SideSheet,
  TextField,
  TickField,
  useMay,
  useOpenRow,
  useOperationForm,
  type View,
} from '@fairlead/web-kit';
import { ClipboardCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { WithOwnStore } from '../../../shared/inventory/own-store';
import { useCategoryOptions } from '../../../shared/masters/category-filter';
import { DivisionField, sourceField } from '../postings/posting-fields';
import { PostingList } from '../postings/posting-list';
import { countColumns } from './count-columns';
import { CountPage } from './count-page';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Open', filters: { status: 'open' } },
  { label: 'Posted', filters: { status: 'posted' } },
];

/** Which counts are still open? */
export function CountsPage(): ReactElement {
  const open = useOpenRow();
  const mayCount = useMay()('stock-count.write');
  if (open.id) return <CountPage id={open.id} />;
  return (
    <>
      <PostingList
        title="Stock counts"
        operation={stockCounts.list}
        columns={countColumns}
        page={pages.stockCount}
        views={views}
        action={mayCount && <LinkButton to={open.linkToNew}>Start a count</LinkButton>}
        empty={{
          icon: ClipboardCheck,
          title: 'Nothing has been counted yet',
          text: 'A count compares the shelves with the book, and posts the differences. Stock can keep moving meanwhile.',
        }}
      />
      {open.isNew && (
        <SideSheet title="Start a count" onClose={open.close}>
          <WithOwnStore>{(store) => <NewCountForm store={store} />}</WithOwnStore>
        </SideSheet>
      )}
    </>
  );
}

function NewCountForm({ store }: { store: Choice | null }): ReactElement {
  const navigate = useNavigate();
  const categories = [{ value: '', label: 'All that is on hand' }, ...useCategoryOptions()];
  const form = useOperationForm({
    operation: stockCounts.create,
    posts: { page: pages.stockCount },
    values: { warehouseId: store, divisionId: null, category: '', empty: false, note: '' },
    toInput: (typed) => ({ ...typed, ...(typed.empty && { itemIds: [] }) }),
    onDone: ({ id }) => navigate(`${pages.stockCount(id)}/enter`, { replace: true }),
  });
  return (
    <Form form={form}>
      {sourceField}
      <DivisionField />
      <SelectField name="category" label="What to count" options={categories} />
      <TickField name="empty" label="Start with an empty sheet" hint="For a spot check: add or scan items as you go." />
      <TextField name="note" label="Note" />
      <FormButtons submit="Make the sheet" />
    </Form>
  );
}
