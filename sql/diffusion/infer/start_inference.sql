-- Replace the latest inference with one that has no rates yet.
delete from internal.inference;
delete from internal.inferred_nodes;
delete from internal.inferred_rates;

insert into internal.inference values ($file, $model, $options);
