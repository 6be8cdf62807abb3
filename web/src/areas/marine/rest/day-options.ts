import type { RestDay } from '@fairlead/contracts';
import { formatDate, type Option } from '@fairlead/web-kit';

export function dayName(date: string): string {
  return formatDate(date, { weekday: 'short', day: 'numeric' });
}

export function dayOptions(days: RestDay[]): Option[] {
  return days.map(({ date }) => ({ value: date, label: dayName(date) }));
}
