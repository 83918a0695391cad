-- The class of a new pair, by which of its ends were seen in an earlier graph.
-- After Béres 2015, section 7.3.1.
create or replace macro internal.class_of(source_is_seen, target_is_seen) as
['neither_seen', 'source_seen', 'target_seen', 'homophily'][
    1 + (source_is_seen)::integer + 2 * (target_is_seen)::integer
];
