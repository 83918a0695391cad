-- Which of its two directions stands for an undirected edge: the one from the
-- node that was seen before, or else from the lesser.
create or replace macro internal.is_shown(edge_class, source, target) as
case edge_class
    when 'source_seen' then true
    when 'target_seen' then false
    else source < target
end;
