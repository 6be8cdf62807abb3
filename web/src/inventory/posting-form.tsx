import type { openingStock, stockIssues } from '@fairlead/contracts';
import {
  DateField,
  FieldRow,
  Form,
  FormButtons,
  type LineColumn,
  type LineEditing,
  LineGrid,
  notify,
  Panel,
  TextField,
  useOperationForm,
  useProfile,
  useToday,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { type ItemLine, withoutTrailingBlanks } from '../masters/item-lines';
import { MasterField } from '../masters/master-field';
import { divisionKind, warehouseKind } from '../masters/master-kinds';

interface PostingFormProps<Line extends ItemLine> {
  operation: typeof openingStock.post | typeof stockIssues.post;
  /** The posted document's page. */
  page: (id: string) => string;
  columns: LineColumn[];
  editing: LineEditing<Line>;
  submit: string;
  /** For taking stock out, which a deactivated warehouse allows too. */
  existingOnly?: boolean;
}

/** Posts lines of items to one warehouse. */
export function PostingForm<Line extends ItemLine>(props: PostingFormProps<Line>): ReactElement {
  const { operation, page, columns, editing, submit, existingOnly } = props;
  const navigate = useNavigate();
  const isLimited = useProfile().divisionIds.length > 0;
  const form = useOperationForm({
    operation,
    draftName: operation.subject,
    values: { warehouseId: null, divisionId: null, date: useToday(), note: '', lines: [editing.blank] },
    toInput: withoutTrailingBlanks,
    onDone: ({ id, number }) => {
      notify(`${number} posted`);
      return navigate(page(id), { replace: true });
    },
  });

  return (
    <Form form={form}>
      <Panel>
        <FieldRow>
          <MasterField kind={warehouseKind} name="warehouseId" label="Warehouse" existingOnly={existingOnly} />
          {isLimited && (
            <MasterField kind={divisionKind} name="divisionId" label="Division" placeholder="The warehouse's" />
          )}
          <DateField name="date" label="Date" />
          <TextField name="note" label="Note" />
        </FieldRow>
      </Panel>
      <Panel flush>
        <LineGrid columns={columns} editing={editing} />
      </Panel>
      <FormButtons submit={submit} />
    </Form>
  );
}
