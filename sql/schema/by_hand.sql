-- Note the changes that no load makes, so that loads can leave them alone.
create or replace trigger edges_inserted_by_hand after insert on edges
referencing new table as added for each statement
insert into internal.hand_edges select *, 1, 0 from added;

create or replace trigger edges_deleted_by_hand after delete on edges
referencing old table as removed for each statement
insert into internal.hand_edges select *, -1, 0 from removed;

create or replace trigger edges_updated_by_hand after update on edges
referencing old table as was new table as now for each statement
insert into internal.hand_edges
select *, -1, -1 from was union all select *, 1, 1 from now;

create or replace trigger tweets_updated_by_hand after update on tweets
referencing new table as now for each statement
insert into internal.hand_tweets select tweet_id from now;
