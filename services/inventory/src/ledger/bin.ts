import type { LotPart, Tracking } from '@fairlead/contracts';
import { decimal, type Figure, plain } from '@fairlead/money';
import { assign, refused } from '@fairlead/service-kit';
import { LotEntity } from '../lots/lot.entity';
import { type Holder, ReservationEntity } from '../reservations/reservation.entity';
import type { BalanceEntity } from './balance.entity';
import { earliestFirst, hasExpired, merged, sameLot, totalOf, without } from './lot-parts';
import { chooseLots, lotField, siblingField } from './named-lots';
import { type Availability, availableOn } from './picking';
import type { NamedPlace } from './placed-record.entity';

/** A quantity in stock units, and the lots that it must come from, if any are named. */
export interface Wanted {
  quantity: string;
  lots: LotPart[];
}

export interface DrawOptions {
  date: string;
  /** Whose reservation it may draw on. */
  holder?: Holder;
  expiredToo?: boolean;
}

/** One item in one warehouse while it is locked: its balance, its lots and its reservations. */
export class Bin {
  readonly lots: LotEntity[] = [];
  readonly reservations: ReservationEntity[] = [];

  constructor(
    readonly balance: BalanceEntity,
    readonly place: NamedPlace,
    readonly tracking: Tracking,
    readonly category: string | null = null,
  ) {}

  reservationOf(holder: Holder | undefined): ReservationEntity | undefined {
    return this.reservations.find(({ holderId }) => holderId === holder?.id);
  }

  room({ date, holder }: DrawOptions): Availability {
    const own = this.reservationOf(holder);
    const lots = this.lots.map(({ number, expiresOn, onHand }) => ({ number, expiresOn, quantity: onHand }));
    const heldByOthers = this.reservations.filter((reservation) => reservation !== own);
    return availableOn(
      { onHand: this.balance.onHand, lots: this.tracking === 'none' ? null : lots, heldByOthers, own },
      date,
    );
  }

  /** Refuses what can't be taken, and says which lots the rest comes from. It changes nothing. */
  pick({ quantity, lots }: Wanted, taking: DrawOptions, field: string): LotPart[] {
    const { itemCode, unitCode, warehouseName } = this.place;
    const room = this.room(taking);
    const only = (left: Figure): string => `Only ${plain(left)} ${unitCode} of ${itemCode} in ${warehouseName}`;

    if (decimal(quantity).greaterThan(this.balance.onHand)) {
      const detail = `${only(this.balance.onHand)}. Take no more than that, or receive more first.`;
      throw refused('insufficient-stock', detail, field);
    }
    if (room.free.lessThan(quantity)) {
      const held = plain(decimal(this.balance.onHand).minus(room.free));
      const detail = `${only(room.free)} can be taken: ${held} more are reserved. Take less, or release a reservation.`;
      throw refused('insufficient-stock', detail, field);
    }
    if (this.tracking === 'none') return [];

    const isGood = (lot: LotPart): boolean => !hasExpired(lot, taking.date);
    const mayTake = (lot: LotPart): boolean => taking.expiredToo ?? isGood(lot);
    const own = this.reservationOf(taking.holder)?.lots.filter(mayTake) ?? [];
    const first = lots.length > 0 ? [] : earliestFirst(own, quantity);
    const rest = { quantity: plain(decimal(quantity).minus(totalOf(first))), lots };
    const offered = lots.length > 0 ? room.lots : without(room.lots, first).filter(mayTake);
    const blamed = lotField(this.tracking, field);
    const picked = merged([...first, ...chooseLots(offered, rest, `is free in ${warehouseName}`, blamed)]);

    const expired = picked.find((lot) => !mayTake(lot));
    if (expired) {
      const detail = `${expired.number} of ${itemCode} expired on ${expired.expiresOn ?? ''}`;
      throw refused('lot-expired', `${detail}. It can only be scrapped or returned to the vendor.`, blamed);
    }
    if (totalOf(picked).lessThan(quantity) || totalOf(picked.filter(isGood)).greaterThan(room.usable)) {
      const detail = `${only(room.usable)} can be used. The rest is reserved, or has expired and must be scrapped or returned.`;
      throw refused('lot-expired', detail, field);
    }
    return picked;
  }

  /** Changes what is on hand or in transit of each lot, by its quantity in the given direction. */
  shiftLots(parts: readonly LotPart[], column: 'onHand' | 'inTransit', sign: number, field: string): void {
    for (const part of parts) {
      const lot = this.lots.find((each) => sameLot(each, part)) ?? this.newLot(part);
      if (!lot.isHeld) lot.expiresOn = part.expiresOn ?? lot.expiresOn;
      if (sign > 0 && part.expiresOn && part.expiresOn !== lot.expiresOn) {
        const known = `${lot.number} is in ${this.place.warehouseName} with ${lot.expiresOn ?? 'no date'} as its expiry`;
        throw refused('expiry-differs', `${known}. Check the date and the number.`, siblingField(field, 'expiresOn'));
      }
      part.expiresOn = lot.expiresOn;
      lot[column] = plain(decimal(part.quantity).times(sign).plus(lot[column]));
    }
  }

  hold(holder: Holder, { quantity, lots }: Wanted): ReservationEntity {
    let reservation = this.reservationOf(holder);
    if (!reservation) {
      reservation = assign(new ReservationEntity(), this.place).heldBy(holder);
      this.reservations.push(reservation);
    }
    reservation.lots = merged([...reservation.lots, ...lots]);
    reservation.quantity = plain(decimal(reservation.quantity).plus(quantity));
    this.balance.reserved = plain(totalOf(this.reservations));
    return reservation;
  }

  /** Lets go of no more than the holder has. */
  letGo(holder: Holder | undefined, wanted?: Wanted): void {
    const reservation = this.reservationOf(holder);
    if (!reservation) return;

    const left = decimal(reservation.quantity).minus(wanted?.quantity ?? reservation.quantity);
    reservation.quantity = plain(left.clamp(0, Infinity));
    reservation.lots = earliestFirst(without(reservation.lots, wanted?.lots ?? []), reservation.quantity);
    this.balance.reserved = plain(totalOf(this.reservations));
  }

  private newLot({ number }: LotPart): LotEntity {
    const lot = assign(new LotEntity(), { ...this.place, number, serial: this.tracking === 'serial' });
    this.lots.push(lot);
    return lot;
  }
}
