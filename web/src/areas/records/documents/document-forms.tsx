import { Box, Field, Input, Text } from '@chakra-ui/react';
import { divisions, DocumentCategory, documents, type KeptDocument, SHARED_CATEGORIES } from '@fairlead/contracts';
import {
  FieldRow,
  Form,
  FormButtons,
  Modal,
  named,
  notify,
  PickerField,
  SelectField,
  SideSheet,
  TextField,
  TickField,
  UploadArea,
  useMay,
  useOperationForm,
  useReadAll,
  wordOptions,
} from '@fairlead/web-kit';
import { type ReactElement, useEffect, useState } from 'react';
import { anyRecord, anyUser } from '../sources';

interface FormProps {
  document: KeptDocument;
  onClose: () => void;
}

export function DocumentForm({ document, onClose }: FormProps): ReactElement {
  const { title, category, tags, recordId, recordLabel, divisionId, owner, issuedOn, expiresOn } = document;
  const may = useMay();
  const form = useOperationForm({
    operation: documents.update,
    record: document,
    values: {
      title,
      category,
      tags: tags.join(', '),
      recordId: named(recordId, recordLabel),
      divisionId: divisionId ?? '',
      shared: document.shared,
      keptAboard: document.keptAboard,
      ownerId: named(owner.id, owner.name),
      issuedOn: issuedOn ?? '',
      expiresOn: expiresOn ?? '',
    },
    toInput: (values) => ({ ...values, tags: values.tags.split(',').filter((tag) => tag.trim()) }),
    onDone: (saved) => {
      notify(`${saved.title} saved`);
      onClose();
    },
  });
  // The tick is in view, and can be taken off again.
  useEffect(
    () =>
      form.fields.subscribe({
        name: 'category',
        formState: { values: true },
        callback: ({ name, values }) => {
          const isForAll = name === 'category' && SHARED_CATEGORIES.includes(values.category as DocumentCategory);
          if (isForAll) form.fields.setValue('shared', true, { shouldDirty: true });
        },
      }),
    [form.fields],
  );
  const known = useReadAll(divisions.list, may('division.read') ? {} : undefined).data?.items;

  return (
    <SideSheet title={title} onClose={onClose}>
      <Form form={form}>
        <TextField name="title" label="Title" />
        <FieldRow>
          <SelectField name="category" label="Category" options={wordOptions(DocumentCategory.options)} />
          <TextField name="tags" label="Tags" hint="With commas between them." />
        </FieldRow>
        <PickerField
          name="recordId"
          label="Belongs to"
          hint="Whoever may open that record sees this document."
          placeholder="No record"
          source={anyRecord}
        />
        {known && !form.fields.watch('recordId') && (
          <SelectField
            name="divisionId"
            label="Division"
            options={[{ value: '', label: 'None' }, ...known.map(({ id, name }) => ({ value: id, label: name }))]}
          />
        )}
        {!form.fields.watch('recordId') && (
          <TickField
            name="shared"
            label="Open to everyone"
            hint={`Those on board see it too, ${form.fields.watch('divisionId') ? 'within its division' : 'and so does every division'}.`}
          />
        )}
        <TickField
          name="keptAboard"
          label="Keep aboard"
          hint="The crew's devices store it, if it belongs to their vessel or is open to everyone."
        />
        <FieldRow>
          <TextField name="issuedOn" label="Issued" type="date" />
          <TextField name="expiresOn" label="Valid through" type="date" />
        </FieldRow>
        {may('user.read') && (
          <PickerField name="ownerId" label="Owner" hint="Who is reminded of its expiry." source={anyUser} />
        )}
        <FormButtons submit="Save" />
      </Form>
    </SideSheet>
  );
}

export function NewVersion({ document: { id, title, expiresOn }, onClose }: FormProps): ReactElement {
  const [dates, setDates] = useState<{ issuedOn?: string; expiresOn?: string }>({});
  const dateField = (name: keyof typeof dates, label: string): ReactElement => (
    <Field.Root gap="1">
      <Field.Label>{label}</Field.Label>
      <Input type="date" onChange={({ target }) => setDates({ ...dates, [name]: target.value || undefined })} />
    </Field.Root>
  );

  return (
    <Modal title={expiresOn ? `Renew ${title}` : `New version of ${title}`} onClose={onClose}>
      <Text color="fg.muted">
        Give the new dates, then the file. A date left empty stays as it is, and earlier versions are kept.
      </Text>
      <FieldRow>
        {dateField('issuedOn', 'Issued')}
        {dateField('expiresOn', 'Valid through')}
      </FieldRow>
      <Box pb="2">
        <UploadArea
          operation={documents.addVersion}
          inputFor={({ name }) => ({ id, fileName: name, ...dates })}
          onDone={({ fileVersion }) => {
            notify(`Version ${fileVersion} uploaded`);
            onClose();
          }}
        />
      </Box>
    </Modal>
  );
}
