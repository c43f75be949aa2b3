-- A small shop, with orders dated from the current month. Load it into an empty database.

-- The planner's prompt gets these tables' columns, keys and comments.
create table products (
  id int primary key,
  name text not null,
  category text not null
);
comment on column products.category is 'coffee or equipment';

create table orders (
  id int primary key,
  customer_id int not null,
  placed_on date not null,
  note text
);
comment on column orders.note is 'What the customer wrote with the order.';

create table order_lines (
  order_id int not null references orders,
  product_id int not null references products,
  quantity int not null,
  price numeric(10, 2) not null,
  primary key (order_id, product_id)
);
comment on column order_lines.price is 'Of one unit, in euros.';

insert into products values (1, 'Espresso beans', 'coffee'), (2, 'Filter blend', 'coffee'), (3, 'Hand grinder', 'equipment');

insert into orders (id, customer_id, placed_on)
select id, customer_id, date_trunc('month', now()) - months_ago * interval '1 month' + (day - 1) * interval '1 day'
from (values (1, 1, 2, 10), (2, 1, 1, 4), (3, 1, 1, 19), (4, 2, 1, 7), (5, 2, 3, 22)) as made (id, customer_id, months_ago, day);

insert into order_lines values
  (1, 3, 1, 49.00), (2, 1, 2, 12.90), (3, 1, 1, 12.90), (3, 2, 3, 9.95), (4, 2, 40, 9.50), (5, 3, 2, 49.00);

-- A login that can only read. Give it a password: alter role shop_analyst password '…';
create role shop_analyst login;
grant select on products, orders, order_lines to shop_analyst;

-- Each table that holds customers' data needs a policy of its own. Products are public.
alter table orders enable row level security;
create policy own_orders on orders using (customer_id = current_setting('app.customer_id')::int);

alter table order_lines enable row level security;
create policy own_lines on order_lines using (order_id in (select id from orders));
