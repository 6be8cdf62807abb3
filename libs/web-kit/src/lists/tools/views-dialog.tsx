import { Box, Button, Heading, HStack, Separator, Span, Stack, Text } from '@chakra-ui/react';
import { inWords, managesSharedViews, roles, type SavedView, savedViews } from '@fairlead/contracts';
import { type ReactElement, useEffect, useState } from 'react';
import { useRead, useReadAll } from '../../api/operations';
import { useMay, useProfile } from '../../api/profile';
import { invalidate } from '../../api/store';
import { VerbButton } from '../../documents/verb-button';
import { notify } from '../../feedback/notices';
import { Loaded } from '../../feedback/states';
import { SelectField, TextField } from '../../forms/fields';
import { FieldRow, Form, FormButtons } from '../../forms/form';
import { useOperationForm } from '../../forms/use-operation-form';
import { Modal } from '../../layout/overlays';
import { TAKES_FIRST_FOCUS, type ToolProps } from './tool-props';

interface Roles {
  nameOf: (key: string) => string;
  /** The keys of those that the user may share a view with. */
  sharable: readonly string[];
}

function useRoles(): Roles {
  const profile = useProfile();
  const all = useRead(roles.list, useMay()('user.read') ? {} : undefined).data?.items;
  return {
    nameOf: (key) => all?.find((role) => role.key === key)?.name ?? inWords(key),
    sharable: all && managesSharedViews(profile) ? all.map(({ key }) => key) : profile.roles,
  };
}

/** The saved views of a list, and the way to save it as it is now. */
export function ViewsDialog(props: ToolProps): ReactElement {
  const { list, columns, onClose } = props;
  const views = useReadAll(savedViews.list, { list: list.operation.path });
  const known = useRoles();
  const [edited, setEdited] = useState<SavedView>();
  // Nobody is told when a colleague shares a view, so they are read again each time.
  useEffect(() => invalidate(['SavedView']), []);

  function open(view: SavedView): void {
    columns.showView(view);
    onClose();
  }

  return (
    <Modal title="Views" onClose={onClose}>
      <Box {...TAKES_FIRST_FOCUS}>
        <Loaded query={views}>
          {({ items }) =>
            items.length === 0 ? (
              <Text color="fg.muted">No view of this list is saved yet.</Text>
            ) : (
              <Stack as="ul" gap="1" aria-label="Saved views">
                {items.map((view) => (
                  <ViewRow key={view.id} view={view} roles={known} onOpen={open} onEdit={setEdited} />
                ))}
              </Stack>
            )
          }
        </Loaded>
      </Box>
      <Separator />
      <Box pb="4">
        <ViewForm key={edited?.id} {...props} roles={known} view={edited} onCancel={() => setEdited(undefined)} />
      </Box>
    </Modal>
  );
}

interface ViewRowProps {
  view: SavedView;
  roles: Roles;
  onOpen: (view: SavedView) => void;
  onEdit: (view: SavedView) => void;
}

function ViewRow({ view, roles: { nameOf }, onOpen, onEdit }: ViewRowProps): ReactElement {
  const whose = view.role ? `For ${nameOf(view.role)}, from ${view.ownerName}` : 'Only you';
  return (
    <HStack as="li" gap="1">
      <Button variant="ghost" flex="1" minW="0" h="auto" px="2" py="1" ms="-2" onClick={() => onOpen(view)}>
        <Span w="full" textAlign="start" whiteSpace="normal" overflowWrap="anywhere">
          {view.name}
          <Span display="block" fontSize="xs" fontWeight="normal" color="fg.muted">
            {whose}
          </Span>
        </Span>
      </Button>
      {view.actions.includes('edit') && (
        <>
          <Button size="xs" variant="ghost" aria-label={`Change ${view.name}`} onClick={() => onEdit(view)}>
            Change
          </Button>
          <VerbButton
            operation={savedViews.remove}
            record={view}
            size="xs"
            variant="ghost"
            label="Delete"
            done="The view is deleted"
            confirm={{
              title: `Delete ${view.name}?`,
              consequence: view.role ? 'Everyone who has its role loses it.' : 'No record is deleted, only the view.',
            }}
          />
        </>
      )}
    </HStack>
  );
}

function ViewForm(props: ToolProps & { roles: Roles; view?: SavedView; onCancel: () => void }): ReactElement {
  const { list, columns, roles: known, view, onClose, onCancel } = props;
  const present = { filters: list.asked, columns: columns.chosen };
  const form = useOperationForm({
    operation: view ? savedViews.update : savedViews.create,
    record: view,
    edits: false,
    values: { name: view?.name ?? '', role: view?.role ?? '', shows: view ? 'saved' : 'present' },
    toInput: ({ shows, ...typed }) => ({ ...typed, ...(shows === 'present' && present), list: list.operation.path }),
    onDone: ({ name }) => {
      notify(`${name} is saved`);
      onClose();
    },
  });
  const audiences = known.sharable.map((key) => ({ value: key, label: `Role: ${known.nameOf(key)}` }));
  const contents = [
    { value: 'saved', label: 'Keep those that it has' },
    { value: 'present', label: 'Take those of the list as it is now' },
  ];

  return (
    <Form form={form} guarded={false}>
      <Heading as="h3" size="sm" overflowWrap="anywhere">
        {view ? `Change ${view.name}` : 'Save the present filters, sort and columns'}
      </Heading>
      <FieldRow>
        <TextField name="name" label="Name" autoFocus={view !== undefined} />
        <SelectField name="role" label="For" options={[{ value: '', label: 'Only me' }, ...audiences]} />
      </FieldRow>
      {view && <SelectField name="shows" label="Filters, sort and columns" options={contents} />}
      <FormButtons submit="Save view">
        {view && (
          <Button variant="ghost" onClick={onCancel}>
            Go back
          </Button>
        )}
      </FormButtons>
    </Form>
  );
}
