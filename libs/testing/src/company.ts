import {
  approvalRules,
  auth,
  divisions,
  type GoodsReceipt,
  goodsReceipts,
  type Item,
  items,
  type Master,
  openingStock,
  type PurchaseOrder,
  purchaseOrders,
  type Sent,
  type Session,
  stock,
  type StockDocument,
  type StockFigures,
  stockIssues,
  units,
  users,
  type Vendor,
  vendors,
  type Warehouse,
  warehouses,
} from '@fairlead/contracts';
import { Client } from './client';
import { Product, type ProductOptions } from './product';

export const PASSWORD = 'tide tables and tow lines';
const ADMIN_EMAIL = 'admin@example.com';

interface Place {
  item: { id: string };
  warehouse: { id: string };
}

/** A signed-in user, with the jobs of the trade as methods. */
export class Member extends Client {
  readonly id: string;
  readonly email: string;

  constructor(
    baseUrl: string,
    readonly session: Session,
  ) {
    super(baseUrl, session.accessToken);
    this.id = session.user.id;
    this.email = session.user.email;
  }

  static async signIn(baseUrl: string, email: string): Promise<Member> {
    return new Member(baseUrl, await new Client(baseUrl).call(auth.signIn, { email, password: PASSWORD }));
  }

  /** Receives against the order's first line. */
  receives(
    order: PurchaseOrder,
    acceptedQuantity: string,
    { rejected, date, key }: { rejected?: string; date?: string; key?: string } = {},
  ): Promise<GoodsReceipt> {
    const lines = order.lines
      .slice(0, 1)
      .map(({ id }) => ({ orderLineId: id, acceptedQuantity, rejectedQuantity: rejected }));
    return this.call(goodsReceipts.post, { purchaseOrderId: order.id, date, lines }, key);
  }

  opens({ item, warehouse }: Place, quantity: string, unitCost: string, date?: string): Promise<StockDocument> {
    const lines = [{ itemId: item.id, quantity, unitCost }];
    return this.call(openingStock.post, { warehouseId: warehouse.id, date, lines });
  }

  issues({ item, warehouse }: Place, quantity: string, date?: string): Promise<StockDocument> {
    return this.call(stockIssues.post, { warehouseId: warehouse.id, date, lines: [{ itemId: item.id, quantity }] });
  }

  async stockOf({ item, warehouse }: Place): Promise<StockFigures> {
    return (await this.call(stock.balances, { itemId: item.id, warehouseId: warehouse.id })).totals;
  }
}

type OrderTerms = Partial<Place> & { quantity?: string; unitPrice?: string; taxRate?: string; by?: Member };

/** A running product with an administrator, and short ways to make what a story needs. Each gets a fresh code. */
export class Company {
  private made = 0;

  private constructor(
    readonly product: Product,
    public admin: Member,
  ) {}

  static async open(options: ProductOptions = {}): Promise<Company> {
    const env = { FAIRLEAD_ADMIN_EMAIL: ADMIN_EMAIL, FAIRLEAD_ADMIN_PASSWORD: PASSWORD, ...options.env };
    const product = await Product.start({ ...options, env });
    return new Company(product, await Member.signIn(product.url, ADMIN_EMAIL));
  }

  close(): Promise<void> {
    return this.product.stop();
  }

  async member(roles: string | string[], divisionIds: string[] = [], vesselAssetIds: string[] = []): Promise<Member> {
    const [firstName = 'Newcomer'] = [roles].flat();
    const lastName = String(++this.made);
    const email = `${firstName}${lastName}@example.com`;
    await this.admin.call(users.create, {
      email,
      firstName,
      lastName,
      roles: [roles].flat(),
      divisionIds,
      vesselAssetIds,
      password: PASSWORD,
    });
    return Member.signIn(this.product.url, email);
  }

  division(): Promise<Master> {
    return this.admin.call(divisions.create, this.named('Division'));
  }

  vendor(): Promise<Vendor> {
    return this.admin.call(vendors.create, this.named('Vendor'));
  }

  warehouse(divisionId?: string): Promise<Warehouse> {
    return this.admin.call(warehouses.create, { ...this.named('Warehouse'), divisionId });
  }

  async item(): Promise<Item> {
    const unit = await this.admin.call(units.create, this.named('Unit'));
    return this.admin.call(items.create, { ...this.named('Item'), unitId: unit.id });
  }

  async place(divisionId?: string): Promise<{ item: Item; warehouse: Warehouse }> {
    return { item: await this.item(), warehouse: await this.warehouse(divisionId) };
  }

  /** With no arguments: every order is approved on submission. */
  rule(rule: Partial<Sent<typeof approvalRules.create>> = {}): Promise<{ id: string }> {
    return this.admin.call(approvalRules.create, { from: '0', levels: [], ...rule });
  }

  async draftOrder(terms: OrderTerms = {}): Promise<PurchaseOrder> {
    const { quantity = '10', unitPrice = '10', taxRate, by = this.admin } = terms;
    return by.call(purchaseOrders.create, {
      vendorId: (await this.vendor()).id,
      warehouseId: (terms.warehouse ?? (await this.warehouse())).id,
      lines: [{ itemId: (terms.item ?? (await this.item())).id, quantity, unitPrice, taxRate }],
    });
  }

  async submittedOrder(terms: OrderTerms = {}): Promise<PurchaseOrder> {
    const { id } = await this.draftOrder(terms);
    return (terms.by ?? this.admin).call(purchaseOrders.submit, { id });
  }

  private named(noun: string): { code: string; name: string } {
    this.made += 1;
    return { code: `${noun.charAt(0)}${this.made}`, name: `${noun} ${this.made}` };
  }
}
