import {
  deviceMessages,
  type Input,
  MAX_MESSAGE_BYTES,
  type MessageFormat,
  type MessageReceipt,
} from '@fairlead/contracts';
import { type Call, Handles, malformed, tooLarge, unauthenticated } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { digestOf, sendersWith } from '../devices/tokens';
import { openMonths } from '../readings/partitions';
import { readingsKeptFrom } from '../readings/retention.entity';
import { summaryOf } from './batch';
import { storeBatch } from './store-batch';
import { TakeIn } from './take-in';

type Posted = Input<typeof deviceMessages.telemetry>;

/** It is the preparing step that stores, since a message that is refused must still show on the device's page. */
function storing(format: MessageFormat): (posted: Posted, call: Call) => Promise<MessageReceipt> {
  return async ({ token, payload }, { db, keys }) => {
    const [from] = await sendersWith(db, [digestOf(keys, token)]);
    if (!from) throw unauthenticated('unknown-token', "No device in use has this token. See the device's page.");

    const bytes = Buffer.byteLength(payload);
    const takeIn = new TakeIn(db, await readingsKeptFrom(db));
    const faults = summaryOf(await takeIn.read({ from, topic: `HTTP ${format}`, format, payload, bytes }));
    const { times } = takeIn.batch;
    await openMonths(db, 'readings', times);
    await storeBatch(db, takeIn.batch, takeIn.receivedAt);

    const problems = faults.map(({ reason }) => reason);
    if (bytes > MAX_MESSAGE_BYTES) throw tooLarge('too-large', problems.join(' '));
    if (times.length === 0 && faults.some(({ kind }) => kind === 'malformed')) {
      throw malformed('malformed', problems.join(' '));
    }
    return { problems };
  };
}

@Controller()
export class HttpMessageHandlers {
  @Handles(deviceMessages.telemetry, storing('telemetry'))
  telemetry(_posted: Posted, _work: unknown, receipt: MessageReceipt): MessageReceipt {
    return receipt;
  }

  @Handles(deviceMessages.gateway, storing('gateway'))
  gateway(_posted: Posted, _work: unknown, receipt: MessageReceipt): MessageReceipt {
    return receipt;
  }

  @Handles(deviceMessages.nmea, storing('nmea'))
  nmea(_posted: Posted, _work: unknown, receipt: MessageReceipt): MessageReceipt {
    return receipt;
  }

  @Handles(deviceMessages.signalk, storing('signalk'))
  signalK(_posted: Posted, _work: unknown, receipt: MessageReceipt): MessageReceipt {
    return receipt;
  }
}
