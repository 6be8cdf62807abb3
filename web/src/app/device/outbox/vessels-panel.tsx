import { Box, Button, Field, Flex, Stack } from '@chakra-ui/react';
import { holds, MAX_KEPT_VESSELS, pages, type Vessel, vessels } from '@fairlead/contracts';
import { vesselsAlwaysKept } from '@fairlead/device';
import {
  Callout,
  type DeviceStatus,
  deviceUse,
  Modal,
  Muted,
  notifyOfProblem,
  Panel,
  Picker,
  type PickerSource,
  RecordLink,
  Status,
  Subline,
  useDeviceStatus,
  useProfile,
  useRead,
} from '@fairlead/web-kit';
import { type ReactElement, useEffect, useState } from 'react';
import { chooseVessels, enrol, openDevice } from '../device-session';
import { PinForm } from '../pin-form';
import { keepAppOnDevice } from '../service-worker';

const fleet: PickerSource = {
  list: vessels.list,
  filters: { active: true },
  toChoice: ({ assetId, name, code }: Vessel) => ({ id: assetId, label: name, detail: code }),
};

function KeptVessel({ assetId, onLeave }: { assetId: string; onLeave?: () => void }): ReactElement {
  const { currentData, problem } = useRead(vessels.ofAsset, { id: assetId });
  const name = currentData?.name ?? (problem ? 'A vessel that is not on the device' : '');
  return (
    <Flex as="li" justify="space-between" align="center" gap="2" minH="8">
      {currentData ? <RecordLink to={pages.vessel(currentData.id)}>{name}</RecordLink> : name}
      {onLeave && (
        <Button size="xs" variant="ghost" aria-label={`Leave ${name} behind`} onClick={onLeave}>
          Leave behind
        </Button>
      )}
    </Flex>
  );
}

function Progress({ status }: { status: DeviceStatus }): ReactElement {
  const lacking = openDevice()?.device.documents.lacking ?? 0;
  return (
    <Box>
      {status.isReady ? <Status tone="good">Ready with no link</Status> : <Status tone="waiting">Still copying</Status>}
      {lacking > 0 && (
        <Subline>
          {lacking === 1 ? 'One document is' : `${lacking} documents are`} still to come. Large ones wait for a good
          link.
        </Subline>
      )}
    </Box>
  );
}

/** Which vessels this device keeps for the user. */
export function VesselsPanel(): ReactElement {
  const profile = useProfile();
  const status = useDeviceStatus();
  const [canKeep, setCanKeep] = useState(true);
  const [awaitsPin, setAwaitsPin] = useState<string>();
  useEffect(() => void keepAppOnDevice().then(setCanKeep), []);

  const kept = openDevice()?.device.vesselAssetIds ?? [];
  const mayChoose = !vesselsAlwaysKept(profile) && holds(profile, 'vessel.read');
  function take(assetId: string): void {
    if (!status && deviceUse() === 'shared') setAwaitsPin(assetId);
    else
      (status ? chooseVessels([...new Set([...kept, assetId])]) : enrol(profile, { chosen: [assetId] })).catch(
        notifyOfProblem,
      );
  }

  if (!canKeep && !status) {
    return (
      <Callout status="info" title="This browser can't keep a vessel">
        That takes an address that begins with https, and a window that is not private. Forms still keep their drafts
        here.
      </Callout>
    );
  }
  return (
    <Panel title="Kept on this device">
      <Stack gap="3">
        {status && kept.length > 0 && <Progress status={status} />}
        <Box as="ul" _empty={{ display: 'none' }}>
          {kept.map((assetId) => (
            <KeptVessel
              key={assetId}
              assetId={assetId}
              onLeave={mayChoose ? () => void chooseVessels(kept.filter((id) => id !== assetId)) : undefined}
            />
          ))}
        </Box>
        {kept.length === 0 && <Muted>{mayChoose ? 'No vessel yet.' : 'Nothing is kept yet.'}</Muted>}
        {mayChoose && kept.length < MAX_KEPT_VESSELS && (
          <Field.Root gap="1">
            <Field.Label>Take a vessel along</Field.Label>
            <Picker
              source={fleet}
              value={null}
              placeholder="Her name or code"
              onChange={(choice) => choice && take(choice.id)}
            />
          </Field.Root>
        )}
      </Stack>
      {awaitsPin && (
        <Modal title="Choose your PIN for this shared device" onClose={() => setAwaitsPin(undefined)}>
          <PinForm isNew submit="Use this PIN" onSubmit={(pin) => enrol(profile, { chosen: [awaitsPin], pin })} />
        </Modal>
      )}
    </Panel>
  );
}
