import { Stack, Text } from '@chakra-ui/react';
import { pages, type VendorBill, vendorBills, vendors } from '@fairlead/contracts';
import {
  type Choice,
  choiceOf,
  DialogButton,
  FieldRow,
  Form,
  FormButtons,
  Picker,
  type PickerSource,
  TextField,
  UploadArea,
  useMay,
  useOperationForm,
} from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';

function SpreadForm({ bill, onDone }: { bill: VendorBill; onDone: () => void }): ReactElement {
  const form = useOperationForm({
    operation: vendorBills.spread,
    record: bill,
    values: { from: bill.spreadFrom ?? '', to: bill.spreadTo ?? '' },
    onDone,
  });
  return (
    <Form form={form} guarded={false}>
      <Text color="fg.muted">
        Each month then bears its days of the cost, in the statements and the budgets. Empty both days to undo that.
      </Text>
      <FieldRow>
        <TextField name="from" label="First day" type="date" />
        <TextField name="to" label="Last day" type="date" />
      </FieldRow>
      <FormButtons submit="Spread it" />
    </Form>
  );
}

export function SpreadButton({ bill }: { bill: VendorBill }): ReactElement {
  return (
    <DialogButton
      label="Spread"
      title="Spread over a period"
      size="sm"
      variant="ghost"
      offered={bill.actions.includes('spread')}
    >
      {(close) => <SpreadForm bill={bill} onDone={close} />}
    </DialogButton>
  );
}

const anyVendor: PickerSource = { list: vendors.list, toChoice: choiceOf };

function EInvoiceDrop(): ReactElement {
  const navigate = useNavigate();
  const [vendor, setVendor] = useState<Choice | null>(null);
  return (
    <Stack gap="4" pb="4">
      <Text color="fg.muted">
        A UBL file becomes a bill, matched to the order that it names. One with no order waits for approval. A credit
        note is recorded on the bill that it names.
      </Text>
      <Picker
        clearable
        label="Vendor"
        placeholder="The vendor that the file names"
        source={anyVendor}
        value={vendor}
        onChange={setVendor}
      />
      <UploadArea
        operation={vendorBills.fromUbl}
        inputFor={() => ({ vendorId: vendor?.id })}
        onDone={({ id }) => void navigate(pages.vendorBill(id))}
      />
    </Stack>
  );
}

export function EInvoiceButton(): ReactElement {
  return (
    <DialogButton
      label="From an e-invoice"
      title="Drop in an e-invoice"
      size="sm"
      offered={useMay()('vendor-bill.write')}
    >
      {() => <EInvoiceDrop />}
    </DialogButton>
  );
}
