import { InstantColumn } from '@fairlead/service-kit';
import { Column, Entity, PrimaryColumn, VirtualColumn } from 'typeorm';

const ofGateway =
  (column: string) =>
  (unknown: string): string =>
    `SELECT ${column} FROM devices WHERE id = ${unknown}.gateway_id`;

/** A name that readings came for. It goes once a device has that name. */
@Entity('unknown_devices')
export class UnknownDeviceEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { nullable: true }) gatewayId!: string | null;
  @VirtualColumn('text', { query: ofGateway('name') }) gatewayName!: string | null;
  @VirtualColumn('uuid', { query: ofGateway('division_id') }) divisionId!: string | null;
  @VirtualColumn('uuid', { query: ofGateway('aboard_id') }) aboardId!: string | null;
  @Column('text') name!: string;
  @Column('boolean') ignored!: boolean;
  @Column('integer') heldCount!: number;
  @InstantColumn() lastHeardAt!: string;
}
