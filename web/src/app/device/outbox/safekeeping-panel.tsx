import { Button, Stack, Text, Wrap } from '@chakra-ui/react';
import { loadOutbox, MAX_OUTBOX_FILE_BYTES, saveOutbox } from '@fairlead/device';
import {
  formatBytes,
  notify,
  notifyOfFailure,
  Panel,
  presentInstant,
  saveFrom,
  useDeviceStatus,
} from '@fairlead/web-kit';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { OpenDevice } from '../open-device';

async function save({ device }: OpenDevice): Promise<void> {
  const href = URL.createObjectURL(new Blob([await saveOutbox(device)], { type: 'application/json' }));
  saveFrom(href, `Outbox of ${device.person.name} ${presentInstant().slice(0, 10)}.json`);
  URL.revokeObjectURL(href);
}

async function load({ device, contacts }: OpenDevice, file: File): Promise<void> {
  try {
    if (file.size > MAX_OUTBOX_FILE_BYTES)
      throw new Error(`A saved outbox is at most ${formatBytes(MAX_OUTBOX_FILE_BYTES)}.`);
    const added = await loadOutbox(device, await file.text());
    notify(
      added > 0 ? `Steps loaded: ${added}` : 'All of its steps are here already',
      'Nothing that shore has got is done twice.',
    );
    contacts.soon();
  } catch (error) {
    notifyOfFailure('Nothing was loaded', (error as Error).message);
  }
}

export function SafekeepingPanel({ open }: { open: OpenDevice }): ReactElement {
  const chooser = useRef<HTMLInputElement>(null);
  const [isPersistent, setIsPersistent] = useState<boolean>();
  useEffect(() => void navigator.storage.persist().then(setIsPersistent), []);
  return (
    <Panel title="Safekeeping">
      <Stack gap="3" align="start">
        <Text color="fg.muted">
          {isPersistent === false &&
            'This browser may clear what it stores when space runs low. Installing Fairlead from its menu prevents that. '}
          A file of your unsent steps can be loaded on another device. It is not encrypted.
        </Text>
        <Wrap gap="2">
          <Button size="xs" variant="outline" disabled={!useDeviceStatus()?.ownUnsent} onClick={() => void save(open)}>
            Save to a file
          </Button>
          <Button size="xs" variant="outline" onClick={() => chooser.current?.click()}>
            Load a file
          </Button>
        </Wrap>
        <input
          ref={chooser}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={({ target }) => {
            if (target.files?.[0]) void load(open, target.files[0]);
            target.value = '';
          }}
        />
      </Stack>
    </Panel>
  );
}
