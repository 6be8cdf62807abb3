import { everyInWords, type ModelJob } from '@fairlead/contracts';
import { formatQuantity } from '@fairlead/web-kit';

export function intervalInWords({
  every,
  meterInterval,
  meterUnit,
}: Pick<ModelJob, 'every' | 'meterInterval' | 'meterUnit'>): string {
  return [meterInterval && `${formatQuantity(meterInterval)} ${meterUnit ?? ''}`, every && everyInWords(every)]
    .filter(Boolean)
    .join(' or ');
}
