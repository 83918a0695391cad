-- The part of the relevant items that are listed; null if there are none.
create or replace macro internal.recall(hits, relevant) as
(hits) / nullif(relevant, 0);
