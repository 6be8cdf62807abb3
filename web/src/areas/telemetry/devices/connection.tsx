import { Flex, Stack, Text } from '@chakra-ui/react';
import { type Device, devices, topics } from '@fairlead/contracts';
import {
  AwaitsSecret,
  Callout,
  DialogButton,
  Form,
  FormButtons,
  Loaded,
  Panel,
  SavedButton,
  SecretText,
  useCompanyClock,
  useOperationForm,
  useRead,
  VerbButton,
} from '@fairlead/web-kit';
import { type ReactElement, useEffect, useState } from 'react';
import { CopyButton } from '../../../shared/copy-button';

/** Hands a new device's token to its page. It is in no address and no storage, so a reload loses it. */
export const freshTokens = new Map<string, string>();

function publishLine(mqttUrl: string, token: string): string {
  const { protocol, hostname, port } = new URL(mqttUrl);
  const isTls = protocol === 'mqtts:';
  const address = `-h ${hostname.replace(/[[\]]/g, '')} -p ${port || (isTls ? 8883 : 1883)}`;
  const trust = isTls ? ' --capath /etc/ssl/certs' : '';
  return `mosquitto_pub ${address}${trust} -q 1 -u ${token} -t ${topics.telemetry} -m '{"rpm":720}'`;
}

/** The token, while it is new, and a line to try it with. */
export function ConnectionPanel({ device }: { device: Device }): ReactElement {
  const endpoint = useRead(devices.endpoint, {});
  const clock = useCompanyClock();
  const [token, setToken] = useState(() => freshTokens.get(device.id));
  const [wasUnheard] = useState(device.lastMessageAt === null);
  useEffect(() => void freshTokens.delete(device.id), [device.id]);
  const shownToken = device.hasToken ? token : undefined;

  return (
    <Panel title="Connection">
      <Stack gap="3">
        {shownToken && (
          <>
            <Callout status="warning" title="You see this token only now">
              The device sends it as its MQTT username. If it is lost, make a new one.
            </Callout>
            <SecretText>{shownToken}</SecretText>
          </>
        )}
        <Loaded query={endpoint}>
          {({ mqttUrl }) => {
            const line = publishLine(mqttUrl, shownToken ?? 'TOKEN');
            return (
              <>
                <Text color="fg.muted">
                  {device.hasToken
                    ? `To try it, run this in a terminal${shownToken ? '' : ', with its token for TOKEN'}:`
                    : 'It has no token, so it cannot connect by itself.'}
                </Text>
                {device.hasToken && <SecretText>{line}</SecretText>}
                <Flex gap="2" wrap="wrap">
                  {device.hasToken && <CopyButton text={line} label="Copy the line" />}
                  {shownToken && <CopyButton text={shownToken} label="Copy the token" />}
                  <DialogButton
                    label="New token"
                    title={`A new token for ${device.name}?`}
                    offered={device.actions.includes('rotate-token')}
                  >
                    {(close) => (
                      <RotateForm
                        device={device}
                        onDone={(next) => {
                          setToken(next);
                          close();
                        }}
                      />
                    )}
                  </DialogButton>
                </Flex>
              </>
            );
          }}
        </Loaded>
        {shownToken && <SavedButton key={shownToken} onDone={() => setToken(undefined)} />}
        {wasUnheard && device.active && (
          <Callout status={device.lastMessageAt ? 'success' : 'info'}>
            {device.lastMessageAt
              ? `Its first message has arrived. It was last heard ${clock.moment(device.lastMessageAt, { seconds: true })}.`
              : 'Waiting for its first message. It will show here by itself.'}
          </Callout>
        )}
      </Stack>
    </Panel>
  );
}

function RotateForm({ device, onDone }: { device: Device; onDone: (token: string) => void }): ReactElement {
  const form = useOperationForm({
    operation: devices.rotateToken,
    record: device,
    values: {},
    onDone: ({ token }) => onDone(token),
  });
  return (
    <Form form={form} guarded={false}>
      <Text color="fg.muted">
        The old token stops working at once, and the device is cut off until it has the new one.
      </Text>
      <AwaitsSecret />
      <FormButtons submit="Make a new token" />
    </Form>
  );
}

export function RevokeButton({ device }: { device: Device }): ReactElement {
  return (
    <VerbButton
      operation={devices.revokeToken}
      record={device}
      label="Revoke token"
      done={`${device.name} can no longer connect`}
      confirm={{
        title: `Revoke the token of ${device.name}?`,
        consequence: 'Its connection is dropped at once. Its readings stay, and you can give it a new token later.',
      }}
    />
  );
}
