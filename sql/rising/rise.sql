-- How far a node's `share` of what is to come exceeds twice its share so far,
-- or 0. Without the doubling, a giant's small swings would lead the list.
create or replace macro internal.rise(share, so_far) as
if(internal.lowest_tie(share) > 2 * so_far, share - 2 * so_far, 0);
