-- One append moves many neighbouring heads at once. With room on their page, it writes to no index.
alter table plancommit.heads set (fillfactor = 45);
