-- An aggregate: the discounted cumulative gain of a list's first k places
-- (Jarvelin and Kekalainen 2002).
create or replace macro internal.dcg(gain, rank, k) as
sum((gain) / log2(rank + 1)) filter (rank <= k);
