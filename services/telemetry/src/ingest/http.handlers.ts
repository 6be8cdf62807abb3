import {
  deviceMessages,
  type Input,
  MAX_MESSAGE_BYTES,
  type MessageFormat,
  type MessageReceipt,
} from '@fairlead/contracts';
import { type Call, Handles, malformed, tooLarge, unauthenticated } from '@fairlead/service-kit';
import { Controller, Inject } from '@nestjs/common';
import { digestOf, sendersWith } from '../devices/tokens';
import { ReadingsProcessor } from '../processing/readings-processor';
import { readingsKeptFrom } from '../readings/retention.entity';
import { summaryOf } from './batch';
import { MessageBatcher } from './message-batcher';

type Posted = Input<typeof deviceMessages.telemetry>;

/** What the sender is told: a receipt, or a refusal. */
type Outcome = MessageReceipt | Error;

/** It is the preparing step that stores, since a message that is refused must still show on the device's page. */
function storing(format: MessageFormat): (posted: Posted, call: Call) => Promise<Outcome> {
  return async ({ token, payload }, { db, keys }) => {
    const [from] = await sendersWith(db, [digestOf(keys, token)]);
    if (!from) throw unauthenticated('unknown-token', "No device in use has this token. See the device's page.");

    const bytes = Buffer.byteLength(payload);
    const batcher = new MessageBatcher(db, await readingsKeptFrom(db));
    const faults = await batcher.read({ from, topic: `HTTP ${format}`, format, payload, bytes });
    const clashes = await batcher.store();

    const problems = summaryOf([...faults, ...clashes]).map(({ reason }) => reason);
    if (bytes > MAX_MESSAGE_BYTES) return tooLarge('too-large', problems.join(' '));
    const isUnreadable = batcher.batch.times.length === 0 && faults.some(({ kind }) => kind === 'malformed');
    return isUnreadable ? malformed('malformed', problems.join(' ')) : { problems };
  };
}

@Controller()
export class HttpMessageHandlers {
  constructor(@Inject(ReadingsProcessor) private readonly processor: ReadingsProcessor) {}

  @Handles(deviceMessages.telemetry, storing('telemetry'))
  telemetry(_posted: Posted, _work: unknown, outcome: Outcome): MessageReceipt {
    return this.answer(outcome);
  }

  @Handles(deviceMessages.attributes, storing('attributes'))
  attributes(_posted: Posted, _work: unknown, outcome: Outcome): MessageReceipt {
    return this.answer(outcome);
  }

  @Handles(deviceMessages.gateway, storing('gateway'))
  gateway(_posted: Posted, _work: unknown, outcome: Outcome): MessageReceipt {
    return this.answer(outcome);
  }

  @Handles(deviceMessages.nmea, storing('nmea'))
  nmea(_posted: Posted, _work: unknown, outcome: Outcome): MessageReceipt {
    return this.answer(outcome);
  }

  @Handles(deviceMessages.signalk, storing('signalk'))
  signalK(_posted: Posted, _work: unknown, outcome: Outcome): MessageReceipt {
    return this.answer(outcome);
  }

  private answer(outcome: Outcome): MessageReceipt {
    this.processor.loop.nudge();
    if (outcome instanceof Error) throw outcome;
    return outcome;
  }
}
